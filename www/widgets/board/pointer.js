// Mouse, pen and touch on the board. One pointer makes a gesture; two fingers, the wheel and the middle button move the view.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Point } from "../../render/frame.js" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { BoardInput, Gesture, Spot } from "./input.js" */
/** @import { View } from "./view.js" */
import { cellAt } from "../../model/board.js";
import { isInView, placeAt } from "../../render/frame.js";
import { pieceAtPoint } from "../../render/pads.js";
import { listen } from "../dom.js";

const [MAIN_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON] = [0, 1, 2];
/** A press that travels fewer pixels than this is a tap. */
const SLOP = { touch: 10, other: 4 };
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
 * @param {() => void} needs.onViewMoved
 */
export function listenToPointer(canvas, { scene, view, input, isPanning, canZoom, onViewMoved }) {
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {{ gesture: Gesture, start: Point, slop: number, hasMoved: boolean } | undefined} */
  let active;

  /** @type {(event: MouseEvent) => Point} */
  function pointOf(event) {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @type {(point: Point) => Spot} */
  function spotAt(point) {
    const frame = view.frame.peek();
    const place = placeAt(frame, point);
    // Fitted, a ruler hides nothing, and a piece on the edge may stick out into it.
    if (view.isZoomed.peek() && !isInView(frame, point)) return { point, place };
    const cell = cellAt(scene.peek().floor.board, place.row, place.column);
    return { point, place, cell, piece: pieceAtPoint(scene.peek().floor.board, frame, point) };
  }

  /** Drags the view. A tap centres it instead, for those who cannot drag. @type {(start: Point, centres: boolean) => Gesture} */
  function panning(start, centres) {
    let last = start;
    onViewMoved();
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
  function gestureFor(event) {
    const point = pointOf(event);
    if (event.button === MIDDLE_BUTTON || isPanning.peek()) return panning(point, event.button === MAIN_BUTTON);
    // A mouse's back and forward buttons are no strokes, and nor is a press on the row numbers.
    if (event.button > RIGHT_BUTTON || (view.isZoomed.peek() && !isInView(view.frame.peek(), point))) return undefined;
    return input().press?.({
      ...spotAt(point),
      isTouch: event.pointerType === "touch",
      isSecondary: event.button === RIGHT_BUTTON,
      isInView: view.shows,
    });
  }

  /** @param {Point} [point] */
  function hover(point) {
    const cursor = input().hover?.(point && spotAt(point));
    canvas.style.cursor = isPanning.peek() ? "move" : (cursor ?? "");
  }

  function pinch() {
    const [a, b] = pressed.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(b.x - a.x, b.y - a.y) || 1 };
  }

  listen(canvas, "pointerdown", (event) => {
    // A release that was never reported must not make this press a second finger.
    if (event.isPrimary) pressed.clear();
    canvas.setPointerCapture(event.pointerId);
    const start = pointOf(event);
    pressed.set(event.pointerId, start);
    active?.gesture.cancel?.();
    const gesture = pressed.size === 1 ? gestureFor(event) : undefined;
    active = gesture && {
      gesture,
      start,
      slop: event.pointerType === "touch" ? SLOP.touch : SLOP.other,
      hasMoved: false,
    };
    hover(pressed.size === 1 ? start : undefined);
  });

  listen(canvas, "pointermove", (event) => {
    const point = pointOf(event);
    if (pressed.size > 1) {
      if (!canZoom || !pressed.has(event.pointerId)) return;
      const before = pinch();
      pressed.set(event.pointerId, point);
      const now = pinch();
      onViewMoved();
      view.zoom(now.span / before.span, before);
      view.panBy(now.x - before.x, now.y - before.y);
      return;
    }
    if (pressed.has(event.pointerId)) pressed.set(event.pointerId, point);
    if (active) {
      active.hasMoved ||= Math.hypot(point.x - active.start.x, point.y - active.start.y) >= active.slop;
      if (active.hasMoved) active.gesture.drag?.(spotAt(point));
    }
    hover(point);
  });

  /** @param {PointerEvent} event */
  function release(event) {
    const [last, ended] = [pressed.get(event.pointerId), active];
    pressed.delete(event.pointerId);
    active = undefined;
    if (!ended || !last) return;
    if (event.type === "pointercancel") ended.gesture.cancel?.();
    else if (ended.hasMoved) ended.gesture.drop?.(spotAt(last));
    else ended.gesture.tap?.();
  }
  listen(canvas, "pointerup", release);
  listen(canvas, "pointercancel", release);

  // A finger cannot hover, so its last cell stays pointed at.
  listen(canvas, "pointerleave", (event) => event.pointerType === "touch" || hover());
  listen(canvas, "contextmenu", (event) => event.preventDefault());

  /** @param {WheelEvent} event */
  function onWheel(event) {
    event.preventDefault();
    // Moving the board under a stroke would draw a line that nobody made.
    if (active) return;
    onViewMoved();
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) view.panBy(-event.deltaX, 0);
    else {
      const turned = Math.max(-WHEEL_NOTCH, Math.min(WHEEL_NOTCH, event.deltaY));
      // A touchpad's pinch arrives as small steps with Ctrl.
      view.zoom(Math.exp(-turned / (event.ctrlKey ? 100 : 150)), pointOf(event));
    }
    hover(pointOf(event));
  }
  if (canZoom) listen(canvas, "wheel", onWheel, { passive: false });
}
