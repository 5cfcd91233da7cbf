// What follows a finished puzzle: one that is made to be a move longer, unless something else has a better idea.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ModeNeeds, Next } from "../mode.js" */
import { hasHelpers } from "../../model/board.js";
import { describeError } from "../../model/describe.js";
import { nextOrder } from "../../model/levels.js";
import { createOrders } from "../../session/orders.js";
import { onChange } from "../../session/scope.js";
import * as PLAY from "../../text/play.js";

/** @typedef {ReturnType<typeof createNext>} NextPuzzle */

/** Longer puzzles with several robots are slow to find. */
const MOST_WITH_HELPERS = 13;

/** @param {Board} board @param {number} solvedIn */
function orderAfter(board, solvedIn) {
  const order = nextOrder(board, solvedIn);
  return hasHelpers(board) ? { board, moves: Math.min(order.moves, MOST_WITH_HELPERS) } : order;
}

/** @param {ModeNeeds} needs */
export function createNext({ ui, engine, session, isActive, offer }) {
  const orders = createOrders(engine);
  // A late puzzle must never replace a board that the user has turned to.
  onChange(session.board, orders.cancel);
  onChange(isActive, orders.cancel);

  /** @type {Next} */
  const made = {
    label: () => ui.words(PLAY)().nextPuzzle,
    run: () =>
      orders.place(
        orderAfter(session.board.peek(), session.answer.peek().route?.length ?? 0),
        (board) => session.open(board, "made"),
        (error) => ui.notify({ say: () => describeError(ui.words, error), isProblem: true }),
      ),
  };

  return { orders, current: () => offer() ?? made };
}
