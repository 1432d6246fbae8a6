// A table: the board with the opponent above, and oneself and the buttons below.

import { icon } from "./art.js";
import { forgetWatched, roundView } from "./blocks.js";
import { boardView, confirmButtons, hasLanded, prompt } from "./board.js";
import { chatButton, chats, inviteSheet } from "./chat.js";
import { h } from "./dom.js";
import { openSetup } from "./forms.js";
import { ask, move } from "./link.js";
import { isRare, recordSheet, tableMenu } from "./menu.js";
import { openPrimer, readsPrimer } from "./primer.js";
import { resultCard } from "./result.js";
import { computerRows, seatCard } from "./seats.js";
import { askButton, button, closing, confirm, iconButton, open, press, sheet } from "./sheets.js";
import { game, hasSides, parts, say, ui } from "./state.js";

/** @import { Child, Tree } from "./dom.js" */

/** For so many plies the goal is shown. */
const OPENING = 8;

/**
 * Drops the choices that belonged to another game, position, stage or seat.
 * @param {Parts} before
 */
export function followTable(before) {
  const { table } = parts;
  /** @type {(read: (known: Table) => unknown) => boolean} */
  const changed = (read) => (before.table && read(before.table)) !== (table && read(table));
  if ((before.board && before.board.at) !== (parts.board && parts.board.at)) ui.taps = [];
  if (changed((it) => `${it.game} ${it.facing} ${it.seats.length}`)) {
    ui.turned = 0;
    ui.taps = [];
    ui.peeks = false;
    ui.zoom = { scale: 1, x: 0, y: 0 };
  }
  if (changed((it) => `${it.game} ${Boolean(it.result)} ${it.closed}`)) ui.dismissed = false;
  if (changed((it) => `${it.game} ${it.stage}`)) {
    ui.taps = [];
    ui.peeks = false;
    ui.zoom = { scale: 1, x: 0, y: 0 };
    // A game that begins must be seen, but someone who chats at its end goes on.
    if (!before.table || !table || table.stage === "play") ui.sheet = null;
  }
  if (table && changed((it) => it.game)) {
    forgetWatched();
    if (readsPrimer()) openPrimer(table.game);
    else if (!chats()) ui.sheet = null;
  }
}

/** @param {Table} table */
export function tableScreen(table) {
  const { round } = parts;
  const thumbs = Boolean(round && round.plays && table.stage === "play");
  const result = table.stage === "result" && !ui.dismissed && table.result;
  const asked = request(table);
  const look = [table.live && "live", thumbs && "thumbs", table.seats.length > 2 && "many", asked && "asks"]
    .filter(Boolean)
    .join(" ");
  return h(
    "main.table",
    { key: "table", class: look, "data-stage": table.stage },
    h(
      "header.bar",
      null,
      iconButton(
        "leave",
        "back",
        table.reserved ? say("table-tournament") : say("table-to-hall"),
        () => press(table.leave),
        "quiet",
      ),
      title(table),
      (thumbs || table.review) && chatButton(),
      iconButton("menu", "menu", say("hall-more"), open(tableMenu), "quiet"),
    ),
    asked,
    table.live ? liveRows(table) : boardRows(table),
    result ? resultCard(table, result) : !thumbs && noteLine(table),
    !thumbs && h("footer", null, actions(table)),
  );
}

/** @param {Table} table */
function title({ name, rules, reserved }) {
  if (!reserved) return [h("h1", null, name), h("span.under", null, rules)];
  const { heading, suddenDeath } = reserved;
  const under = h("span.under", { class: suddenDeath && "caution" }, suddenDeath || `${name} · ${rules}`);
  return [h("span.who", { id: "reserved" }, h("b", null, heading), under)];
}

/** @param {Table} table */
function boardRows(table) {
  const { art, board } = parts;
  const count = table.seats.length;
  const bottom = ((table.facing || 0) + ui.turned) % count;
  // From the left to the right, as they sit around the board.
  const others = table.seats.slice(1).map((_, n) => (bottom + count - 1 - n) % count);
  return [
    h(
      "div.others",
      null,
      others.map((seat) => seatCard(table, seat, count > 2)),
    ),
    stage(art, art && board && boardView(seating(table, board), art, board, bottom), overlay(table)),
    h("div.near", null, seatCard(table, bottom, false), besideSeat(table)),
  ];
}

/** @type {(art: Parts["art"], board: Child, over?: Child) => Tree} */
export function stage(art, board, over) {
  return h(
    "div.stage",
    { class: art && art.art.material },
    board,
    ui.zoom.scale > 1 &&
      iconButton("unzoom", "shrink", say("phone-unzoom"), () => (ui.zoom = { scale: 1, x: 0, y: 0 })),
    over,
  );
}

/**
 * The ally whose layout is shown in place of our own.
 * @param {Table} table
 */
function peeked({ evening }) {
  return ui.peeks && evening ? evening.confidant : null;
}

/** @type {(table: Table, board: Board) => import("./board.js").Seating} */
function seating(table, { pieces, marks }) {
  const { name, me, seats } = table;
  const army = peeked(table) === null ? me : peeked(table);
  const moved = (/** @type {Figure} */ it) =>
    marks.some(([point, mark]) => point === it.point && mark === "moved_to");
  return {
    name,
    me,
    army: table.stage === "arrange" ? army : null,
    isAlly: (seat) => seats[seat].ally,
    // Our own move was shown as it was tapped.
    slides: table.stage === "play" && pieces.some((it) => it.seat !== me && moved(it)),
  };
}

/**
 * Hands one's seat to the computer and takes it back, or shows the ally's layout.
 * @param {Table} table
 */
function besideSeat({ evening }) {
  if (!evening) return null;
  if (evening.trustee) return askButton(evening.trustee);
  const peek = () => {
    ui.peeks = !ui.peeks;
    ui.taps = [];
  };
  return (
    evening.confidant !== null &&
    button("peek", ui.peeks ? say("phone-see-own") : say("phone-see-ally"), peek, "soft")
  );
}

/** @param {Table} table */
function liveRows(table) {
  const { round } = parts;
  const lobby = () =>
    h(
      "div.lobby",
      null,
      h(
        "div.seats",
        null,
        table.seats.map((_, seat) => seatCard(table, seat, false)),
      ),
      helpers(table),
    );
  return [
    h(
      "div.stage",
      null,
      round && (table.stage !== "result" || !ui.dismissed) ? roundView(table, round) : lobby(),
      overlay(table),
    ),
  ];
}

/**
 * What the table wants an answer to. It lies over the opponent's card, and leaves the board clear.
 * @param {Table} table
 */
export function request({ offer, holdup, evening }) {
  const wish = evening && evening.wish;
  const [first] = [holdup, offer, wish].filter((it) => it && it[1].length > 0);
  return (
    first &&
    h(
      "div.card.request",
      { role: "alert", class: first === wish && "wish" },
      h("p", null, first[0]),
      h("div.row", null, first[1].map(askButton)),
    )
  );
}

/** @param {Table} table */
function overlay(table) {
  const { closed, stage, reserved } = table;
  // A round shows its pause on the field.
  if (reserved && reserved.paused && stage === "play" && !table.live) {
    return h(
      "div.card.over",
      { id: "paused", role: "alert" },
      h("h2", null, say("phone-event-paused")),
      h("p", null, say("phone-board-paused")),
    );
  }
  if (stage === "wait" && !table.live) {
    return h(
      "div.card.over",
      null,
      reserved && h("h2", null, reserved.heading),
      h("p", null, table.waiting),
      reserved && reserved.suddenDeath && h("p.problem", null, reserved.suddenDeath),
      helpers(table),
    );
  }
  return (
    closed &&
    !table.result &&
    !ui.dismissed &&
    h(
      "div.card.over",
      { id: "closed" },
      h("h2", null, say("table-closed-title")),
      h("p", null, closed),
      button(
        "dismiss",
        table.live ? say("blocks-to-seats") : say("table-see-board"),
        () => (ui.dismissed = true),
      ),
    )
  );
}

/**
 * The ways to fill a free seat.
 * @param {Table} table
 */
function helpers(table) {
  const free = table.idle ? table.seats.findIndex((seat) => seat.free) : -1;
  return (
    free >= 0 &&
    h(
      "div.row",
      null,
      table.hosts &&
        button(
          "add-computer",
          [icon("screen"), say("table-seat-bot")],
          open(() => sheet(table.seats[free].side, computerRows(free))),
        ),
      table.invites &&
        button("invite-someone", [icon("plus"), say("invite-button")], open(inviteSheet), "soft"),
    )
  );
}

/**
 * One line on what matters most now.
 * @param {Table} table
 */
function noteLine(table) {
  const { board, moves, round } = parts;
  if (table.review) {
    const [step, last] = table.review;
    const oninput = (/** @type {{ target: HTMLInputElement }} */ event) =>
      ask({ review: Number(event.target.value) });
    const played = moves && moves[step - 1];
    const number = (/** @type {number} */ ply) => (moves && moves[ply - 1] ? moves[ply - 1][2] : ply);
    return h(
      "div.note.slider",
      null,
      h("input", {
        id: "step",
        type: "range",
        max: last,
        "aria-label": say("viewer-review"),
        oninput,
        ref: (/** @type {HTMLInputElement} */ it) => it.matches(":active") || (it.value = String(step)),
      }),
      h("span", { id: "reviewed" }, `${number(step)} / ${number(last)}`, played && ` ${played[1]}`),
    );
  }
  const { evening } = table;
  const urgent =
    (table.holdup && table.holdup[0]) ||
    (evening && evening.entrusted && say("request-entrusted")) ||
    table.warning;
  const mine = board && board.moves.length > 0 && !ui.sent;
  const ready = table.step && table.step.id === "unready";
  const guessable = board && board.legend.hidden.length > 0 && (!moves || moves.length < 12);
  const [, name, count] = (moves && moves[moves.length - 1]) || [];
  const last =
    count &&
    (table.rounds ? say("phone-last-round", { count, name }) : say("phone-last-move", { count, name }));
  // A player finds the queue among the people, and keeps the line for the game.
  const queue = (table.me === null || table.stage !== "play") && evening && evening.queue;
  const behind = evening && evening.behind;
  const text = {
    wait: table.live && table.waiting,
    arrange:
      (peeked(table) !== null && say("phone-ally-layout")) ||
      (table.me === null || ready || table.seats.some((seat) => seat.free)
        ? table.waiting
        : say("phone-arrange")),
    play:
      (table.offer && table.offer[0]) ||
      (queue && behind) ||
      (mine && prompt(board)) ||
      (guessable && say("phone-guess-hint")) ||
      last ||
      (round && say("phone-watch-hint")),
    result: table.closed || table.waiting,
    review: "",
  }[table.stage];
  const taught = table.stage === "play" && lesson(table);
  const second = !urgent && (queue || behind || taught);
  return h(
    "div.note",
    { role: "status", class: urgent ? "urgent" : second && text && "two" },
    h("span", null, urgent || text),
    second && h("span", { id: queue ? "queued" : second === taught && "lesson" }, second),
  );
}

/**
 * What someone in their first game needs to know now.
 * @param {Table} table
 */
function lesson(table) {
  const { board, moves, round } = parts;
  if (round) return false;
  if (board && board.legend.note) return board.legend.note;
  return (!moves || moves.length < OPENING) && table.goal;
}

/** @type {(table: Table) => Child[]} */
function actions(table) {
  const step = table.closed
    ? button("to-hall", say("table-to-hall"), () => ask("leave"), "primary")
    : table.step && askButton(table.step);
  if (table.review) return reviewButtons(table.review);
  if (table.stage === "arrange" && table.me !== null) {
    return [
      button("mirror", say("phone-mirror"), () => ask({ layout: "mirror" })),
      button("layouts", say("phone-layouts"), open(layoutSheet)),
      step,
      chatButton(),
    ];
  }
  const confirming = confirmButtons(parts.board);
  if (confirming) return [...confirming, chatButton()];
  const played = table.live || Boolean(parts.moves && parts.moves.length > 0);
  const { switches = null } = table.evening || {};
  const switchButton = switches && button("switch", say("phone-switch"), () => openSetup(table));
  if (table.stage === "result") {
    const review = played && button("review", say("viewer-review"), () => ask({ review: 0 }));
    return [review, switchButton, step, chatButton()];
  }
  const flips = table.stage === "play" && table.buttons.length === 0 && hasSides();
  return [
    ownButton(table),
    ...table.buttons.filter((it) => !isRare(it)).map(askButton),
    flips && button("turn", say("table-rotate"), () => (ui.turned += 1)),
    step,
    chatButton(),
  ];
}

/**
 * Calls a half-made move off, or makes the one that has no points to tap.
 * @param {Table} table
 */
function ownButton(table) {
  const { board } = parts;
  if (!board || table.buttons.length === 0) return null;
  if (hasLanded(board, ui.taps)) return button("call-off", say("ui-cancel"), () => (ui.taps = []), "primary");
  const { at, legend } = board;
  if (!legend.button) return null;
  const { text, label, question } = legend.button;
  const make = () => confirm(question[0], question[1], label, () => at && move({ text, taps: [] }, at));
  if (board.moves.length > 0 && !ui.sent) return button("own-move", label, make);
  return askButton({ id: "own-move", label, ask: "", tone: "plain", obstacle: say("reason-not_your_turn") });
}

/** @type {(place: [number, number]) => Tree[]} */
function reviewButtons([step, last]) {
  const go = (/** @type {number | null} */ to) => () => ask({ review: to });
  return [
    iconButton("first", "first", say("phone-first"), go(0)),
    iconButton("back", "back", say("phone-back"), go(Math.max(step - 1, 0))),
    iconButton("forward", "on", say("phone-forward"), go(Math.min(step + 1, last))),
    iconButton("last", "last", say("phone-last"), go(last)),
    iconButton("save", "download", say("phone-record"), open(recordSheet)),
    button("end-review", say("settings-done"), go(null), "primary"),
  ];
}

function layoutSheet() {
  const { starters = [] } = game() || {};
  const choose = (/** @type {unknown} */ layout) => closing(() => ask({ layout }));
  return sheet(
    say("phone-layouts"),
    h("p.soft", null, say("phone-layouts-text")),
    button("random", say("phone-random"), choose("random"), "soft"),
    h(
      "div.choices",
      null,
      starters.map((name, starter) => button(`starter-${starter}`, name, choose({ starter }))),
    ),
  );
}
