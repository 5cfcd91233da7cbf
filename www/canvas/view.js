// Which part of the board a canvas shows: zoom, pan and fit.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Size } from "../state/board.js" */
/** @import { Frame, Pose } from "./scene.js" */
import { computed, signal } from "@preact/signals-core";
import { RULER } from "./draw-actors.js";

const LARGEST_CELL = 150;
const MARGIN = 10;

/** @typedef {ReturnType<typeof createView>} View */

/**
 * The frame that shows the whole board, as large as fits.
 * @type {(size: Size, width: number, height: number) => Frame}
 */
export function fitted(size, width, height) {
  const [across, down] = [width - RULER - MARGIN, height - RULER - MARGIN];
  const most = Math.max(0.01, Math.min(across / size.width, down / size.height, LARGEST_CELL));
  const cell = most >= 12 ? Math.floor(most) : most;
  const [x, y] = [across - cell * size.width, down - cell * size.height].map((spare) => Math.round(RULER + spare / 2));
  return { x, y, cell, width, height };
}

/**
 * @param {ReadonlySignal<Size>} board
 * @param {ReadonlySignal<Size>} surface The canvas's size in CSS pixels.
 */
export function createView(board, surface) {
  const shape = computed(() => `${board.value.height}×${board.value.width}`);
  const whole = computed(() => shape.value && fitted(board.peek(), surface.value.width, surface.value.height));
  const fit = () => /** @type {Frame} */ (whole.value);
  const chosen = signal({ shape: "", x: 0, y: 0, cell: 0 });
  const isZoomed = computed(() => chosen.value.shape === shape.value && chosen.value.cell > fit().cell);

  const frame = computed(() => {
    if (!isZoomed.value) return fit();
    const { x, y, cell } = chosen.value;
    const { width, height } = fit();
    /** Centres a side that fits, and keeps the view on one that does not. @type {(at: number, cells: number, room: number) => number} */
    function within(at, cells, room) {
      const spare = room - RULER - MARGIN - cells * cell;
      return Math.round(spare > 0 ? RULER + spare / 2 : Math.min(RULER, Math.max(RULER + spare, at)));
    }
    return { x: within(x, board.peek().width, width), y: within(y, board.peek().height, height), cell, width, height };
  });

  /** @type {(x: number, y: number, cell?: number) => void} */
  function moveTo(x, y, cell = frame.peek().cell) {
    chosen.value = { shape: shape.peek(), x, y, cell };
  }

  return {
    frame,
    isZoomed,
    fit: () => moveTo(0, 0, 0),
    /** @type {(x: number, y: number) => void} */
    panBy: (x, y) => moveTo(frame.peek().x + x, frame.peek().y + y),
    /** Keeps the point `[x, y]` of the canvas still: by default, the middle of the board's area. @param {number} factor */
    zoom(factor, [x, y] = [frame.peek().width, frame.peek().height].map((side) => (side + RULER - MARGIN) / 2)) {
      const old = frame.peek();
      const cell = Math.min(old.cell * factor, LARGEST_CELL);
      moveTo(x - ((x - old.x) * cell) / old.cell, y - ((y - old.y) * cell) / old.cell, cell);
    },
    /** Pans just enough to keep a place away from the edges. @param {Pose} pose */
    reveal({ row, column }) {
      const { x, y, cell, width, height } = frame.peek();
      /** @type {(at: number, room: number) => number} */
      const shift = (at, room) => Math.min(Math.max(at, room * 0.2), room * 0.8) - at;
      const [across, down] = [shift(x + (column + 0.5) * cell, width), shift(y + (row + 0.5) * cell, height)];
      if (isZoomed.peek() && (across || down)) moveTo(x + across, y + down);
    },
    /** The place on the board at a point of the canvas, in fractions of a cell. @param {number[]} point @returns {Pose} */
    placeAt([x, y]) {
      const { x: left, y: top, cell } = frame.peek();
      return { row: (y - top) / cell, column: (x - left) / cell };
    },
  };
}
