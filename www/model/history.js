// Undo and redo, as a value.

/** @import { PackedBoard as Board } from "#core" */

export const MAX_STEPS = 1000;
export const MAX_CELLS = 100_000_000;

/**
 * Where a board came from: an example, a link or storage (`elsewhere`), a paste or a file (`pasted`), the generator
 * (`made`), or the user's own edit (`drawn`).
 * @typedef {"elsewhere" | "pasted" | "made" | "drawn"} Source
 */

/** @typedef {{ board: Board, source: Source, drawing: object }} Version The versions of one drawing share `drawing`, and are saved as one draft. */
/** @typedef {{ past: Version[], present: Version, future: Version[] }} History */

/** @type {(present: Version) => History} */
export const startingAt = (present) => ({ past: [], present, future: [] });

/** Forgets what could be redone, and the oldest steps past the limits. @type {(history: History, next: Version) => History} */
export function advanced({ past, present }, next) {
  const steps = [...past, present].slice(-MAX_STEPS);
  let cells = steps.reduce((sum, { board }) => sum + board.cells.length, 0);
  let first = 0;
  while (cells > MAX_CELLS) cells -= steps[first++].board.cells.length;
  return { past: steps.slice(first), present: next, future: [] };
}

/** @type {(history: History) => History} */
export function undone(history) {
  const { past, present, future } = history;
  const previous = past.at(-1);
  return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
}

/** @type {(history: History) => History} */
export function redone(history) {
  const { past, present, future } = history;
  const [next, ...later] = future;
  return next ? { past: [...past, present], present: next, future: later } : history;
}
