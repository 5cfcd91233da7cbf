// The board being edited, and its history. Every change to the board goes through here.

/** @import { PackedBoard as Board } from "#core" */
/** @import { History, Source } from "../model/history.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { advanced, redone, startingAt, undone } from "../model/history.js";

/** @typedef {{ isNewDrawing?: boolean }} Edit One that replaces much of a drawing starts another, so that the first stays saved. */

/**
 * Changes that undo as one step, such as a stroke. Any other change ends the series.
 * @typedef {object} Series
 * @property {(board: Board) => void} change
 * @property {() => void} end
 * @property {() => void} revert Ends it as if it had never begun.
 * @property {() => boolean} isActive
 * @property {() => boolean} isEmpty Whether it has changed nothing so far.
 */

/**
 * @param {Board} first
 * @param {(edited: Board) => Board} mend Brings the rest of a board in line with an edit.
 */
export function createDocument(first, mend) {
  const history = signal(startingAt({ board: first, source: "elsewhere", drawing: {} }));
  const version = computed(() => history.value.present);
  const board = computed(() => version.value.board);
  const series = signal(/** @type {Series | undefined} */ (undefined));
  const opened = signal(first);

  /** @type {(next: History, within?: Series) => void} */
  function show(next, within) {
    batch(() => {
      history.value = next;
      series.value = within;
    });
  }

  /** @type {(before: History, next: Board, drawing?: object) => History} */
  const edited = (before, next, drawing = before.present.drawing) =>
    next === before.present.board ? before : advanced(before, { board: mend(next), source: "drawn", drawing });

  /** @param {Edit} [how] */
  function beginSeries({ isNewDrawing } = {}) {
    const [before, drawing] = [history.peek(), isNewDrawing ? {} : undefined];
    /** @param {() => History} next @param {boolean} goesOn */
    const step = (next, goesOn) => series.peek() === own && show(next(), goesOn ? own : undefined);
    /** @type {Series} */
    const own = {
      change: (next) => step(() => edited(before, next, drawing), true),
      end: () => step(() => history.peek(), false),
      revert: () => step(() => before, false),
      isActive: () => series.value === own,
      isEmpty: () => history.peek() === before,
    };
    series.value = own;
    return own;
  }

  return {
    board,
    version,
    /** The last board that was opened, as opposed to edited. */
    opened: computed(() => opened.value),
    isChanging: computed(() => series.value !== undefined),
    canUndo: computed(() => history.value.past.length > 0),
    canRedo: computed(() => history.value.future.length > 0),
    beginSeries,
    endSeries: () => series.peek()?.end(),
    /** A series under way is the step to undo, even if it has changed nothing yet. */
    undo: () => show(series.peek()?.isEmpty() ? history.peek() : undone(history.peek())),
    redo: () => show(redone(history.peek())),

    /** Makes one edit. @type {(next: Board, how?: Edit) => void} */
    change: (next, { isNewDrawing } = {}) => show(edited(history.peek(), next, isNewDrawing ? {} : undefined)),

    /** Replaces the board with another puzzle. @type {(next: Board, source: Source) => void} */
    open(next, source) {
      batch(() => {
        show(advanced(history.peek(), { board: next, source, drawing: {} }));
        opened.value = next;
      });
    },

    forgetHistory: () => show(startingAt(version.peek())),
  };
}
