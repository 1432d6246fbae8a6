// Fingers on the board: taps, drags, and pinching to zoom.

import { draw, ui } from "./state.js";

/** A finger that moves less, in pixels, has tapped. */
const SLOP = 12;
const MOST_SCALE = 3;

/** @type {Map<number, { began: Xy, at: Xy }>} */
const fingers = new Map();
/** Since the first finger came down: what it has turned out to be. @type {"tap" | "drag" | "zoom"} */
let gesture = "tap";

/**
 * A place on the screen in drawing units, and how many of those make a pixel.
 * @type {(event: PointerEvent, at: Xy) => [Xy, number]}
 */
function onBoard(event, [x, y]) {
  const { a, d, e, f } = /** @type {DOMMatrix} */ (
    /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM()
  );
  return [[(x - e) / a, (y - f) / d], 1 / a];
}

/** The middle of the fingers, and how far apart they are. @returns {[Xy, number]} */
function grip() {
  const [one, other = one] = Array.from(fingers.values(), (finger) => finger.at);
  return [
    [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2],
    Math.hypot(one[0] - other[0], one[1] - other[1]),
  ];
}

/**
 * The handlers for a board whose whole picture is `frame`. A drag touches where it began and ended.
 * @param {Frame} frame
 * @param {boolean} zooms
 * @param {(spot: Xy, pixel: number, dragged: boolean) => void} touch
 */
export function follow(frame, zooms, touch) {
  /** @type {(event: PointerEvent, at: Xy) => void} */
  const zoom = (event, at) => {
    const finger = /** @type {{ at: Xy }} */ (fingers.get(event.pointerId));
    const [from, before] = grip();
    finger.at = at;
    const [to, after] = grip();
    const [[held], [reached], { scale, x, y }] = [onBoard(event, from), onBoard(event, to), ui.zoom];
    const wanted = Math.min(Math.max(before > 0 ? (scale * after) / before : scale, 1), MOST_SCALE);
    // What was under the fingers stays there, as far as the board's edges allow.
    const [across, down] = [x, y].map((middle, axis) => {
      const room = frame[1][axis] * (1 - 1 / wanted);
      return Math.min(Math.max(held[axis] - ((reached[axis] - middle) * scale) / wanted, -room), room);
    });
    ui.zoom = { scale: wanted, x: across, y: down };
  };
  return {
    /** @param {PointerEvent} event */
    onpointerdown(event) {
      if (event.isPrimary) fingers.clear();
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
      fingers.set(event.pointerId, {
        began: [event.clientX, event.clientY],
        at: [event.clientX, event.clientY],
      });
      gesture = fingers.size > 1 ? "zoom" : "tap";
    },
    /** @param {PointerEvent} event */
    onpointermove(event) {
      const finger = fingers.get(event.pointerId);
      if (!finger) return;
      if (
        gesture === "tap" &&
        Math.hypot(event.clientX - finger.began[0], event.clientY - finger.began[1]) > SLOP
      ) {
        gesture = ui.zoom.scale > 1 ? "zoom" : "drag";
        if (gesture === "drag") touch(...onBoard(event, finger.began), true);
      }
      if (gesture === "zoom" && zooms) zoom(event, [event.clientX, event.clientY]);
      if (gesture !== "tap") draw();
    },
    /** @param {PointerEvent} event */
    onpointerup(event) {
      if (!fingers.delete(event.pointerId) || gesture === "zoom") return;
      const carries = gesture === "drag" && ui.taps.length === 1;
      if (gesture === "tap" || carries) touch(...onBoard(event, [event.clientX, event.clientY]), carries);
      draw();
    },
    /** @param {PointerEvent} event */
    onpointercancel(event) {
      fingers.delete(event.pointerId);
    },
    // Or the click that follows a touch would land on a sheet that the touch has opened.
    ref: stopClicks,
  };
}

/** @param {Event} event */
function prevent(event) {
  if (event.cancelable) event.preventDefault();
}

/** @param {Element} element */
function stopClicks(element) {
  element.addEventListener("touchend", prevent);
}
