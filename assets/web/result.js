// The card of a game that has ended. It lies beside the board, so that the last position is seen.

import { h } from "./dom.js";
import { askButton, button } from "./sheets.js";
import { say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

/** @type {(table: Table, result: Result) => Tree} */
export function resultCard(table, { headline, why, won, rating, score, champion, checks, scores }) {
  const queue = table.evening && table.evening.queue;
  const facts = [
    h("p.soft", null, why),
    scores.length > 0 && placings(scores),
    score && h("p.score", { id: "score" }, score),
    champion && h("p.score.champion", { id: "champion" }, champion),
    queue && h("p", { id: "queued" }, queue),
    table.closed
      ? h("p.problem", null, table.closed)
      : (table.me !== null || table.reserved) && h("p.small", null, table.waiting),
  ];
  return h(
    "div.card.result",
    { id: "result", key: "result", role: "status" },
    h(
      "div.verdict",
      null,
      h("h2", { class: won && "won" }, headline),
      rating && h("span.tag", { id: "rating", class: rating[1] }, rating[0]),
    ),
    h("div.aside", null, h("div", null, facts), table.together && askButton(table.together)),
    checks.map(([text, good]) => h("p.check", { class: good && "good" }, text)),
    table.live && button("dismiss", say("blocks-to-seats"), () => (ui.dismissed = true)),
  );
}

/** @param {Result["scores"]} scores */
function placings(scores) {
  const counts = scores.some((it) => it.points !== null);
  const timed = scores.some((it) => it.rates);
  const row = (/** @type {Result["scores"][0]} */ { name, place, rows, points, rates }) =>
    h(
      "tr",
      null,
      h("td", null, place || "–"),
      h("th", null, name),
      rates ? [h("td", null, rates[0].toFixed(2)), h("td", null, rates[1].toFixed(1))] : h("td", null, rows),
      counts && h("td", null, points && points > 0 ? `+${points}` : points || 0),
    );
  return h(
    "table",
    null,
    h(
      "tr.small",
      null,
      h("td", null, say("blocks-column-place")),
      h("td"),
      timed
        ? [h("td", null, say("phone-pieces-a-second")), h("td", null, say("phone-attack-a-minute"))]
        : h("td", null, say("blocks-rows")),
      counts && h("td", null, say("blocks-column-points")),
    ),
    scores
      .slice()
      .sort((a, b) => (a.place || 0) - (b.place || 0))
      .map(row),
  );
}
