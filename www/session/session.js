// One board: its history, and what the module says about it.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */
import { computed } from "@preact/signals-core";
import { NO_ROUTE } from "../model/route.js";
import { createDocument } from "./document.js";
import { createSolver } from "./solver.js";
import { createSpoilers } from "./spoilers.js";

/** @typedef {ReturnType<typeof createSession>} Session */

/**
 * @param {Engine} engine
 * @param {Board} first
 * @param {() => boolean} [isPuzzle] Whether the user is solving the board themselves.
 */
export function createSession(engine, first, isPuzzle = () => false) {
  // An edit passes a board's attachment on unread, so the module brings that up to date.
  const document = createDocument(first, (board) => (board.attachment ? engine.core.mended(board) : board));
  const solver = createSolver(engine, () => ({ board: document.board.value, played: NO_ROUTE }));
  const spoilers = createSpoilers(document.board, isPuzzle);

  return {
    ...document,
    /** The board's link code, which is also how it is stored. */
    code: computed(() => engine.core.codeOf(document.board.value)),
    solver,
    answer: solver.answer,
    spoilers,
    /** The shortest route found, if it may be shown. */
    route: computed(() => (spoilers.shown.value === "route" && solver.answer.value.route) || NO_ROUTE),
  };
}
