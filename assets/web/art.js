// Pictures: icons, faces, the seal and the mountains, and a scene's board and pieces.

import { h } from "./dom.js";

/** @import { Tree } from "./dom.js" */

/** Drawing units to one of a scene's. A browser would not set text a fraction of a unit high. */
export const UNIT = 100;
const NAMES = ["#85590F", "#74506B", "#6B4830", "#2F6655", "#38567F"];

const ICONS = {
  back: "M10 3 5 8l5 5",
  on: "m6 3 5 5-5 5",
  first: "M12 3 7 8l5 5M4 3v10",
  last: "m4 3 5 5-5 5M12 3v10",
  close: "m3.5 3.5 9 9m0-9-9 9",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  plus: "M8 2.5v11M2.5 8h11",
  chat: "M2 2.5h12v8.5H7l-3 3v-3H2zM5 5.5h6M5 8h4",
  send: "M2 2l12 6-12 6 2-6zM4 8h5",
  eye: "M1 8q7-9 14 0-7 9-14 0zM8 6.2a1.8 1.8 0 1 0 .01 0",
  lock: "M3.5 7h9v7h-9zM5.5 7V4.5a2.5 2.5 0 0 1 5 0V7",
  people: "M8 2a2.7 2.7 0 1 0 .01 0M2.5 14q.5-4.5 5.5-4.5t5.5 4.5",
  screen: "M1.5 2.5h13v8.5h-13zM8 11v3M5 14h6",
  phone: "M5 1.5h6l1 1v11l-1 1H5l-1-1v-11zM7 12h2",
  tables: "M2 2h12v12H2zM2 6h12M2 10h12M6 2v12M10 2v12",
  cup: "M4.5 2h7v4a3.5 3.5 0 0 1-7 0zM4.5 3H2q0 3.5 3 4.5M11.5 3H14q0 3.5-3 4.5M8 9.5V13M5 13.5h6",
  book: "M8 4Q5 2 1.5 3v9.5Q5 11.5 8 13.5q3-2 6.5-1V3Q11 2 8 4v9.5",
  target: "M8 1.5a6.5 6.5 0 1 0 .01 0M8 5a3 3 0 1 0 .01 0M8 8h.01",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11",
  shrink: "M6 2v4H2M10 2v4h4M6 14v-4H2M10 14v-4h4",
  left: "M13 8H3m4-4L3 8l4 4",
  right: "M3 8h10M9 4l4 4-4 4",
  down: "M8 3v10M4 9l4 4 4-4",
  drop: "m4 2 4 4 4-4M4 6.5l4 4 4-4M3 14h10",
  turn: "M13 9.5A5.2 5.2 0 1 1 12.2 5M13 1.5v4H9",
  turnBack: "M3 9.5A5.2 5.2 0 1 0 3.8 5M3 1.5v4h4",
};

/** @param {keyof typeof ICONS} name */
export function icon(name) {
  return h("svg.icon", { viewBox: "0 0 16 16", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));
}

/** @param {number} rgb */
export function colour(rgb) {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

/**
 * Dark on a pale colour, and pale on a dark one.
 * @param {number} rgb
 */
export function inkOn(rgb) {
  return (rgb >> 16) * 0.3 + ((rgb >> 8) & 255) * 0.6 + (rgb & 255) * 0.1 > 150 ? "#2A2622" : "#FCF9F1";
}

/**
 * @param {Face} who
 * @param {number} [side] The colour of their pieces.
 */
export function face({ name, phone, bot }, side) {
  const letters = Array.from(name.replace(/(\(\d+\)|#[0-9a-f]+)$/, ""));
  const sum = letters.reduce((all, letter) => all + letter.charCodeAt(0), 0);
  const style =
    side === undefined
      ? `background:${NAMES[sum % NAMES.length]}`
      : `background:${colour(side)};color:${inkOn(side)}`;
  // A Chinese name is known by its last character.
  const initial =
    letters.filter((letter) => /[\u4e00-\u9fff]/.test(letter)).pop() || (letters[0] || "").toUpperCase();
  return h(
    "span.face",
    { style, "aria-hidden": "true" },
    bot ? icon("screen") : initial,
    phone && h("span.badge", null, icon("phone")),
  );
}

export function seal() {
  return h("span.seal", { "aria-hidden": "true" }, h("span", null, "兰"), h("span", null, "亭"));
}

export function mountains() {
  const ridge = (/** @type {string} */ d, /** @type {number} */ opacity) =>
    h("path", { d, opacity, fill: "url(#mist)" });
  return h(
    "svg.mountains",
    { viewBox: "0 0 240 100", "aria-hidden": "true" },
    h("circle.sun", { cx: 62, cy: 20, r: 9 }),
    ridge(
      "M10 100C40 84 52 56 66 50S84 44 98 22c6-9 11 8 20 16s18 2 28 16 14 4 24-12S186 10 192 14s16 34 26 48 16 30 22 38z",
      0.45,
    ),
    ridge("M40 100c30-8 44-30 60-36s14-18 24-20 16 22 30 28 30-12 42-10 24 28 44 38z", 0.7),
    ridge("M104 100c28-4 44-28 66-28s36 22 62 28z", 1),
    h("path.pavilion", {
      d: "M170 38v5m-15 11q10-1 15-11 5 10 15 11zm5 0v18m20-18v18m-13-18v18m6-18v18m-16 0h26m-23-6h20",
    }),
    h("path.birds", { d: "M128 14q3-2 5 1 2-3 5-1m4 6q2-2 4 1 2-3 4-1" }),
  );
}

/**
 * In drawing units, after so many quarter turns clockwise.
 * @type {(at: Xy, turns: number) => Xy}
 */
export function place([x, y], turns) {
  const [across, down] = [
    [x, y],
    [-y, x],
    [-x, -y],
    [y, -x],
  ][turns % 4];
  return [Math.round(across * UNIT), Math.round(down * UNIT)];
}

/** @type {(centre: Xy, size: Xy, props: Record<string, unknown>) => Tree} */
export function box([x, y], [width, height], props) {
  return h("rect", { x: x - width / 2, y: y - height / 2, width, height, ...props });
}

/** @type {(shape: Shape, turns: number, bold: number) => Tree} */
function drawShape(shape, turns, bold) {
  const paint = colour(shape.colour);
  if (shape.shape === "character") {
    // Words stay where they are, to read from left to right on either side.
    const [x, y] = place(shape.centre, 0);
    return h(
      "text.brush",
      { x, y, dy: ".35em", fill: paint, "font-size": shape.size * UNIT },
      shape.character,
    );
  }
  if (shape.shape === "area") {
    const [width, height] = place(shape.size, turns).map(Math.abs);
    return box(place(shape.centre, turns), [width, height], { rx: shape.radius * UNIT, fill: paint });
  }
  const [points, width] = [
    shape.through.map((at) => place(at, turns)).join(" "),
    Math.max(shape.width * UNIT, bold),
  ];
  return h("polyline", { points, stroke: paint, "stroke-width": width, class: shape.shape });
}

/**
 * Wood's grain and stone's specks, the same each time.
 * @type {(art: Art, size: Xy) => Tree[]}
 */
function texture({ material }, [width, height]) {
  let seed = 7;
  const lot = () => (seed = (seed * 16807) % 2147483647) / 2147483647 - 0.5;
  const grain = () => {
    const [x, top] = [lot() * (width - 50), height / 2 - 12];
    const d = `M${x} ${-top}C${x + lot() * 40} ${-top / 3} ${x + lot() * 40} ${top / 3} ${x + lot() * 16} ${top}`;
    return h("path", {
      d,
      fill: "none",
      stroke: "#8A5A28",
      "stroke-width": 6 + lot() * 10,
      opacity: 0.05 + lot() * 0.06,
    });
  };
  const speck = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const r = index < 24 ? 46 + lot() * 40 : 2.5 + lot() * 3;
    const [cx, cy] = [width, height].map((length) => lot() * (length - 2 * r - 24));
    return h("circle", {
      cx,
      cy,
      r,
      fill: index % 2 ? "#FFF" : "#3A3E36",
      opacity: index < 24 ? 0.025 : 0.16,
    });
  };
  return material === "cloth"
    ? []
    : material === "wood"
      ? Array.from({ length: 70 }, grain)
      : Array.from({ length: 220 }, speck);
}

/**
 * The empty board. In a `small` one the lines are bolder, and there is no texture.
 * @type {(art: Art, turns: number, small?: boolean) => Tree}
 */
export function ground(art, turns, small) {
  const [width, height] = place(art.size, turns).map(Math.abs);
  const rim = { wood: "#8B5A30", stone: "#7C7E73", cloth: colour(art.colour) }[art.material];
  return h(
    "g",
    null,
    box([0, 0], [width, height], { rx: width / 36, fill: rim }),
    box([0, art.material === "stone" ? -4 : 0], [width - 18, height - 18], {
      rx: width / 48,
      fill: colour(art.colour),
    }),
    small ? [] : texture(art, [width, height]),
    [...art.shapes, ...art.details].map((shape) => drawShape(shape, turns, small ? width / 130 : 0)),
  );
}

/**
 * An arrow, or a ring of this radius where its ends are one.
 * @type {(from: Xy, to: Xy, pen: string, radius: number) => Tree}
 */
export function drawing([x, y], to, pen, radius) {
  const [across, down] = [to[0] - x, to[1] - y];
  const [length, angle] = [Math.hypot(across, down), (Math.atan2(down, across) * 180) / Math.PI];
  return h(
    `g.drawn.pen-${pen}`,
    { transform: `translate(${x} ${y}) rotate(${angle})` },
    length === 0
      ? h("circle", { r: radius })
      : h("path", { d: `M24-8H${length - 46}v-15l38 23-38 23V8H24z` }),
  );
}

/**
 * How much wider than high a block is, in drawing units; nothing for a round piece.
 * @param {Art} art
 */
export function widening({ token }) {
  return { disc: 0, stone: 0, pebble: 0, tile: 6, plate: 56 }[token];
}

/**
 * A piece around the origin. One with no `label` shows its back, which tells an `ally`.
 * @param {Art} art
 * @param {number} seat
 * @param {{ label: string, guess?: string, ally?: boolean }} look
 */
export function token(art, seat, { label, guess, ally }) {
  const [side, width] = [art.sides[seat].colour, art.token_width * UNIT];
  const [paint, r] = [colour(side), width / 2];
  /** @type {(text: string, size: number, fill: string, look: string) => Tree} */
  const letters = (text, size, fill, look) =>
    h(`text.${look}`, { dy: ".36em", "font-size": size, fill, stroke: look === "brush" && fill }, text);
  if (art.token === "disc") {
    return [
      h("circle", { cy: 7, r: r + 1, fill: "#3A2410", opacity: 0.3 }),
      h("circle", { cy: 3, r, fill: "#B98D52" }),
      h("circle", { r, fill: "url(#disc)", stroke: "#C9A468", "stroke-width": 1.5 }),
      h("circle", { r: r * 0.82, fill: "none", stroke: paint, "stroke-width": 2, opacity: 0.7 }),
      letters(label, width * 0.6, paint, "brush"),
    ];
  }
  if (art.token === "stone") {
    return [
      h("circle", { cx: 2, cy: 5, r, fill: "#3A2410", opacity: 0.35 }),
      h("circle", { r, fill: paint }),
      h("circle", { r, fill: "url(#gloss)" }),
    ];
  }
  if (art.token === "pebble") {
    // Colour never works alone: one side's stones are long, and the other's round.
    const body =
      seat % 2
        ? {
            d: `M${-r} 3C${-r} ${-r} ${r * 0.7} ${-r * 1.25} ${r} ${-r * 0.15}S${r * 0.3} ${r} ${-r * 0.15} ${r * 0.9} ${-r} ${r * 0.6} ${-r} 3z`,
          }
        : { d: "M-36 17-5-9l-3-21 9-2 6 14 21-16q12 2 11 15L9 9-23 35q-15-2-13-18z" };
    return [
      h("path", { ...body, fill: "#2A2622", opacity: 0.35, transform: "translate(2 6)" }),
      h("path", { ...body, fill: paint }),
      h("path", { ...body, fill: "url(#gloss)" }),
      seat % 2
        ? ""
        : h("path", {
            d: "M-25 19 0-1M-14 19 22-13M12-13l15-11",
            stroke: "#C99B6A",
            "stroke-width": 2.5,
            opacity: 0.55,
          }),
    ];
  }
  const [size, ink] = [/** @type {Xy} */ ([width + widening(art), width]), inkOn(side)];
  const back = ally
    ? h("circle.back", { r: 13, stroke: ink })
    : h("path.back", { d: "M0-17 17 0 0 17-17 0z", stroke: ink });
  return [
    box([0, 6], size, { rx: 14, fill: "#2A2622", opacity: 0.4 }),
    box([0, 0], size, { rx: 14, fill: paint }),
    box([0, 0], size, { rx: 14, fill: "url(#glaze)" }),
    guess ? box([0, 0], [size[0] - 20, width - 18], { rx: 7, fill: "#FFF6D6" }) : "",
    label
      ? letters(label, label.length === 1 ? 68 : art.token === "plate" ? 56 : 39, ink, "sign")
      : guess
        ? letters(guess, 58, "#2A2622", "guess")
        : back,
  ];
}
