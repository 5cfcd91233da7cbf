/** @import { HardenAim, HardenNews, Order, PackedBoard as Board } from "#core" */
import { Hardening, Ordering, Practising } from "#core";
import { SLICE_MS } from "./slice.js";

/**
 * Makes a board to order, and reports the longest optimum reached on the way.
 * @param {Order} wanted
 * @returns {Generator<number | undefined, Board>}
 */
export function* order(wanted) {
  const ordering = new Ordering(wanted);
  let reported = 0;
  try {
    for (;;) {
      const { longest, board } = ordering.advance(SLICE_MS);
      if (board) return board;
      yield longest > reported ? longest : undefined;
      reported = longest;
    }
  } finally {
    ordering.free();
  }
}

/**
 * Makes another puzzle with a board's robots and rules, and reports the longest so far.
 * @param {{ board: Board, moves: number, seed: number }} request
 * @returns {Generator<number | undefined, Board>}
 */
export function* practise({ board, moves, seed }) {
  const practising = new Practising(board, moves, seed);
  try {
    for (;;) {
      const before = practising.longest;
      const puzzle = practising.advance(SLICE_MS);
      if (puzzle) return puzzle;
      yield practising.longest > before ? practising.longest : undefined;
    }
  } finally {
    practising.free();
  }
}

/**
 * Reports each harder board, until the aim is met.
 * @param {{ board: Board, aim: HardenAim }} request
 * @returns {Generator<HardenNews | undefined, HardenNews>}
 */
export function* harden({ board, aim }) {
  const hardening = new Hardening(board, aim);
  try {
    for (;;) {
      const news = hardening.advance(SLICE_MS);
      if (news.isDone) return news;
      yield news.board && news;
    }
  } finally {
    hardening.free();
  }
}
