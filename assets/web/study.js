// The screen of a lesson, of a review with the other player, and of a puzzle.

import { icon } from "./art.js";
import { boardView, confirmButtons, hasLanded, prompt } from "./board.js";
import { chatButton } from "./chat.js";
import { h } from "./dom.js";
import { ask } from "./link.js";
import { commonRows, recordSheet } from "./menu.js";
import { openPrimer } from "./primer.js";
import { askButton, button, chip, closing, iconButton, open, press, sheet } from "./sheets.js";
import { hasSides, parts, say, ui } from "./state.js";
import { request, stage } from "./table.js";
import { treeStrip } from "./tree.js";

/** @import { Child, Tree } from "./dom.js" */

/**
 * Drops the choices that belonged to another study.
 * @param {Parts} before
 */
export function followStudy(before) {
  const [was, is] = [before.study, parts.study];
  if ((was && `${was.game} ${was.bottom}`) !== (is && `${is.game} ${is.bottom}`)) {
    ui.turned = 0;
    ui.zoom = { scale: 1, x: 0, y: 0 };
  }
  // A question must be seen.
  const asks = was && is && is.status[1] === "urgent" && was.status[1] !== "urgent";
  if (Boolean(was) !== Boolean(is) || asks) ui.sheet = null;
}

/** The lessons in the hall, one row each. */
export function lessonPosters() {
  const { lessons = [] } = parts;
  const card = (/** @type {Poster} */ { id, title, facts }) => {
    const follow = () => ask({ study: { follow: id } });
    const summary = [
      h("span.cup.book", null, icon("book")),
      h("span.who", null, h("b", null, title), h("span.under", null, facts)),
    ];
    return h(
      "article.card.poster",
      { key: id },
      button(`lesson-${id}`, summary, follow, "listed"),
      button(`follow-${id}`, say("lesson-follow"), follow, "soft follow"),
    );
  };
  return lessons.length > 0 && h("div.listings", { id: "lessons" }, lessons.map(card));
}

/** The hall's way to puzzles and courses. */
export function drillSheet() {
  const { drills = [] } = parts;
  const row = (/** @type {Drill} */ { id, title, about, ask: what }) =>
    button(
      id,
      h(
        "div.person",
        null,
        h("span.cup.book", null, icon(id.startsWith("course") ? "book" : "target")),
        h("span.who", null, h("b", null, title), h("span.small", null, about)),
        icon("on"),
      ),
      closing(() => ask(what)),
      "listed drill",
    );
  return sheet(say("learn-title"), drills.map(row));
}

/** Difficulties and themes, or a course's steps. */
function choiceSheet() {
  const { choices } = parts;
  const row = (/** @type {[Button, boolean][]} */ all) =>
    h(
      "div.chips",
      null,
      all.map(([it, chosen]) => chip(it.id, it.label, chosen, () => press(it))),
    );
  return choices ? sheet(choiceTitle(choices), choices.map(row)) : null;
}

/** @param {unknown[]} choices */
function choiceTitle(choices) {
  return choices.length > 1 ? say("learn-choose") : say("learn-list");
}

/** @param {Study} study */
export function studyScreen(study) {
  const { art, board, table } = parts;
  if (!art || !board || !board.study) return h("main");
  const { turn, slides } = board.study;
  const bottom = (study.bottom + ui.turned) % art.art.sides.length;
  const seating = { name: study.title, me: turn, army: null, isAlly: () => true, slides };
  const [text, tone] = study.status;
  const next = hasLanded(board, ui.taps) && prompt(board);
  const [width, height] = art.art.size;
  return h(
    "main.table.study",
    { key: "study", "data-kind": study.kind, style: `--board:${(100 * height) / width}vw` },
    h(
      "header.bar",
      null,
      iconButton(
        "leave",
        "back",
        table ? say("phone-together-close") : say("table-to-hall"),
        () => ask({ study: "close" }),
        "quiet",
      ),
      h("span.who", { id: "title" }, h("b", null, study.title), h("span.under", null, study.under)),
      parts.choices && button("choose", choiceTitle(parts.choices), open(choiceSheet), "quiet"),
      iconButton("menu", "menu", say("hall-more"), open(studyMenu), "quiet"),
    ),
    table && request(table),
    stage(art, boardView(seating, art, board, bottom)),
    h("p.status", { id: "status", role: "status", class: next ? "urgent" : tone }, next || text),
    notes(study, board),
    parts.tree && treeStrip(study, parts.tree),
    h("footer", null, confirmButtons(board) || actions(study, board)),
  );
}

/** @type {(study: Study, board: Board) => Tree} */
function notes({ tags, comment, answers, rating }, { at, legend }) {
  const row = (/** @type {Answer} */ { move, count, names, own }) =>
    h(
      "p.answer",
      { class: own && "own" },
      h("b", null, move),
      h("span.tag", null, count),
      h("span.under", null, names),
    );
  return h(
    "div.body.notes",
    // So each position's words are read from their top.
    { id: "notes", key: at },
    answers &&
      h(
        "div",
        { id: "answers" },
        h("p.small", null, answers.length > 0 ? say("lesson-answers") : say("lesson-no-answers")),
        answers.map(row),
      ),
    rating && ratingLine(rating),
    comment && h("p", { id: "comment" }, comment),
    tags.length > 0 && h("p.small", { id: "tags" }, tags.join(" · ")),
    legend.note && h("p.small", null, legend.note),
  );
}

/** @param {[number, number | null]} rating */
function ratingLine([rating, change]) {
  return h(
    "p.rated",
    { id: "rating" },
    h("span.small", null, say("training-rating")),
    h("b", null, rating),
    change !== null &&
      h("span.tag", { class: change < 0 ? "warning" : "good" }, change < 0 ? change : `+${change}`),
  );
}

/** @type {(study: Study, board: Board) => Child[]} */
function actions({ kind, step, buttons, downloads }, board) {
  if (hasLanded(board, ui.taps)) return [button("call-off", say("ui-cancel"), () => (ui.taps = []))];
  /** @type {(id: string, name: Parameters<typeof icon>[0], label: string) => Child} */
  const stepper = (id, name, label) => step !== null && iconButton(id, name, label, () => ask({ study: id }));
  const keeps = kind === "ended" && downloads;
  const roomy = buttons.length === 0 && !keeps;
  return [
    roomy && stepper("first", "first", say("phone-first")),
    stepper("back", "back", say("phone-back")),
    stepper("forward", "on", say("phone-forward")),
    roomy && stepper("last", "last", say("phone-last")),
    keeps && button("keep", say("lesson-keep"), open(recordSheet), "primary"),
    ...buttons.map(askButton),
    parts.chat && chatButton(),
  ];
}

function studyMenu() {
  const { study } = parts;
  if (!study) return null;
  return sheet(
    study.title,
    h("p.soft", null, study.under),
    h(
      "div.choices",
      null,
      button("rules", say("help-rules"), () => openPrimer(study.game)),
      hasSides() &&
        button(
          "flip",
          say("table-rotate"),
          closing(() => (ui.turned += 1)),
        ),
      study.downloads && button("record", say("lesson-keep"), open(recordSheet)),
      study.menu.map(askButton),
    ),
    commonRows(),
  );
}
