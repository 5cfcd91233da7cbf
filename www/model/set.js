// A set of puzzles. Sets are never changed in place.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */

export const MAX_PUZZLES = 100;
/** A short link can name a very large board, so the cells have a limit of their own. */
export const MAX_CELLS = 4_000_000;
export const MAX_NAME_LENGTH = 80;
export const MAX_NOTE_LENGTH = 300;

/** The id of the built-in set, "Learn to slide". */
export const LEARN = "learn";

/** @typedef {{ code: string, note?: string }} Puzzle A board's link code, and what the set's maker says about it. */
/** @typedef {{ name: string, puzzles: Puzzle[] }} PuzzleSet No board is in it twice. */

/** @param {string} code */
export const refusal = (code) => Object.assign(new Error(code), { code });

/**
 * Adds the boards that the set does not have yet. Throws, and adds none, if they do not all fit.
 * @template {PuzzleSet} S
 * @param {Engine["core"]} core
 * @param {S} set
 * @param {Iterable<{ board: Board, note?: string }>} added Taken one at a time, so that too many are refused before all are read.
 * @returns {S}
 */
export function withPuzzles(core, set, added) {
  const puzzles = [...set.puzzles];
  let cells = puzzles.reduce((sum, { code }) => sum + core.boardOfCode(code).cells.length, 0);
  for (const { board, note } of added) {
    // A set holds plain boards.
    const code = core.codeOf({ ...board, attachment: undefined });
    const isNew = !puzzles.some((puzzle) => puzzle.code === code);
    if (isNew) puzzles.push({ code, ...(note && { note: note.slice(0, MAX_NOTE_LENGTH) }) });
    cells += board.cells.length;
    if (puzzles.length > MAX_PUZZLES || cells > MAX_CELLS) throw refusal("set-too-large");
  }
  return { ...set, puzzles };
}

/** @type {<S extends PuzzleSet>(core: Engine["core"], set: S, boards: Board[]) => S} */
export const withBoards = (core, set, boards) =>
  withPuzzles(
    core,
    set,
    boards.map((board) => ({ board })),
  );

/** @type {<S extends PuzzleSet>(set: S, from: number, to: number) => S} */
export const withMoved = (set, from, to) => ({
  ...set,
  puzzles: set.puzzles.toSpliced(from, 1).toSpliced(to, 0, set.puzzles[from]),
});

/** @type {<S extends PuzzleSet>(set: S, index: number, note: string) => S} */
export const withNote = (set, index, note) => ({
  ...set,
  puzzles: set.puzzles.with(index, { code: set.puzzles[index].code, ...(note && { note }) }),
});

/** @type {(set: PuzzleSet) => string[]} */
export const codesOf = (set) => set.puzzles.map(({ code }) => code);

/** @type {(set: PuzzleSet) => string} */
const contentOf = ({ name, puzzles }) => JSON.stringify([name, puzzles.map(({ code, note }) => [code, note ?? ""])]);

/** @type {(a: PuzzleSet, b: PuzzleSet) => boolean} */
export const isSameSet = (a, b) => contentOf(a) === contentOf(b);
