// The orders that make a set, such as "10 puzzles, from 3 to 15 moves".

/** @import { Order } from "../../engine/tasks/make.js" */

/** The longest puzzle that a set can be ordered with. Each is then made in well under a second. */
export const MAX_ORDERED_MOVES = 60;

/** A square board has room for wrong turns with this many cells for each move, and this many more. */
const CELLS_PER_MOVE = 6;
const SPARE_CELLS = 18;

/**
 * Lengths rise evenly from the first to the last, and the boards grow with them.
 * @param {{ count: number, first: number, last: number }} wish
 * @returns {Order[]}
 */
export function ordersFor({ count, first, last }) {
  return Array.from({ length: count }, (_, index) => {
    const moves = Math.round(first + ((last - first) * index) / Math.max(1, count - 1));
    const side = Math.ceil(Math.sqrt(CELLS_PER_MOVE * moves + SPARE_CELLS));
    return { height: side, width: side, moves, rules: {} };
  });
}
