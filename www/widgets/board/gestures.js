// Decides what a pointer does: it moves the view, or else it is the mode's. Only the board's floor is under a press.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Point } from "../../render/frame.js" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { BoardInput, Gesture, Spot } from "./input.js" */
/** @import { Pinch } from "./pointer.js" */
/** @import { View } from "./view.js" */
import { cellAt } from "../../model/board.js";
import { clamp, isInView, placeAt } from "../../render/frame.js";
import { pieceAtPoint } from "../../render/pads.js";
import { listen } from "../dom.js";
import { listenToPointer, pointOf } from "./pointer.js";

const [MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2];
/** One notch of a wheel may report a hundred pixels or more; it counts as this many. */
const WHEEL_NOTCH = 30;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {object} needs
 * @param {ReadonlySignal<Scene>} needs.scene
 * @param {View} needs.view
 * @param {() => BoardInput} needs.input
 * @param {ReadonlySignal<boolean>} needs.isPanning Whether a drag moves the view instead.
 * @param {boolean} needs.canZoom
 * @param {() => void} needs.onTaken The user has taken hold of the view or the board.
 */
export function listenToGestures(canvas, { scene, view, input, isPanning, canZoom, onTaken }) {
  /** @type {(point: Point) => Spot} */
  function spotAt(point) {
    const [frame, { board }] = [view.frame.peek(), scene.peek().floor];
    const place = placeAt(frame, point);
    // Fitted, a ruler hides nothing, and a pad on the edge may stick out into it.
    if (view.isZoomed.peek() && !isInView(frame, point)) return { point, place };
    return { point, place, cell: cellAt(board, place.row, place.column), piece: pieceAtPoint(board, frame, point) };
  }

  /** Drags the view. A tap centres it instead, for those who cannot drag. @type {(start: Point, centres: boolean) => Gesture} */
  function panning(start, centres) {
    let last = start;
    return {
      drag({ point }) {
        view.panBy(point.x - last.x, point.y - last.y);
        last = point;
      },
      tap() {
        const { width, height } = view.frame.peek();
        if (centres) view.panBy(width / 2 - start.x, height / 2 - start.y);
      },
    };
  }

  /** @type {(event: PointerEvent) => Gesture | undefined} */
  function begin(event) {
    const { button, pointerType } = event;
    const spot = spotAt(pointOf(canvas, event));
    // A mouse's back and forward buttons are no strokes.
    if (button > RIGHT_BUTTON || (spot.cell === undefined && spot.piece === undefined)) return undefined;
    onTaken();
    if (button === MIDDLE_BUTTON || isPanning.peek()) return panning(spot.point, button === MAIN_BUTTON);
    hover(event);
    const isTouch = pointerType === "touch";
    return input().press?.({ ...spot, isTouch, isSecondary: button === RIGHT_BUTTON, isInView: view.shows });
  }

  /** @param {MouseEvent} [event] */
  function hover(event) {
    const cursor = input().hover?.(event && spotAt(pointOf(canvas, event)));
    canvas.style.cursor = isPanning.peek() ? "move" : (cursor ?? "");
  }

  /** @type {(before: Pinch, now: Pinch) => void} */
  function onPinch(before, now) {
    onTaken();
    hover();
    view.zoom(now.span / before.span, before);
    view.panBy(now.x - before.x, now.y - before.y);
  }

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // Moving the board under a stroke would draw a line that nobody made.
    if (event.buttons) return;
    onTaken();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) view.panBy(-event.deltaX, 0);
    else {
      const turned = clamp(event.deltaY, -WHEEL_NOTCH, WHEEL_NOTCH);
      // A touchpad's pinch arrives as small steps with Ctrl.
      view.zoom(Math.exp(-turned / (event.ctrlKey ? 100 : 150)), pointOf(canvas, event));
    }
    hover(event);
  }

  listenToPointer(canvas, { begin, spotAt, cellSize: () => view.frame.peek().cell, ...(canZoom && { onPinch }) });
  if (canZoom) listen(canvas, "wheel", onWheel, { passive: false });
  listen(canvas, "pointermove", hover);
  // A finger cannot hover, so its last cell stays pointed at, unless it went on to scroll the page.
  listen(canvas, "pointerleave", (event) => event.pointerType === "touch" || hover());
  listen(canvas, "pointercancel", () => hover());
}
