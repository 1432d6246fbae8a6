// The players' cards with their clocks, and what can be done with a seat.

import { face, icon } from "./art.js";
import { h } from "./dom.js";
import { ask } from "./link.js";
import { askButton, button, closing, sheet } from "./sheets.js";
import { act, game, parts, say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

/** Below this the clock calls for attention. */
const HURRY = 10;

/**
 * By seat: the digits, the words under them, and the seconds until the move is out of time. They
 * are rounded up, so that a clock shows zero only when the time is up.
 */
function dials() {
  const { clocks } = parts;
  if (!clocks) return [];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const digits = (/** @type {number} */ left) => `${two(Math.floor(left / 60))}:${two(left % 60)}`;
  return clocks.left.map((ms, seat) => {
    const runs = clocks.running === seat;
    const spent = runs ? performance.now() - ui.clocked : 0;
    const [total, turn] = [ms, clocks.turn[seat]].map((it) => Math.max(0, Math.ceil((it - spent) / 1000)));
    if (clocks.perMove) return { text: String(turn), note: "", turn };
    if (clocks.countdown && total === 0) return { text: digits(turn), note: say("table-countdown"), turn };
    const note = runs && clocks.limit ? `${say("table-move-limit")} ${digits(turn)}` : "";
    return { text: digits(total), note, turn };
  });
}

export function clockTexts() {
  return dials().map(({ text, note }) => text + note);
}

/** The seconds that our own move has left, once they are few. */
export function lastSeconds() {
  const { clocks, table } = parts;
  const own = clocks && table && table.me !== null && clocks.running === table.me && dials()[table.me];
  return own && own.turn <= HURRY ? own.turn : 0;
}

/**
 * A `brief` one shares its row with others.
 * @type {(table: Table, index: number, brief: boolean) => Tree}
 */
export function seatCard(table, index, brief) {
  const { side, person, facts, status, moves, awaited } = table.seats[index];
  const { art, board, clocks } = parts;
  const colour = art ? art.art.sides[index].colour : undefined;
  const holds = board && table.stage !== "arrange" ? board.legend.seats[index] : "";
  const dial = clocks && (moves || !clocks.perMove) && dials()[index];
  const hurries = moves && dial && dial.turn <= HURRY;
  const tag = status && h("span.tag", { class: status[1] }, status[0]);
  const vacancy = awaited ? say("phone-board-awaited") : table.hosts ? say("table-seat-bot") : side;
  const under = person ? (holds && table.stage === "play" ? [holds] : [side, ...facts]).join(" · ") : vacancy;
  const look = [brief && "brief", moves && "moves", index === table.me && "own", !person && "free"]
    .filter(Boolean)
    .join(" ");
  return h(
    "button.seat",
    {
      id: `seat-${index}`,
      type: "button",
      class: look,
      onclick: act(() => (ui.sheet = () => seatSheet(index))),
    },
    person ? face(person, colour) : h("span.face.empty", null, icon(awaited ? "people" : "plus")),
    h(
      "span.who",
      null,
      h(
        "span.name",
        null,
        h("b", null, person ? person.name : awaited || say("table-free-seat")),
        !brief && tag,
      ),
      h("span.under", null, brief && tag ? tag : under),
    ),
    dial &&
      h("span.clock", { class: hurries && "hurries" }, dial.text, dial.note && h("small", null, dial.note)),
  );
}

/** @param {number} index */
function seatSheet(index) {
  const { table, board } = parts;
  const seat = table && table.seats[index];
  if (!table || !seat) return null;
  const holds = board && table.stage !== "arrange" && board.legend.seats[index];
  const losses = board && index === table.me ? board.legend.losses : [];
  const counted = (/** @type {string} */ label) => `${label} ×${losses.filter((it) => it === label).length}`;
  return sheet(
    seat.person ? seat.person.name : seat.awaited || say("table-free-seat"),
    h("p.soft", null, [seat.side, ...seat.facts, holds].filter(Boolean).join(" · ")),
    losses.length > 0 && h("h3", null, say("phone-losses")),
    losses.length > 0 &&
      h(
        "div.chips",
        null,
        Array.from(new Set(losses), (label) => h("span.tag.warning", null, counted(label))),
      ),
    seat.buttons.length > 0 && h("div.row.wraps", null, seat.buttons.map(askButton)),
    seat.handicaps.length > 0 &&
      h(
        "div.stack",
        null,
        h("h3", null, say("blocks-handicap")),
        h("p.small", null, say("blocks-handicap-about"), " ", say("blocks-handicap-no-points")),
        h("div.row", null, seat.handicaps.map(askButton)),
      ),
    seat.free && table.hosts && table.idle && computerRows(index),
  );
}

/** @param {number} seat */
export function computerRows(seat) {
  const { levels = [] } = game() || {};
  const choice = (/** @type {Game["levels"][0]} */ { level, label }, /** @type {number} */ index) =>
    button(
      `level-${index + 1}`,
      label,
      closing(() => ask({ table: { seat_bot: [seat, { level }] } })),
    );
  return h(
    "div.stack",
    null,
    h("h3", null, say("phone-add-computer")),
    h("div.levels", null, levels.map(choice)),
  );
}
