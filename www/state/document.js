// The board being edited, and its history. Every change to the board goes through here.

/** @import { PackedBoard as Board } from "#core" */
import { batch, signal } from "@preact/signals-core";
import { blank } from "./board.js";

const MAX_STEPS = 1000;
const MAX_HISTORY_CELLS = 100_000_000;

export const board = signal(blank({ height: 1, width: 2 }));
export const history = signal({ past: /** @type {Board[]} */ ([]), future: /** @type {Board[]} */ ([]) });
/** The last board that was opened as another puzzle. */
export const opened = signal(board.value);
/** The series of changes under way, such as a stroke. */
export const activeSeries = signal(/** @type {object | undefined} */ (undefined));

/**
 * A line of edits, which is saved as one draft. Whatever replaces a drawing starts another.
 * @typedef {{ untouched?: Board }} Work `untouched` is a start that need not be saved, such as an example.
 */

/** @type {WeakMap<Board, Work>} */
const works = new WeakMap();
export const currentWork = () => works.get(board.peek()) ?? {};

/**
 * Makes one change that can be undone, and ends any series.
 * @param {Board} next
 * @param {Work} [work]
 */
export function change(next, work = currentWork()) {
  if (next === board.peek()) return;
  works.set(next, work);
  const past = [...history.peek().past, board.peek()];
  let cells = 0;
  const tooOld = past.findLastIndex((kept, i) => {
    cells += kept.cells.length;
    return cells > MAX_HISTORY_CELLS || past.length - i > MAX_STEPS;
  });
  show(next, { past: past.slice(tooOld + 1), future: [] });
}

/** @type {(next: Board, steps: typeof history.value) => void} */
function show(next, steps) {
  batch(() => {
    activeSeries.value = undefined;
    history.value = steps;
    board.value = next;
  });
}

/**
 * Starts a series of changes that undo as one step. Any other change ends it.
 * @param {Work} [work]
 */
export function beginSeries(work) {
  const before = { board: board.peek(), history: history.peek() };
  const series = {
    isActive: () => activeSeries.value === series,
    /** @param {Board} next */
    change(next) {
      if (!series.isActive()) return;
      batch(() => {
        show(before.board, before.history);
        change(next, work);
        activeSeries.value = series;
      });
    },
    end() {
      if (series.isActive()) activeSeries.value = undefined;
    },
    revert() {
      if (series.isActive()) show(before.board, before.history);
    },
  };
  activeSeries.value = series;
  return series;
}

/**
 * Replaces the board with another puzzle.
 * @param {Board} next
 * @param {{ isWork: boolean }} kind Whether it exists nowhere else, and so is saved at once.
 */
export function open(next, { isWork }) {
  batch(() => {
    change(next, isWork ? {} : { untouched: next });
    opened.value = next;
  });
}

export function undo() {
  const { past, future } = history.peek();
  if (past.length > 0) show(past[past.length - 1], { past: past.slice(0, -1), future: [board.peek(), ...future] });
}

export function redo() {
  const { past, future } = history.peek();
  if (future.length > 0) show(future[0], { past: [...past, board.peek()], future: future.slice(1) });
}
