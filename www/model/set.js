// A set of puzzles, and how its player has done. Sets are never changed in place.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */

export const MAX_PUZZLES = 100;
/** A short link can name a very large board, so the cells have a limit of their own. */
export const MAX_CELLS = 4_000_000;
export const MAX_NAME_LENGTH = 80;

/**
 * @typedef {object} Puzzle
 * @property {string} code The board's link code.
 * @property {string} [note] From whoever made the set.
 * @property {number} [moves] The fewest in which the player has solved it.
 * @property {number} [best] The fewest possible, once it is solved and that is proved.
 * @property {number} [hints]
 * @property {boolean} [wasShown] The player has seen the answer.
 */

/**
 * @typedef {object} PuzzleSet
 * @property {string} id
 * @property {string} name
 * @property {Puzzle[]} puzzles No board is in it twice.
 * @property {boolean} [isReceived] It came in a link or a file, so even Edit keeps its answers hidden.
 */

/**
 * A set as it was stored, unless that is damaged.
 * @type {(id: unknown, stored: Record<string, unknown> | null | undefined) => PuzzleSet | undefined}
 */
export function storedSet(id, stored) {
  const { name, puzzles, isReceived } = stored ?? {};
  const isSound =
    typeof id === "string" && typeof name === "string" && Array.isArray(puzzles) && puzzles.every(isPuzzle);
  return isSound ? { id, name, puzzles, ...(isReceived === true && { isReceived }) } : undefined;
}

/** @type {(value: Record<string, unknown> | null) => value is Puzzle} */
function isPuzzle(value) {
  const { code, moves, best, hints } = value ?? {};
  return typeof code === "string" && [moves, best, hints].every((count = 0) => Number.isInteger(count));
}

/** @param {string} code */
export const refusal = (code) => Object.assign(new Error(code), { code });

/**
 * Adds the boards that the set does not have yet. Throws, and adds none, if they do not all fit.
 * @param {Engine["core"]} core
 * @param {PuzzleSet} set
 * @param {Iterable<Board>} boards Taken one at a time, so that too many are refused before all are read.
 * @returns {PuzzleSet}
 */
export function withBoards(core, set, boards) {
  const puzzles = [...set.puzzles];
  let cells = puzzles.reduce((sum, { code }) => sum + core.boardOfCode(code).cells.length, 0);
  for (const { table, ...board } of boards) {
    // A round of the board game comes in as the puzzle that it poses.
    const code = core.codeOf(board);
    const isNew = !puzzles.some((puzzle) => puzzle.code === code);
    if (isNew) puzzles.push({ code });
    cells += board.cells.length;
    if (puzzles.length > MAX_PUZZLES || cells > MAX_CELLS) throw refusal("set-too-large");
  }
  return { ...set, puzzles };
}

/** @type {(set: PuzzleSet, from: number, to: number) => PuzzleSet} */
export const withMoved = (set, from, to) => ({
  ...set,
  puzzles: set.puzzles.toSpliced(from, 1).toSpliced(to, 0, set.puzzles[from]),
});

/** @type {(set: PuzzleSet, index: number) => PuzzleSet} */
export const without = (set, index) => ({ ...set, puzzles: set.puzzles.toSpliced(index, 1) });

/** @type {(set: PuzzleSet) => PuzzleSet} */
export const withoutProgress = (set) => ({ ...set, puzzles: set.puzzles.map(({ code }) => ({ code })) });

/** @type {(set: PuzzleSet) => string[]} */
export const codesOf = (set) => set.puzzles.map(({ code }) => code);

/** @type {(puzzle: Puzzle) => boolean} */
export const isSolved = ({ moves }) => moves !== undefined;

/** @type {(puzzle: Puzzle) => boolean} */
export const isPerfect = (puzzle) => isSolved(puzzle) && puzzle.moves === puzzle.best;

/** @type {(puzzle: Puzzle) => boolean} */
export const isStarted = (puzzle) => isSolved(puzzle) || Boolean(puzzle.hints || puzzle.wasShown);

/**
 * A puzzle's record after more play. Nothing is ever taken off it, and once the puzzle is solved in the
 * fewest moves nothing is added: looking at the answer is then free.
 * @type {(puzzle: Puzzle, play: Omit<Puzzle, "code">) => Puzzle}
 */
export function recorded(puzzle, { moves = Infinity, best = puzzle.best, hints = 0, wasShown = false }) {
  if (isPerfect(puzzle)) return puzzle;
  const fewest = Math.min(puzzle.moves ?? Infinity, moves);
  const mostHints = Math.max(puzzle.hints ?? 0, hints);
  return {
    code: puzzle.code,
    ...(fewest < Infinity && { moves: fewest, best }),
    ...(mostHints > 0 && { hints: mostHints }),
    ...((puzzle.wasShown || wasShown) && { wasShown: true }),
  };
}
