// The board being edited, and its history. Every change to the board goes through here.

/** @import { PackedBoard as Board } from "#core" */
/** @import { History, Lineage, Source } from "../model/history.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { advanced, redone, startingAt, undone } from "../model/history.js";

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
  const history = signal(startingAt({ board: first, lineage: { source: "elsewhere" }, isEdited: false }));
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

  /** @type {(before: History, next: Board, lineage?: Lineage) => History} */
  function edited(before, next, lineage) {
    const { present } = before;
    if (next === present.board) return before;
    const isEdited = !lineage || lineage.source === "drawn";
    return advanced(before, { board: mend(next), lineage: lineage ?? present.lineage, isEdited });
  }

  /** @param {Source} [source] Starts another line of edits, so that the board before it stays saved. */
  function beginSeries(source) {
    const [before, lineage] = [history.peek(), source && { source }];
    /** @param {() => History} next @param {boolean} goesOn */
    const step = (next, goesOn) => series.peek() === own && show(next(), goesOn ? own : undefined);
    /** @type {Series} */
    const own = {
      change: (next) => step(() => edited(before, next, lineage), true),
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

    /** Makes one edit. With a `source`, it starts another line of edits. @type {(next: Board, source?: Source) => void} */
    change: (next, source) => show(edited(history.peek(), next, source && { source })),

    /** Replaces the board with another puzzle. @type {(next: Board, source: Source) => void} */
    open(next, source) {
      batch(() => {
        show(advanced(history.peek(), { board: next, lineage: { source }, isEdited: source === "drawn" }));
        opened.value = next;
      });
    },

    forgetHistory: () => show(startingAt(version.peek())),
  };
}
