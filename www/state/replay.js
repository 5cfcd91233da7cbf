// Reads a recorded search: what its queue or stack, and its table, hold after any step.

/** @import { StepKind, Trace } from "#core" */

const STRIDE = 5;

/** @typedef {{ kind: StepKind, from: number, to: number, direction: number, moves: number }} Step */

/** @type {(trace: Trace) => number} */
export const stepCount = (trace) => trace.steps.length / STRIDE;

/** @type {(trace: Trace, index: number) => Step} */
export function stepOf({ steps, kinds }, index) {
  const at = index * STRIDE;
  return {
    kind: kinds[steps[at]],
    from: steps[at + 1],
    to: steps[at + 2],
    direction: steps[at + 3],
    moves: steps[at + 4],
  };
}

/**
 * @param {Trace} trace
 * @param {{ start: number, area: number, goal: number }} board
 * @param {number} count The steps done.
 */
export function replay(trace, { start, area, goal }, count) {
  const isBreadthFirst = stepOf(trace, 0).kind === "take";
  const moves = new Int32Array(area).fill(-1);
  moves[start] = 0;
  // A set keeps the order of arrival, and no cell waits twice at once.
  const waiting = new Set([start]);
  for (let index = 0; index < count; index++) {
    const step = stepOf(trace, index);
    if (step.kind === "take" || step.kind === "back") waiting.delete(step.from);
    if (step.kind === "new" || step.kind === "better" || step.kind === "equal") {
      moves[step.to] = step.moves;
      if (isBreadthFirst || step.to !== goal) waiting.add(step.to);
    }
  }
  return { moves, waiting: [...waiting], step: count > 0 ? stepOf(trace, count - 1) : undefined };
}

/**
 * The step counts at which a whole depth of a breadth-first search is done.
 * @param {Trace} trace
 */
export function depthEnds(trace) {
  const ends = [];
  for (let index = 0; index < stepCount(trace); index++) {
    const { kind, moves } = stepOf(trace, index);
    if (kind === "take" && moves === ends.length) ends.push(index);
  }
  return [...ends, stepCount(trace)];
}
