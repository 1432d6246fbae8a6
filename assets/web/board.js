// A scene on the screen, and making a move by tapping its points. No rule is known here: a move is
// whichever list of points the lender has offered.

import { UNIT, colour, drawing, ground, inkOn, place, token, widening } from "./art.js";
import { h } from "./dom.js";
import { ask, move } from "./link.js";
import { button, closing, sheet } from "./sheets.js";
import { parts, say, toast, ui } from "./state.js";
import { follow } from "./touch.js";

/**
 * @import { Tree } from "./dom.js"
 * @typedef {object} Picture
 * @property {Figure[]} pieces
 * @property {Mark[]} marks
 * @property {Kind[]} kinds
 * @property {number[]} held
 * @property {number[]} targets
 * @property {number[]} [barred]
 * @property {number} [aim] The point of a piece that is yet to be confirmed.
 * @property {number[]} [trail]
 * @property {number[]} [hint]
 * @property {Drawn[]} [drawings]
 * @property {Record<number, string | undefined>} [guesses] By point.
 * @property {(seat: number) => boolean} isAlly
 * @property {boolean} large There is room for a label of two characters.
 * @property {unknown} [slides] The last move slides again whenever this changes.
 */

/** How far a finger may miss, in pixels. */
const REACH = 26;
/** On a board of more units across, a small phone's points are under 30 pixels apart. */
const CROWDED = 12;
/** @type {WeakMap<Art, Tree[]>} */
const grounds = new WeakMap();

/** @type {WeakMap<Art, Map<string, ReturnType<typeof token>>>} */
const tokens = new WeakMap();

/**
 * The same trees for the same piece, so that a move costs only what has moved.
 * @type {typeof token}
 */
function knownToken(art, seat, look) {
  const [known, key] = [tokens.get(art) || new Map(), JSON.stringify([seat, look])];
  tokens.set(art, known);
  if (!known.has(key)) known.set(key, token(art, seat, look));
  return known.get(key);
}

/** @type {(frame: Frame) => string} */
export function viewBox([[left, top], [right, bottom]]) {
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/** @type {(art: Art, turns: number) => Frame} */
export function whole(art, turns) {
  const [x, y] = place(art.size, turns).map((length) => Math.abs(length) / 2);
  return [
    [-x, -y],
    [x, y],
  ];
}

/** @type {(scene: Ground, turns: number, picture: Picture) => Tree[]} */
export function drawScene({ art, points }, turns, picture) {
  const known = grounds.get(art) || [];
  grounds.set(art, known);
  known[turns] = known[turns] || ground(art, turns);
  const at = (/** @type {number} */ point) => place(points[point].at, turns);
  /** @type {(point: number, name: string, props: Record<string, unknown>) => Tree} */
  const on = (point, name, props) => h(name, { ...props, transform: `translate(${at(point).join(" ")})` });
  const r = (art.token_width * UNIT) / 2 + 6;
  const wider = widening(art) / 2;
  const marked = (/** @type {Mark[1]} */ wanted) =>
    picture.marks.filter(([, mark]) => mark === wanted).map(([point]) => point);
  const [[from], [to]] = [marked("moved_from"), marked("moved_to")];
  const standing = new Map(picture.pieces.map((piece) => [piece.point, piece]));

  const piece = (/** @type {number} */ point) => {
    const figure = standing.get(point);
    if (!figure) return "";
    const kind = picture.kinds.find((it) => it.label === figure.label);
    const large = picture.large || art.token === "plate";
    const label = kind && !(large && figure.label.length <= 2) ? kind.sign : figure.label;
    const look = {
      label,
      guess: picture.guesses && picture.guesses[point],
      ally: picture.isAlly(figure.seat),
    };
    const slid = point === to && from !== undefined && picture.slides !== undefined;
    const style = slid && `--x:${at(from)[0] - at(to)[0]}px;--y:${at(from)[1] - at(to)[1]}px`;
    const inner = {
      key: slid ? picture.slides : 0,
      style,
      class: slid ? "slides" : point === picture.aim ? "ghost" : picture.held.includes(point) && "lifted",
    };
    return h(
      "g.piece",
      { "data-on": points[point].name, transform: `translate(${at(point).join(" ")})` },
      h("g", inner, knownToken(art, figure.seat, look)),
    );
  };
  const corners = [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ]
    .map(([x, y]) => `M${x * (r + wider)} ${y * r * 0.5}V${y * r}H${x * (r * 0.5 + wider)}`)
    .join("");
  const way = (/** @type {number[]} */ through) => through.map((point) => at(point).join()).join(" ");
  const [across, down] = whole(art, turns)[1].map((half) => half - 20);
  /** Lines right across the board, since the finger hides the point itself. */
  const sights = (/** @type {Xy} */ [x, y]) => `M${-across} ${y}H${across}M${x} ${-down}V${down}`;
  const aimed = picture.aim === undefined ? [] : [picture.aim];
  const ring =
    wider > 0
      ? { x: -r - wider, y: -r, width: 2 * (r + wider), height: 2 * r, rx: 18 }
      : { x: -r, y: -r, width: 2 * r, height: 2 * r, rx: r };
  return [
    known[turns],
    h(
      "g",
      null,
      h("polyline.trail", { points: way(picture.trail || []) }),
      aimed.map((point) => h("path.sights", { d: sights(at(point)) })),
      marked("danger").map((point) => on(point, "circle", { r: r * 1.4, fill: "url(#alarm)" })),
      marked("blocked").map((point) =>
        on(point, "path.blocked", { d: "M-22-10-4-21 20-13 23 9 5 20-19 14z" }),
      ),
    ),
    h(
      "g",
      null,
      points.map((_, point) => piece(point)),
    ),
    h(
      "g",
      null,
      [...marked("moved_from"), ...marked("moved_to")].map((point) => on(point, "path.last", { d: corners })),
      [...picture.held, ...aimed].map((point) => on(point, "rect.held", ring)),
      picture.targets.map((point) =>
        standing.has(point)
          ? on(point, "rect.capture", ring)
          : on(point, "circle.target", { r: wider > 0 ? 21 : 13 }),
      ),
      [...(picture.barred || []), ...marked("forbidden")].map((point) =>
        on(point, "path.barred", { d: "M-18-18 18 18M18-18-18 18" }),
      ),
      marked("winning").map((point) => on(point, "circle.winning", { r: r - 5 })),
      h("polyline.hint", { points: way(picture.hint || []) }),
      (picture.hint || []).slice(-1).map((point) => on(point, "rect.hint", ring)),
      (picture.drawings || []).map(([start, end, pen]) => drawing(at(start), at(end), pen, r)),
    ),
  ];
}

/**
 * The points that can be tapped after these.
 * @type {(board: Board, taps: number[]) => number[]}
 */
function nextTaps(board, taps) {
  const begun = board.moves.filter(
    (it) => !ui.sent && it.taps.length > taps.length && taps.every((tap, n) => it.taps[n] === tap),
  );
  return Array.from(new Set(begun.map((it) => it.taps[taps.length])));
}

/**
 * Whether these taps have already put a piece down, so that only a capture is left to choose.
 * @type {(board: Board, taps: number[]) => boolean}
 */
export function hasLanded(board, taps) {
  return taps.length > (board.pieces.some((piece) => piece.point === taps[0]) ? 1 : 0);
}

/**
 * The move that has been tapped in full, and waits to be confirmed.
 * @param {Board} board
 */
function aimedMove(board) {
  return ui.taps.length > 0 && board.moves.find((it) => it.taps.join() === ui.taps.join());
}

/** @param {Board} board */
function send(board) {
  const made = aimedMove(board);
  if (!made || !board.at) return;
  ui.taps = [];
  move(made, board.at);
}

/**
 * What the mover is to tap next.
 * @param {Board} board
 */
export function prompt(board) {
  const aimed = aimedMove(board);
  return aimed ? say("phone-aimed", { name: aimed.text }) : board.legend.prompts[ui.taps.length];
}

/**
 * The buttons that take the place of all others while a move waits to be confirmed.
 * @param {Board | null | undefined} board
 */
export function confirmButtons(board) {
  if (!board || !aimedMove(board)) return null;
  return [
    button("call-off", say("ui-cancel"), () => (ui.taps = [])),
    button("place", say("phone-put-down"), () => send(board), "primary"),
  ];
}

/**
 * The pieces with ours where these taps have put it.
 * @type {(board: Board, taps: number[], seat: number) => Figure[]}
 */
function moved(board, taps, seat) {
  if (!hasLanded(board, taps)) return board.pieces;
  const lifted = board.pieces.find((piece) => piece.point === taps[0]);
  const piece = { seat, label: "", ...lifted, point: taps[lifted ? 1 : 0] };
  return [...board.pieces.filter((it) => !taps.includes(it.point)), piece];
}

/**
 * Who looks at a board.
 * @typedef {object} Seating
 * @property {string} name
 * @property {number | null} me The side that a tap moves.
 * @property {number | null} army The side whose layout alone is shown, while laying out.
 * @property {(seat: number) => boolean} isAlly
 * @property {boolean} slides Whether the last move is shown sliding.
 */

/** @type {(seating: Seating, scene: Ground, board: Board, bottom: number) => Tree} */
export function boardView({ name, me, army, isAlly, slides }, scene, board, bottom) {
  const { turns } = scene.art.sides[bottom];
  const { legend } = board;
  const at = (/** @type {number} */ point) => place(scene.points[point].at, turns);
  const own = board.pieces.filter((it) => it.seat === army).map((it) => it.point);
  /** @type {(pick: (...all: number[]) => number, margin: number) => Xy} */
  const corner = (pick, margin) => [
    pick(...own.map((it) => at(it)[0])) + margin + (Math.sign(margin) * widening(scene.art)) / 2,
    pick(...own.map((it) => at(it)[1])) + margin,
  ];
  /** @type {Frame} */
  const frame = own.length > 0 ? [corner(Math.min, -85), corner(Math.max, 85)] : whole(scene.art, turns);
  const { scale, x, y } = ui.zoom;
  const shown = /** @type {Frame} */ (frame.map(([across, down]) => [across / scale + x, down / scale + y]));

  const taps = ui.sent ? ui.sent.taps : ui.taps;
  const landed = hasLanded(board, taps);
  /** @type {Record<number, string | undefined>} */
  const guesses = {};
  for (const { point, name: piece } of legend.hidden) {
    guesses[point] = legend.kinds.filter((it) => it.code === board.guesses[piece]).map((it) => it.sign)[0];
  }
  const picture = {
    pieces: moved(board, taps, me || 0),
    marks: ui.sent ? [] : board.marks,
    kinds: legend.kinds,
    held: ui.sent || landed ? [] : taps,
    targets: taps.length > 0 ? nextTaps(board, taps) : [],
    aim: aimedMove(board) ? taps[0] : undefined,
    trail: legend.trail,
    hint: taps.length > 0 ? [] : board.hint,
    guesses,
    drawings: board.study && board.study.drawings,
    isAlly,
    large: own.length > 0 || scale >= 1.8,
    slides: slides ? board.marks.join() : undefined,
  };

  /** @type {(spot: Xy, pixel: number, dragged: boolean) => void} */
  const touch = (spot, pixel, dragged) => {
    const distance = (/** @type {number} */ point) =>
      Math.hypot(at(point)[0] - spot[0], at(point)[1] - spot[1]);
    const reach = Math.max(0.62 * UNIT, REACH * pixel);
    const nearest = (/** @type {number[]} */ points) =>
      points.filter((it) => distance(it) <= reach).sort((a, b) => distance(a) - distance(b))[0];
    const places = scene.art.size[0] > CROWDED && board.moves.some((it) => it.taps.length === 1);
    if (own.length > 0) {
      if (army === me) swap(nearest(own));
    } else if (places) aim(board, nearest(scene.points.map((_, point) => point)), dragged);
    else tap(board, nearest, dragged);
  };
  return h(
    "svg.board",
    {
      id: "board",
      viewBox: viewBox(shown),
      role: "img",
      "aria-label": name,
      "data-at": board.at,
      class: board.moves.length > 0 && !ui.sent && "movable",
      ...follow(frame, own.length === 0, touch),
    },
    drawScene(scene, turns, picture),
    spots(scene, turns),
  );
}

/** @type {WeakMap<Ground, Tree[]>} */
const spotted = new WeakMap();

/**
 * Unseen, for whoever reads the page and not its picture.
 * @type {(scene: Ground, turns: number) => Tree}
 */
function spots(scene, turns) {
  const known = spotted.get(scene) || [];
  spotted.set(scene, known);
  const spot = (/** @type {Ground["points"][0]} */ { name, at }) =>
    h("circle", {
      id: `point-${name}`,
      cx: place(at, turns)[0],
      cy: place(at, turns)[1],
      r: 10,
      fill: "none",
    });
  return (known[turns] = known[turns] || h("g", null, scene.points.map(spot)));
}

/** @param {number | undefined} point */
function swap(point) {
  const [held] = ui.taps;
  ui.taps = point === undefined || held !== undefined ? [] : [point];
  if (point !== undefined && held !== undefined && held !== point) ask({ swap: [held, point] });
}

/**
 * Where points are too close for a finger, one tap only aims, and a second there puts the piece down.
 * @type {(board: Board, point: number | undefined, dragged: boolean) => void}
 */
function aim(board, point, dragged) {
  if (point === undefined || ui.sent) return;
  if (point === ui.taps[0] && !dragged) return send(board);
  ui.taps = nextTaps(board, []).includes(point) ? [point] : [];
  const refusal = board.legend.refusals.find(([at]) => at === point);
  if (refusal) toast(refusal[1], "refusal");
}

/**
 * A tap goes to the nearest point at which it means something.
 * @type {(board: Board, nearest: (points: number[]) => number | undefined, dragged: boolean) => void}
 */
function tap(board, nearest, dragged) {
  const [{ taps }, { hidden }] = [ui, board.legend];
  const [starts, next, landed] = [nextTaps(board, []), nextTaps(board, taps), hasLanded(board, taps)];
  const guessable = taps.length === 0 && !dragged ? hidden.map((it) => it.point) : [];
  const point = nearest([...next, ...(landed ? [] : starts), ...guessable]);
  if (point !== undefined && next.includes(point)) {
    ui.taps = [...taps, point];
    send(board);
  } else if (point !== undefined && starts.includes(point)) {
    ui.taps = point === taps[0] && !dragged ? [] : [point];
  } else if (!landed) {
    const piece = hidden.find((it) => it.point === point);
    if (taps.length === 1) askWhyNot(taps[0], nearest);
    ui.taps = [];
    if (piece) ui.sheet = () => guessSheet(piece.name);
  }
}

/**
 * Someone who practises is told the rule that a move breaks.
 * @type {(from: number, nearest: (points: number[]) => number | undefined) => void}
 */
function askWhyNot(from, nearest) {
  const { art, study } = parts;
  const to = art && study && study.kind === "drill" && nearest(art.points.map((_, point) => point));
  if (typeof to === "number") ask({ drill: { why_not: [from, to] } });
}

/** @param {string} name */
function guessSheet(name) {
  const { board, art } = parts;
  const piece = board && board.legend.hidden.find((it) => it.name === name);
  const figure = board && piece && board.pieces.find((it) => it.point === piece.point);
  if (!board || !art || !piece || !figure) return null;
  const side = art.art.sides[figure.seat].colour;
  const guess = (/** @type {string | null} */ kind) => closing(() => ask({ guess: { piece: name, kind } }));
  const choice = (/** @type {Kind} */ { code, label, sign }) => {
    const look = board.guesses[name] === code ? "chosen" : piece.may_be.includes(code) ? "" : "idle";
    const tile = h("span.tile", { style: `background:${colour(side)};color:${inkOn(side)}` }, sign);
    return button(`guess-${code}`, [tile, label], guess(code), look);
  };
  return sheet(
    say("phone-guess-title"),
    h("p.soft", null, say("phone-guess-text")),
    h("div.kinds", null, board.legend.kinds.map(choice)),
    board.guesses[name] && button("guess-none", say("phone-guess-clear"), guess(null)),
  );
}
