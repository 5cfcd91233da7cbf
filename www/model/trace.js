// Reads a recorded search: what its queue or stack, and its table, hold after any step.

/** @import { Direction, Move, PackedBoard as Board, Recording, StepKind } from "#core" */
import { DIRECTIONS } from "./route.js";

/** @typedef {{ kind: StepKind, from: number, to: number, direction?: Direction, moves: number }} Step */

/** @type {(recording: Recording) => number} */
export const stepCount = (recording) => recording.kinds.length;

/** @type {(recording: Recording, index: number) => Step} */
export const stepOf = ({ kinds, kindNames, from, to, directions, moves }, index) => ({
  kind: kindNames[kinds[index]],
  from: from[index],
  to: to[index],
  direction: DIRECTIONS[directions[index]],
  moves: moves[index],
});

/** The slide that a step makes, if it moves at all. @type {(step: Step) => Move | undefined} */
export const slideOf = ({ from, to, direction }) =>
  direction && from !== to ? { robot: 0, direction, from, to } : undefined;

/**
 * @param {Recording} recording
 * @param {Board} board
 * @param {number} count The steps done.
 */
export function replay(recording, board, count) {
  const isBreadthFirst = stepOf(recording, 0).kind === "take";
  const moves = new Int32Array(board.cells.length).fill(-1);
  const parents = moves.slice();
  moves[board.robots[0]] = 0;
  const arrivals = [board.robots[0]];
  let oldest = 0;
  for (let index = 0; index < count; index++) {
    const step = stepOf(recording, index);
    if (step.kind === "back") arrivals.pop();
    else if (step.kind === "take") oldest++;
    else if (step.kind === "new" || step.kind === "better" || step.kind === "equal") {
      moves[step.to] = step.moves;
      parents[step.to] = step.from;
      if (isBreadthFirst || step.to !== board.goal) arrivals.push(step.to);
    }
  }
  const waiting = arrivals.slice(oldest);
  return { moves, parents, waiting, step: count > 0 ? stepOf(recording, count - 1) : undefined };
}

/**
 * The step counts at which a whole depth of a breadth-first search is done.
 * @param {Recording} recording
 */
export function depthEnds(recording) {
  const ends = [];
  for (let index = 0; index < stepCount(recording); index++) {
    const { kind, moves } = stepOf(recording, index);
    if (kind === "take" && moves === ends.length) ends.push(index);
  }
  return [...ends, stepCount(recording)];
}
