/** @import { HardenNews, PackedBoard as Board, Rules } from "#core" */
import { Hardening, Ordering, Practising } from "#core";
import { newsFrom } from "./slice.js";

/** @typedef {{ height: number, width: number, moves: number, rules: Partial<Rules> }} Order A board to make. */
/** @typedef {{ keepRobot: boolean, keepGoal: boolean, keepBorder: boolean, moves?: number, seed: number }} HardenAim Without `moves`, hardening never stops. */

/**
 * Reports the longest optimum that is reached on the way to a board.
 * @param {Ordering | Practising} search
 * @returns {Generator<number | undefined, Board | undefined>}
 */
function* make(search) {
  let reported = 0;
  for (const board of newsFrom(search)) {
    if (board) return board;
    yield search.longest > reported ? search.longest : undefined;
    reported = search.longest;
  }
}

/** Makes a board to order. @param {Order & { seed: number }} request */
export const order = ({ height, width, moves, rules, seed }) => make(new Ordering(height, width, moves, rules, seed));

/** Makes another puzzle with a board's robots and rules. @param {{ board: Board, moves: number, seed: number }} request */
export const practise = ({ board, moves, seed }) => make(new Practising(board, moves, seed));

/**
 * Reports each harder board, until the aim is met.
 * @param {{ board: Board, aim: HardenAim }} request
 * @returns {Generator<HardenNews | undefined, HardenNews | undefined>}
 */
export function* harden({ board, aim: { keepRobot, keepGoal, keepBorder, moves, seed } }) {
  for (const news of newsFrom(new Hardening(board, keepRobot, keepGoal, keepBorder, moves, seed))) {
    if (news.isDone) return news;
    yield news.board && news;
  }
}
