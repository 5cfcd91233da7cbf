/** @import { Move, PackedBoard as Board, Standing } from "#core" */
import { Solving } from "#core";
import { newsFrom } from "./slice.js";

/**
 * Searches from where the moves `played` leave the robots, and reports each better route or bound.
 * @param {{ board: Board, played: Move[], maxMs?: number }} request
 * @returns {Generator<Standing | undefined, Standing | undefined>}
 */
export function* solve({ board, played, maxMs = Infinity }) {
  const deadline = performance.now() + maxMs;
  let reported = "";
  for (const standing of newsFrom(new Solving(board, played))) {
    if (standing.status !== "searching" || performance.now() > deadline) return standing;
    const figures = `${standing.atLeast} ${standing.best?.length}`;
    yield figures === reported ? undefined : standing;
    reported = figures;
  }
}
