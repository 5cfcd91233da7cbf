// How a player has done at one puzzle.

/**
 * @typedef {object} Progress
 * @property {number} [moves] The fewest in which they have solved it.
 * @property {number} [best] The fewest possible, once it is solved and that is proved.
 * @property {number} [hints]
 * @property {boolean} [wasShown] They have seen the answer.
 * @property {boolean} [hasNoRoute] They have been told that it cannot be solved.
 */

/** @type {(progress: Progress) => boolean} */
export const isSolved = ({ moves }) => moves !== undefined;

/** @type {(progress: Progress) => boolean} */
export const isPerfect = (progress) => isSolved(progress) && progress.moves === progress.best;

/** Whether there is nothing left to do. @type {(progress: Progress) => boolean} */
export const isDone = (progress) => isSolved(progress) || progress.hasNoRoute === true;

/** @type {(progress: Progress) => boolean} */
export const isStarted = (progress) => isDone(progress) || Boolean(progress.hints || progress.wasShown);

/**
 * The progress after more play. Nothing is ever taken off it, and once the puzzle is solved in the fewest moves
 * nothing is added: looking at the answer is then free.
 * @type {(before: Progress, more: Progress) => Progress}
 */
export function combined(before, { moves = Infinity, best = before.best, hints = 0, wasShown, hasNoRoute }) {
  if (isPerfect(before)) return before;
  if (before.hasNoRoute || hasNoRoute) return { hasNoRoute: true };
  const fewest = Math.min(before.moves ?? Infinity, moves);
  const mostHints = Math.max(before.hints ?? 0, hints);
  return {
    ...(fewest < Infinity && { moves: fewest }),
    ...(fewest < Infinity && best !== undefined && { best }),
    ...(mostHints > 0 && { hints: mostHints }),
    ...((before.wasShown || wasShown) && { wasShown: true }),
  };
}
