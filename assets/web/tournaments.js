// Tournaments seen from elsewhere: their cards in the hall, earlier ones, a call and an announcement.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { ask } from "./link.js";
import { askButton, button, closing, sheet } from "./sheets.js";
import { parts, say, stored } from "./state.js";

/** @param {unknown} what */
export function askTournament(what) {
  return ask({ tournament: what });
}

/**
 * Under the class that this phone last gave.
 * @param {string} id
 */
export function enterTournament(id) {
  return askTournament({ enter: { id, team: stored.get("team") || "" } });
}

/** @param {Poster} poster */
function summary({ title, facts }) {
  return [
    h("span.cup", null, icon("cup")),
    h("span.who", null, h("b", null, title), h("span.under", null, facts)),
  ];
}

/** One row each, so that the tables stay in sight. */
export function posters() {
  const { tournaments = [], history = [] } = parts;
  const card = (/** @type {Poster} */ poster) => {
    const { id, open, over } = poster;
    const entered = history.some((it) => it.id === id);
    const show = () => askTournament({ open: id });
    const label = over ? say("phone-event-results") : entered ? say("phone-event-return") : say("card-watch");
    return h(
      "article.card.poster",
      { key: id },
      button(`tournament-${id}`, summary(poster), show, "listed"),
      open && !entered
        ? button(`enter-${id}`, say("phone-event-enter"), () => enterTournament(id), "soft")
        : button(`open-${id}`, label, show, entered && !over ? "soft" : ""),
    );
  };
  return tournaments.length > 0 && h("div.listings", null, tournaments.map(card));
}

export function historySheet() {
  const { history = [] } = parts;
  const row = (/** @type {Poster} */ it) =>
    button(
      `past-${it.id}`,
      h("div.person", null, summary(it), icon("on")),
      closing(() => askTournament({ open: it.id })),
      "listed",
    );
  return sheet(say("phone-event-history"), h("div", null, history.map(row)));
}

export function callBar() {
  const { call } = parts;
  return (
    call && h("div.waits.urgent", { id: "call", role: "alert" }, h("p", null, call.text), askButton(call.go))
  );
}

/** It stays until it is put away, so that a phone that was locked shows it too. */
export function announcement() {
  const { announcement: latest } = parts;
  return (
    latest &&
    h(
      "div.card.invitation.announcement",
      { id: "announcement", role: "alert", key: latest.number },
      h("p", null, h("span.small", null, latest.from), h("b", null, latest.text)),
      button("noted", say("phone-event-noted"), () => askTournament("noted"), "primary"),
    )
  );
}
