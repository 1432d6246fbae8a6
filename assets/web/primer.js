// Reading a game's rules.

import { UNIT } from "./art.js";
import { drawScene, viewBox, whole } from "./board.js";
import { h } from "./dom.js";
import { chip, frame } from "./sheets.js";
import { draw, parts, say, ui } from "./state.js";

/** @import { Tree } from "./dom.js" */

let chosen = "";
/** By address. Each is drawn once. @type {Map<string, Tree>} */
const pages = new Map();

/** @param {string} [game] */
export function openPrimer(game = "") {
  chosen = game;
  ui.sheet = primerSheet;
}

export function readsPrimer() {
  return ui.sheet === primerSheet;
}

/** @param {Passage} passage */
function passageView({ title, text, picture }) {
  const figure = (/** @type {NonNullable<Passage["picture"]>} */ { scene, frame: part, ...marks }) => {
    const shown = part
      ? /** @type {Frame} */ (part.map(([x, y]) => [x * UNIT, y * UNIT]))
      : whole(scene.art, 0);
    const isAlly = (/** @type {number} */ seat) => seat % 2 === 0;
    return h(
      "svg.board.diagram",
      { viewBox: viewBox(shown) },
      drawScene(scene, 0, { ...scene, ...marks, isAlly, large: false }),
    );
  };
  return h(
    "section",
    null,
    h("h3", null, title),
    picture && figure(picture),
    text.split("\n").map((line) => h("p", null, line)),
  );
}

/** @param {string} address */
async function load(address) {
  pages.set(address, h("div.spinner"));
  try {
    const passages = /** @type {Passage[]} */ (await (await fetch(address)).json());
    pages.set(address, h("div.primer", { id: "primer" }, passages.map(passageView)));
    draw();
  } catch (_unreachable) {
    pages.set(address, h("p.problem", null, say("phone-unreachable")));
    draw();
    pages.delete(address);
  }
}

function primerSheet() {
  const { games = [] } = parts;
  const game = chosen || games[0].id;
  const address = `/rules/${game}/${ui.lang}`;
  if (!pages.has(address)) void load(address);
  return frame(
    { key: "primer", tall: true },
    h("h2", null, say("help-rules")),
    h(
      "div.body.stack",
      { key: game },
      h(
        "div.games",
        null,
        games.map((it) => chip(`primer-${it.id}`, it.name, it.id === game, () => (chosen = it.id))),
      ),
      pages.get(address),
    ),
  );
}
