// Turns mouse, pen and touch into gestures. A gesture is a draft until it ends well:
// a second finger anywhere on the page, or Esc, cancels it.

/** @import { Point } from "../../render/frame.js" */
/** @import { Gesture, Spot } from "./input.js" */
import { listen } from "../dom.js";

/** A press that travels fewer pixels than this is a tap. */
const SLOP = { touch: 10, other: 4 };
/** A tap this soon after another in the same place is the second half of a double click. */
export const DOUBLE_CLICK_MS = 500;

/** @typedef {Point & { span: number }} Pinch The middle of two fingers, and the distance between them. */

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(element: Element, event: MouseEvent) => Point} */
export function pointOf(element, event) {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} needs
 * @param {(event: PointerEvent) => Gesture | undefined} needs.begin
 * @param {(point: Point) => Spot} needs.spotAt
 * @param {() => number} needs.cellSize In CSS pixels.
 * @param {(before: Pinch, now: Pinch) => void} [needs.onPinch]
 */
export function listenToPointer(canvas, { begin, spotAt, cellSize, onPinch }) {
  /** Every pointer that is down, on the board or not. @type {Map<number, { point: Point, isOnCanvas: boolean }>} */
  const pointers = new Map();
  /** @type {{ gesture: Gesture, start: Point, slop: number, isRepeat: boolean, hasMoved: boolean } | undefined} */
  let draft;
  /** @type {{ point: Point, time: number } | undefined} */
  let lastClick;
  const clickReach = () => Math.max(cellSize() / 2, SLOP.other);

  function cancel() {
    draft?.gesture.cancel?.();
    draft = undefined;
  }

  /** @returns {Pinch | undefined} */
  function pinch() {
    const [a, b] = pointers.values();
    if (!onPinch || !b || !(a.isOnCanvas || b.isOnCanvas)) return undefined;
    return { x: (a.point.x + b.point.x) / 2, y: (a.point.y + b.point.y) / 2, span: distance(a.point, b.point) || 1 };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const [start, isOnCanvas, earlier] = [pointOf(canvas, event), event.target === canvas, lastClick];
    cancel();
    lastClick = undefined;
    // A release that was never reported must not make this press a second finger.
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, { point: start, isOnCanvas });
    const gesture = isOnCanvas && event.isPrimary && begin(event);
    if (!gesture) return;

    canvas.setPointerCapture(event.pointerId);
    const slop = event.pointerType === "touch" ? SLOP.touch : SLOP.other;
    const reach = Math.max(slop, clickReach());
    const isRepeat =
      earlier !== undefined &&
      event.timeStamp - earlier.time < DOUBLE_CLICK_MS &&
      distance(start, earlier.point) < reach;
    draft = { gesture, start, slop: isRepeat ? reach : slop, isRepeat, hasMoved: false };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    const pointer = pointers.get(event.pointerId);
    if (!pointer) return;
    const before = pinch();
    pointer.point = pointOf(canvas, event);
    const now = pinch();
    if (before && now) onPinch?.(before, now);
    if (!draft) return;
    draft.hasMoved ||= distance(pointer.point, draft.start) >= draft.slop;
    if (draft.hasMoved) draft.gesture.drag?.(spotAt(pointer.point));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const end = pointers.get(event.pointerId)?.point;
    pointers.delete(event.pointerId);
    if (!draft || !end) return;
    if (event.type === "pointercancel") return cancel();

    const { gesture, start, isRepeat, hasMoved } = draft;
    draft = undefined;
    if (!hasMoved || distance(end, start) < clickReach()) lastClick = { point: start, time: event.timeStamp };
    if (hasMoved) gesture.drop?.(spotAt(end));
    else if (isRepeat) gesture.cancel?.();
    else gesture.tap?.();
  }

  listen(window, "pointerdown", press, { capture: true });
  listen(window, "pointermove", move);
  listen(window, "pointerup", release);
  listen(window, "pointercancel", release);
  listen(window, "keydown", (event) => {
    lastClick = undefined;
    if (event.key === "Escape") cancel();
  });
  // This comes just after `pointerdown`. A touch that the board does not take scrolls the page.
  listen(canvas, "touchstart", (event) => (draft?.gesture.drag || pinch()) && event.preventDefault(), {
    passive: false,
  });
  listen(canvas, "contextmenu", (event) => event.preventDefault());
}
