// How a player has done, in words.

/** @import { Progress } from "../../model/progress.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { Store } from "../../store/store.js" */
/** @import { Words } from "../../text/grammar.js" */
import { isPerfect, isSolved, isStarted } from "../../model/progress.js";
import * as SETS from "./text.js";

/** @type {(words: Words, set: PuzzleSet) => string} */
export const nameOf = (words, set) => set.name.trim() || words(SETS)().unnamed;

/** The progress at each of a set's puzzles. @type {(store: Store, set: PuzzleSet) => Progress[]} */
export const progressIn = (store, set) => set.puzzles.map(({ code }) => store.progress.of(code));

/** @type {(words: Words, all: Progress[]) => string} */
export const describeProgress = (words, all) => words(SETS)().solvedOf(all.filter(isSolved).length, all.length);

/** For example, "9 moves (best 7), 1 hint". @type {(words: Words, progress: Progress) => string} */
export function describePlay(words, { moves, best, hints = 0, wasShown, hasNoRoute }) {
  const text = words(SETS)();
  if (hasNoRoute) return text.noRoute;
  const parts = [
    moves === undefined ? text.notSolved : text.movesAgainst(moves, best),
    hints > 0 && text.hints(hints),
    wasShown && text.answerSeen,
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * The text to copy: the totals, then a line for each puzzle that took extra moves or help.
 * @type {(words: Words, set: PuzzleSet, all: Progress[]) => string}
 */
export function describeResult(words, set, all) {
  const text = words(SETS)();
  const solved = all.filter(isSolved);
  /** @type {(some: Progress[], figure: "moves" | "best" | "hints") => number} */
  const total = (some, figure) => some.reduce((sum, progress) => sum + (progress[figure] ?? 0), 0);
  const isBestKnown = solved.every(({ best }) => best !== undefined);
  const moves = text.movesAgainst(total(solved, "moves"), isBestKnown ? total(solved, "best") : undefined);

  const remarks = all.flatMap((progress, index) => {
    const isFlawless = isPerfect(progress) && !progress.hints && !progress.wasShown;
    return isFlawless || !isStarted(progress) ? [] : `${text.puzzle(index + 1)}: ${describePlay(words, progress)}`;
  });
  return [
    `${nameOf(words, set)}: ${describeProgress(words, all)}`,
    ...(solved.length > 0 ? [`${moves}, ${text.hints(total(all, "hints"))}`] : []),
    ...remarks,
  ].join("\n");
}
