// What the page knows: the lender's parts, its own few choices, and its words.

/** @import { Tree } from "./dom.js" */

/** @type {Parts} */
export const parts = {};

/** @type {Map<string, string>} */
const unstored = new Map();

/** A private window may refuse to store anything, and the page must work all the same. */
export const stored = {
  /** @type {(name: string) => string | null} */
  get(name) {
    try {
      return unstored.get(name) || localStorage.getItem(name);
    } catch (_refused) {
      return null;
    }
  },
  /** @type {(name: string, value: string) => void} */
  set(name, value) {
    try {
      localStorage.setItem(name, value);
    } catch (_refused) {
      // Then it lasts until the next reload.
      unstored.set(name, value);
    }
  },
};

export const ui = {
  /** @type {Lang} */
  lang: (stored.get("lang") || navigator.language).startsWith("zh") ? "zh" : "en",
  /** False at the door. */
  inside: false,
  /** Why the lender is not heard, if it is not. @type {"" | "lost" | "stopped" | "replaced"} */
  outage: "",
  /** What the lender has said of that. */
  outageText: "",
  /** When the clocks were read. */
  clocked: 0,
  /** @type {(() => Tree | null) | null} */
  sheet: null,
  /** @type {{ text: string, tone: string } | null} */
  toast: null,
  /** The points tapped so far. @type {number[]} */
  taps: [],
  /** A move that the lender has yet to show. @type {(Gesture & { at: string }) | null} */
  sent: null,
  /** By how many seats the board is turned from one's own. */
  turned: 0,
  zoom: { scale: 1, x: 0, y: 0 },
  /** The card over the board, or a round's result, has been put away. */
  dismissed: false,
  /** While laying out, the ally's army is shown and not one's own. */
  peeks: false,
};

/** @type {Record<string, string | undefined>} */
let words = {};
let painter = () => {};
let toastTimer = 0;

/**
 * The lender finds the keys by reading these calls, so write each in full.
 * @param {string} key
 * @param {{ name?: string, count?: number }} [values]
 */
export function say(key, values = {}) {
  const fill = (/** @type {string} */ blank) => String(blank === "{name}" ? values.name : values.count);
  return (words[key] || key).replace(/\{(name|count)\}/g, fill);
}

/** @param {Lang} lang */
export async function speak(lang) {
  const answer = await fetch(`/words/${lang}`);
  words = /** @type {typeof words} */ (await answer.json());
  ui.lang = document.documentElement.lang = lang;
}

/** @param {() => void} paint */
export function paintWith(paint) {
  painter = paint;
}

export function draw() {
  painter();
}

/**
 * A handler that changes something, and shows it.
 * @template {unknown[]} T
 * @param {(...given: T) => unknown} change
 * @returns {(...given: T) => void}
 */
export function act(change) {
  return (...given) => {
    change(...given);
    draw();
  };
}

/** @type {(text: string, tone?: string) => void} */
export function toast(text, tone = "") {
  ui.toast = { text, tone };
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    act(() => (ui.toast = null)),
    2200 + 40 * text.length,
  );
}

/** The game on the board. */
export function game() {
  const { games = [], study, table } = parts;
  const shown = study || table;
  return games.find((it) => shown && it.id === shown.game);
}

/** Whether there is a board that is turned to whoever sits at it. */
export function hasSides() {
  const { art } = parts;
  return Boolean(art && art.art.sides.some((side) => side.turns > 0));
}
