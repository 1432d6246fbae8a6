// Finding a game: the quick match, a person's card, and the bar of a table that waits.

import { icon } from "./art.js";
import { muteButton, personRow } from "./chat.js";
import { h } from "./dom.js";
import { openCreate } from "./forms.js";
import { ask } from "./link.js";
import { button, closing, iconButton, sheet } from "./sheets.js";
import { parts, say, toast } from "./state.js";

export function quickSheet() {
  const { games = [] } = parts;
  const choice = (/** @type {Game} */ { id, name }) =>
    button(
      `quick-${id}`,
      name,
      closing(() => ask({ quick: id })),
    );
  return sheet(
    say("quick-title"),
    h("p.soft", null, say("quick-which")),
    h("div.choices", null, games.map(choice)),
  );
}

/** @param {string} id */
export function personSheet(id) {
  const { me, people = [], waiting } = parts;
  const person = people.find((it) => it.id === id);
  if (!person) return null;
  const { standings = [], obstacle, table } = person;
  const challenge = () => {
    if (obstacle) toast(obstacle, "refusal");
    else if (waiting) closing(() => ask({ waiting: { invite: id } }))();
    else openCreate(false, person);
  };
  const label = waiting ? say("person-invite") : say("person-challenge");
  return sheet(
    say("online-person"),
    personRow(
      person,
      muteButton(person, (muted) => ({ mute_in_hall: [id, muted] })),
    ),
    standings.length > 1 && standings.map((text) => h("p.soft", null, text)),
    me &&
      me.id !== id &&
      h(
        "div.row",
        null,
        table &&
          button(
            "visit",
            table.watch ? [icon("eye"), say("person-watch")] : say("person-join"),
            closing(() => ask({ join: { table: table.id, seat: null, watch: table.watch } })),
            "soft",
          ),
        button("challenge", label, challenge, obstacle ? "idle" : "primary"),
      ),
  );
}

export function waitingBar() {
  const { waiting } = parts;
  return (
    waiting &&
    h(
      "div.waits",
      { role: waiting.urgent ? "alert" : "status", class: waiting.urgent && "urgent" },
      h("p", null, waiting.text),
      button(
        "waiting-back",
        say("waiting-back"),
        () => ask({ waiting: "back" }),
        waiting.urgent ? "primary" : "",
      ),
      waiting.closes &&
        iconButton("waiting-close", "close", say("waiting-close"), () => ask({ waiting: "close" }), "quiet"),
    )
  );
}
