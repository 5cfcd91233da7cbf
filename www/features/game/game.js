// What a board says about the game that it is a round of.

/** @import { Game, PackedBoard as Board, Target } from "#core" */
/** @import { Place } from "../../model/board.js" */
import { COLOURS, OBSTACLE, SHAPES } from "#constants";
import { middleOf } from "../../model/board.js";

/** @typedef {Board & { attachment: Game }} Round */

/** @param {Board} board @returns {board is Round} */
export const isRound = (board) => board.attachment !== undefined;

/** The round's target, unless G was moved off the targets. @param {Round} round */
export const targetOf = ({ attachment, goal }) => attachment.targets.find(({ cell }) => cell === goal);

/** The robots by colour, which stays the same while R changes with the target. @param {Round} round */
export const robotsByColour = ({ attachment: { colours } }) =>
  COLOURS.map((colour) => colours.indexOf(colour)).filter((robot) => robot >= 0);

/** @param {Target} target */
const rankOf = ({ colour, shape }) =>
  (colour ? COLOURS.indexOf(colour) : COLOURS.length) * SHAPES.length + SHAPES.indexOf(shape);

/** The targets that can be played, by colour and then by shape, with the vortex last. @param {Round} round */
export const openTargets = ({ attachment: { targets, colours }, cells }) =>
  targets
    .filter(({ cell, colour }) => !(cells[cell] & OBSTACLE) && (!colour || colours.includes(colour)))
    .sort((a, b) => rankOf(a) - rankOf(b));

/** @type {(board: Board, cell: number) => boolean} */
export const isVacant = ({ cells, robots }, cell) => !(cells[cell] & OBSTACLE) && !robots.includes(cell);

/** A phone's cells are half as wide as a finger, so a press counts from this many cells away. */
export const REACH = { drag: 0.8, tap: 2 };

/** The one of `cells` that is nearest to a place, if it is within reach. @type {(board: Board, cells: number[], place: Place, reach: number) => number | undefined} */
export function nearest(board, cells, place, reach) {
  /** @param {number} cell */
  function distanceTo(cell) {
    const { row, column } = middleOf(board, cell);
    return Math.hypot(row - place.row, column - place.column);
  }
  return cells.filter((cell) => distanceTo(cell) <= reach).sort((a, b) => distanceTo(a) - distanceTo(b))[0];
}
