// Which part of the board a canvas shows: zoom, pan and fit.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Place, Size } from "../../model/board.js" */
/** @import { Frame, Point } from "../../render/frame.js" */
/** @import { Floor, Pose } from "../../render/scene.js" */
import { computed } from "@preact/signals-core";
import { centreOf, clamp, fitted, isInView, LARGEST_CELL, MARGIN, pointAt, RULER } from "../../render/frame.js";
import { stateFor } from "../../session/state-for.js";

export const ZOOM_STEP = 1.5;
/** A smaller cell is hard to hit, in CSS pixels. */
const SMALL_CELL = 24;
/** A revealed place is kept this share of the view away from its edges. */
const EDGE = 0.2;

/** @typedef {ReturnType<typeof createView>} View */

/**
 * @param {ReadonlySignal<Floor>} floor
 * @param {ReadonlySignal<Size>} surface The canvas's size in CSS pixels.
 */
export function createView(floor, surface) {
  const [height, width] = [computed(() => floor.value.board.height), computed(() => floor.value.board.width)];
  const ruler = computed(() => (floor.value.hidesRulers ? 0 : RULER));
  const size = computed(() => ({ height: height.value, width: width.value }));
  const whole = computed(() => fitted(size.value, surface.value.width, surface.value.height, ruler.value));
  const chosen = stateFor(size, () => ({ x: 0, y: 0, cell: 0 }));
  const isZoomed = computed(() => chosen.value.cell > whole.value.cell);
  /** @type {ReadonlySignal<Frame>} */
  const frame = computed(() => (isZoomed.value ? { ...whole.value, ...chosen.value } : whole.value));

  /** @type {(across: number, down: number) => void} */
  function panBy(across, down) {
    if (!isZoomed.peek()) return;
    const { x, y, cell, ...room } = frame.peek();
    /**
     * Stops at the board's edge. Zooming may have left a gap there, which can close but not widen.
     * @type {(at: number, by: number, cells: number, room: number) => number}
     */
    function moved(at, by, cells, room) {
      const limits = [at, Math.max(ruler.peek(), MARGIN), room - MARGIN - cells * cell];
      return clamp(at + by, Math.min(...limits), Math.max(...limits));
    }
    chosen.value = {
      x: moved(x, across, width.peek(), room.width),
      y: moved(y, down, height.peek(), room.height),
      cell,
    };
  }

  /**
   * Keeps the cell at `anchor` exactly where it is: by default, the one in the middle of the view.
   * @type {(factor: number, anchor?: Point) => void}
   */
  function zoom(factor, anchor) {
    const old = frame.peek();
    const wanted = anchor ?? { x: (old.width + old.ruler - MARGIN) / 2, y: (old.height + old.ruler - MARGIN) / 2 };
    // Zooming on the margin would push the board out of view.
    const x = clamp(wanted.x, old.x, old.x + old.cell * width.peek());
    const y = clamp(wanted.y, old.y, old.y + old.cell * height.peek());
    const cell = Math.min(old.cell * factor, LARGEST_CELL);
    chosen.value = { x: x - ((x - old.x) * cell) / old.cell, y: y - ((y - old.y) * cell) / old.cell, cell };
  }

  /** Pans just enough to keep a place away from the edges. @param {Pose} pose */
  function reveal(pose) {
    const { x, y } = centreOf(frame.peek(), pose);
    /** @type {(at: number, room: number) => number} */
    const shift = (at, room) => clamp(at, room * EDGE, room * (1 - EDGE)) - at;
    const [across, down] = [shift(x, frame.peek().width), shift(y, frame.peek().height)];
    if (across || down) panBy(across, down);
  }

  function fit() {
    chosen.value = { x: 0, y: 0, cell: 0 };
  }

  /** @param {Place} place */
  const shows = (place) => !isZoomed.peek() || isInView(frame.peek(), pointAt(frame.peek(), place));

  const hasSmallCells = computed(() => surface.value.width > 0 && whole.value.cell < SMALL_CELL);

  return { frame, isZoomed, hasSmallCells, shows, panBy, zoom, reveal, fit };
}
