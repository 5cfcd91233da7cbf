/** @import { PackedBoard as Board } from "#core" */
import { Fixing, record } from "#core";
import { newsFrom } from "./slice.js";

export { survey } from "#core";

/** The one-cell edits that make a board solvable. @param {Board} board */
export function* fixes(board) {
  for (const found of newsFrom(new Fixing(board))) {
    if (found) return found;
    yield;
  }
}

/** Both right searches, step by step. @param {Board} board */
export function* recordings(board) {
  const breadth = record(board, "breadth");
  yield;
  return { breadth, depth: record(board, "depth") };
}
