// The sizes and lengths of the puzzles on offer.

/** @import { PackedBoard as Board } from "#core" */

export const MAX_MOVES = 1_000_000;

export const LEVELS = {
  easy: { height: 7, width: 7, moves: 5 },
  medium: { height: 10, width: 10, moves: 12 },
  hard: { height: 16, width: 16, moves: 30 },
};

/** How many moves past its own length a level's size is still used for. */
const STRETCH = 3;
const GAIN = { least: 4, most: 20 };

/**
 * The order for the puzzle after one just solved: a move longer, under the same rules.
 * @param {Board} board
 * @param {number} solvedIn
 */
export function nextOrder(board, solvedIn) {
  const { easy, medium, hard } = LEVELS;
  const moves = Math.max(2, Math.min(solvedIn + 1, hard.moves));
  const level = [easy, medium].find((preset) => moves <= preset.moves + STRETCH) ?? hard;
  return { ...level, moves, rules: board.rules };
}

/**
 * The length that "Make it harder" aims for by default: about a third more, within bounds. The gain is even,
 * because a board whose R and G can each be used along one axis only has either odd lengths or even ones.
 * @param {number} moves
 */
export function aLittleLonger(moves) {
  const gain = Math.min(Math.max(moves / 3, GAIN.least), GAIN.most);
  return moves + 2 * Math.round(gain / 2);
}
