// The one cell that is pointed at: by the pointer, by the keyboard, or from a list beside the board.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Scene } from "../../render/scene.js" */
import { computed, signal } from "@preact/signals-core";
import { cellAt, placeOf } from "../../model/board.js";
import { stateFor } from "../../session/state-for.js";

/** @typedef {ReturnType<typeof createCursor>} Cursor */
/** @typedef {"pointer" | "keys" | "list"} Mover */

/** @param {ReadonlySignal<Board>} board */
export function createCursor(board) {
  /** A row and a column rather than a cell, so that it stays put when the board is resized. */
  const state = signal(/** @type {{ place: [number, number], by?: Mover } | undefined} */ (undefined));
  const cell = computed(() => (state.value?.by ? cellAt(board.value, ...state.value.place) : undefined));
  /** A new object each time that the keys or a list point, so a zoomed view goes there. The pointer is in view anyway. */
  const attention = signal(/** @type {Scene["attention"]} */ (undefined));

  /** The cell where the edit that made this board ended. */
  const edited = stateFor(board, () => /** @type {number | undefined} */ (undefined));

  /** @type {(pointed: number, by: Mover) => void} */
  function pointAt(pointed, by) {
    if (by === "pointer" && pointed === cell.peek() && state.peek()?.by === by) return;
    state.value = { place: placeOf(board.peek(), pointed), by };
    if (by !== "pointer") attention.value = { cell: pointed };
  }

  /** The cell so many rows and columns from where the cursor is or last was, kept on the board. It starts on R. */
  function cellNear(rows = 0, columns = 0) {
    const { height, width, robots } = board.peek();
    const [row, column] = state.peek()?.place ?? placeOf(board.peek(), robots[0]);
    /** @type {(at: number, by: number, side: number) => number} */
    const within = (at, by, side) => Math.max(0, Math.min(side - 1, Math.min(at, side - 1) + by));
    return within(row, rows, height) * width + within(column, columns, width);
  }

  return {
    cell,
    edited,
    pointAt,
    lastCell: () => cellNear(),
    isFromKeys: () => state.peek()?.by === "keys" && cell.peek() !== undefined,
    /** @type {(rows: number, columns: number) => void} */
    moveBy: (rows, columns) => pointAt(cellNear(rows, columns), "keys"),
    hide() {
      const last = state.peek();
      state.value = last && { place: last.place };
    },
    /** @type {(scene: Scene) => Scene} */
    addTo(scene) {
      if (cell.value === undefined) return { ...scene, edited: edited.value };
      return {
        ...scene,
        edited: edited.value,
        outlines: [...scene.outlines, { cell: cell.value, tone: "ink" }],
        attention: attention.value?.cell === cell.value ? attention.value : undefined,
      };
    },
  };
}
