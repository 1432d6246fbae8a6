// Block Battle by thumb: one field large, the others small beside it, and the buttons.

import { icon } from "./art.js";
import { h } from "./dom.js";
import { paintField, paintPieces, paintQueue, paintStrip } from "./field.js";
import { ask } from "./link.js";
import { button } from "./sheets.js";
import { act, say, toast } from "./state.js";

/** @import { Child, Tree } from "./dom.js" */

/** Milliseconds until a held direction repeats, and then between repeats. */
const [DELAY, EVERY] = [170, 45];
/** The field that a spectator has made large. @type {number | null} */
let watched = null;
let repeating = 0;

export function forgetWatched() {
  watched = null;
}

/** @param {unknown} name */
function key(name) {
  return ask({ key: name });
}

function stopRepeating() {
  clearTimeout(repeating);
}

// A button that goes from under the thumb tells nobody of the release.
document.addEventListener("visibilitychange", stopRepeating);

/**
 * It acts when the thumb comes down, and two thumbs work at once.
 * @type {(name: string, label: string, face: Child, down: (button: Element) => unknown, up?: () => unknown) => Tree}
 */
function thumb(name, label, face, down, up) {
  const onpointerdown = (/** @type {PointerEvent} */ event) =>
    down(/** @type {Element} */ (event.currentTarget));
  const oncontextmenu = () => false;
  const props = {
    id: `key-${name}`,
    type: "button",
    "aria-label": label,
    onpointerdown,
    onpointerup: up,
    onpointercancel: up,
    oncontextmenu,
  };
  return h("button.thumb", props, face);
}

/** @type {(name: "left" | "right", label: string) => Tree} */
function sideways(name, label) {
  /** @type {(element: Element, wait: number) => void} */
  const step = (element, wait) => {
    stopRepeating();
    if (element.isConnected && key(name)) repeating = setTimeout(() => step(element, EVERY), wait);
  };
  return thumb(name, label, icon(name), (element) => step(element, DELAY), stopRepeating);
}

/** @type {(table: Table, round: Round) => Tree} */
export function roundView(table, round) {
  const plays = round.plays && table.stage === "play";
  if (plays) watched = null;
  const wanted = watched === null ? round.me : watched;
  const large = round.fields.find((it) => it.seat === wanted) || round.fields[0];
  const small = round.fields.filter((it) => it !== large);
  /** @type {<T>(name: string, paint: (canvas: HTMLCanvasElement, what: T, items: Item[]) => void, what: T) => Tree} */
  const picture = (name, paint, what) =>
    h(
      `span.fits.${name}`,
      null,
      h("canvas", { ref: (/** @type {HTMLCanvasElement} */ it) => paint(it, what, round.items || []) }),
    );
  const use = (/** @type {number} */ seat) =>
    large.strip ? key({ use: seat }) : round.items && toast(say("phone-no-item"));
  // A second tap on the chosen enemy lets them take turns again.
  const aim = (/** @type {number} */ seat) =>
    key({ use: round.aimed && round.target === seat ? large.seat : seat });
  const rival = (/** @type {Field} */ field) => {
    const { status } = table.seats[field.seat];
    const away = status && status[1] === "warning";
    const choose = round.modern && !large.strip ? aim : use;
    const press = () => (plays ? choose(field.seat) : (watched = field.seat));
    const target = small.length > 1 && round.target === field.seat && (round.aimed ? "aimed" : "target");
    // A click does not come while the other thumb is down.
    return h(
      "button.rival",
      {
        id: `field-${field.seat}`,
        type: "button",
        class: [field.ally && "ally", away && "away", target].filter(Boolean).join(" "),
        onpointerdown: act(press),
      },
      picture("small", paintField, field),
      h("span.under", null, away ? status[0] : field.name),
    );
  };
  const veil = round.paused
    ? button("resume-round", say("phone-resume"), () => key({ pause: false }), "primary")
    : table.holdup
      ? h("p", null, table.holdup[0])
      : round.frozen
        ? h("p", null, say("blocks-frozen"))
        : round.countdown > 0 &&
          h(
            "div",
            null,
            h("b", { id: "countdown" }, round.countdown),
            !round.practice && h("p", null, table.goal),
          );
  return h(
    "div.round",
    { class: `with-${small.length}${round.modern ? " modern" : ""}` },
    h(
      "div.well",
      {
        id: "well",
        "data-rows": large.rows.join("/"),
        "data-piece": large.piece && large.piece.cells.join(" "),
      },
      picture("large", paintField, large),
      h(
        "div.callout",
        { id: "callout" },
        large.callout.map((words) => h("b", null, words)),
      ),
      table.stage === "play" && veil && h("div.veiled", { class: round.paused && "paused" }, veil),
      h(
        "span.caption",
        { class: round.overtime && "urgent" },
        [!plays && large.name, large.out && say("phone-out"), round.overtime && say("blocks-overtime")]
          .filter(Boolean)
          .join(" · "),
      ),
    ),
    h(
      "div.beside",
      null,
      h(
        "div.card.coming",
        null,
        h(
          "span.under",
          null,
          h("span", null, say("blocks-next")),
          h("b", null, say("phone-rows", { count: large.cleared })),
        ),
        round.modern
          ? picture("next", paintQueue, { pieces: large.next, flat: round.flat })
          : picture("next", paintPieces, large.next),
      ),
      h(
        "div.rivals",
        null,
        small.map(rival),
        large.progress &&
          h("div.progress", null, h("b", null, large.progress[0]), h("span.under", null, large.progress[1])),
        round.practice && plays && button("pause", say("blocks-pause"), () => key({ pause: true })),
        large.progress && plays && button("restart-round", say("blocks-restart"), () => key("restart")),
      ),
    ),
    plays &&
      round.items &&
      h(
        "div.items",
        null,
        large.strip
          ? picture("strip", paintStrip, large.strip)
          : h("span.under", null, say("phone-item-hint")),
        thumb(
          "use",
          say("phone-use-self"),
          say("phone-use-self"),
          act(() => use(large.seat)),
        ),
        thumb("discard", say("phone-discard"), say("phone-discard"), () => key("discard")),
      ),
    plays &&
      h(
        "div.pad.steers",
        null,
        sideways("left", say("phone-left")),
        sideways("right", say("phone-right")),
        thumb(
          "down",
          say("phone-down"),
          icon("down"),
          () => key({ down: true }),
          () => key({ down: false }),
        ),
      ),
    plays &&
      h(
        "div.pad.turns",
        { class: round.hold && "holds" },
        thumb("turn-back", say("phone-turn-back"), icon("turnBack"), () => key("turn_back")),
        thumb("turn", say("blocks-keys-turn"), icon("turn"), () => key("turn")),
        round.hold &&
          thumb(
            "hold",
            say("rule-blocks-hold"),
            large.held
              ? picture("held", paintQueue, { pieces: [large.held], flat: round.flat })
              : say("rule-blocks-hold"),
            () => key("hold"),
          ),
        thumb("drop", say("blocks-keys-drop"), icon("drop"), () => key("drop")),
      ),
  );
}
