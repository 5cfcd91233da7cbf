// How a player has done, in words.

import { isPerfect, isSolved, isStarted } from "../../model/set.js";
/** @import { Words } from "../../text/grammar.js" */
/** @import { Puzzle, PuzzleSet } from "../../model/set.js" */
import * as SETS from "../../text/sets.js";

/** @type {(words: Words, set: PuzzleSet) => string} */
export const nameOf = (words, set) => set.name.trim() || words(SETS)().unnamed;

/** @type {(words: Words, set: PuzzleSet) => string} */
export const describeProgress = (words, { puzzles }) =>
  words(SETS)().solvedOf(puzzles.filter(isSolved).length, puzzles.length);

/** For example, "9 moves (best 7), 1 hint". @type {(words: Words, puzzle: Omit<Puzzle, "code">) => string} */
export function describePlay(words, { moves, best, hints = 0, wasShown }) {
  const text = words(SETS)();
  const parts = [
    moves === undefined ? text.notSolved : text.movesAgainst(moves, best),
    hints > 0 && text.hints(hints),
    wasShown && text.answerSeen,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The text to copy: the totals, then a line for each puzzle that took extra moves or help.
 * @type {(words: Words, set: PuzzleSet) => string}
 */
export function describeResult(words, set) {
  const text = words(SETS)();
  const solved = set.puzzles.filter(isSolved);
  /** @type {(puzzles: Puzzle[], figure: "moves" | "best" | "hints") => number} */
  const total = (puzzles, figure) => puzzles.reduce((sum, puzzle) => sum + (puzzle[figure] ?? 0), 0);
  const isBestKnown = solved.every(({ best }) => best !== undefined);
  const moves = text.movesAgainst(total(solved, "moves"), isBestKnown ? total(solved, "best") : undefined);

  const notes = set.puzzles.flatMap((puzzle, index) => {
    const isFlawless = isPerfect(puzzle) && !puzzle.hints && !puzzle.wasShown;
    return isFlawless || !isStarted(puzzle) ? [] : `${text.puzzle(index + 1)}: ${describePlay(words, puzzle)}`;
  });
  return [
    `${nameOf(words, set)}: ${describeProgress(words, set)}`,
    ...(solved.length > 0 ? [`${moves}, ${text.hints(total(set.puzzles, "hints"))}`] : []),
    ...notes,
  ].join("\n");
}
