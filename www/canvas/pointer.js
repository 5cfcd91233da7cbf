// Mouse, pen and touch on the board. One pointer makes a gesture; two zoom and pan.

/** @import { Gesture } from "./gestures.js" */
/** @import { View } from "./view.js" */
import { cellAt, pieceAt } from "../state/board.js";
import { board } from "../state/document.js";
import { isPanning, pointedCell, tab, tool } from "../state/interface.js";
import { editing, panning, playing } from "./gestures.js";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** @type {(canvas: HTMLCanvasElement, view: View) => void} */
export function listenToPointer(canvas, view) {
  /** @type {Map<number, number[]>} */
  const pressed = new Map();
  /** @type {Gesture | undefined} */
  let gesture;

  /** @param {MouseEvent} event */
  function pointOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @type {(button: number, point: number[]) => Gesture} */
  function gestureFor(button, point) {
    if (button === MIDDLE_BUTTON || isPanning.value) return panning(view, point);
    if (tab.value === "play") return playing(view, point);
    return editing(view, button === RIGHT_BUTTON ? "erase" : tool.value, point);
  }

  function pinch() {
    const [[x0, y0], [x1, y1]] = pressed.values();
    return { middle: [(x0 + x1) / 2, (y0 + y1) / 2], span: Math.hypot(x1 - x0, y1 - y0) || 1 };
  }

  /** @param {number[]} point */
  function pointAt(point) {
    const { row, column } = view.placeAt(point);
    const cell = cellAt(board.value, row, column);
    pointedCell.value = cell;
    const canGrab = tool.value === "obstacle" && cell !== undefined && pieceAt(board.value, cell) !== undefined;
    canvas.style.cursor = isPanning.value ? "move" : tab.value === "play" ? "pointer" : canGrab ? "grab" : "";
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    // The first finger of a pinch was no stroke after all.
    gesture?.cancel?.();
    gesture = pressed.size === 1 ? gestureFor(event.button, pointOf(event)) : undefined;
    pointAt(pointOf(event));
  });

  canvas.addEventListener("pointermove", (event) => {
    const point = pointOf(event);
    if (pressed.size > 1 && pressed.has(event.pointerId)) {
      const before = pinch();
      pressed.set(event.pointerId, point);
      const { middle, span } = pinch();
      view.zoom(span / before.span, [before.middle[0], before.middle[1]]);
      view.panBy(middle[0] - before.middle[0], middle[1] - before.middle[1]);
      return;
    }
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, point);
    gesture?.move?.(point);
    pointAt(point);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      const last = pressed.get(event.pointerId);
      pressed.delete(event.pointerId);
      if (last) gesture?.end?.(last);
      gesture = undefined;
    });
  }

  canvas.addEventListener("pointerleave", (event) => {
    // A finger cannot hover, so its last cell stays pointed at.
    if (event.pointerType !== "touch") pointedCell.value = undefined;
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const [x, y] = pointOf(event);
      if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) view.panBy(-event.deltaX, 0);
      // A touchpad's pinch arrives as small steps with Ctrl.
      else view.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / (event.ctrlKey ? 100 : 150)), [x, y]);
    },
    { passive: false },
  );
}
