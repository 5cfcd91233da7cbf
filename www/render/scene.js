// Everything that one picture of the board shows. The canvas and the exports draw the same scenes.
// A scene has two layers: the floor, which lies still, and the show that moves over it.

/** @import { Direction, Move, PackedBoard as Board } from "#core" */
/** @import { Size } from "../model/board.js" */
import { placeOf } from "../model/board.js";

/** What a cell can be marked as. Each has its own shape as well as its own colour. */
export const MARKS = { none: 0, crossed: 1, stop: 2, waiting: 3, deadEnd: 4 };

/**
 * @typedef {object} Floor It is drawn again only when one of these is another object.
 * @property {Board} board
 * @property {Uint8Array} [marks] One of `MARKS` for each cell.
 * @property {Int32Array} [counts] A number to write on each marked cell, or -1.
 * @property {Int32Array} [parents] For each cell, the stop that it was reached from, or -1. An arrow points there.
 * @property {Move[]} [route] Drawn faintly, for the trail to grow over.
 * @property {boolean} [hidesRulers] Leaves out the row and column numbers.
 */

/** @typedef {{ route: Move[], time: number, isNumbered: boolean }} Trail What the robots have covered of a route by a time. */
/** @typedef {Move & { tone?: "preview" | "bad", share?: number }} Arrow One slide on its own, or the `share` of it made so far. */
/** @typedef {{ cell: number, tone: "accent" | "goal" | "bad" | "ink", label?: string, isDashed?: boolean }} Outline */

/**
 * @typedef {object} Pose A robot. `row` and `column` have fractions while it is between cells.
 * @property {number} row
 * @property {number} column
 * @property {Direction} [facing] The way that it is sliding, or has just hit something.
 * @property {number} [speed] From 0 to 1.
 * @property {number} [impact] How hard it is pressed against what stopped it, from 0 to 1.
 * @property {number} [scale] Under 1 while it vanishes or appears.
 * @property {boolean} [isHappy]
 */

/**
 * @typedef {object} Scene
 * @property {Floor} floor
 * @property {Trail} [trail]
 * @property {Arrow[]} arrows
 * @property {Outline[]} outlines
 * @property {Pose[]} robots
 * @property {Pose} [followed] What a zoomed view follows while the user drives the playback.
 * @property {{ cell: number }} [attention] A zoomed view moves to show each new one of these.
 * @property {number} [edited] The cell that was changed last. It is ringed if it is too small to see.
 * @property {number} [arrival] While a robot rests on G: how far the ripple round it has spread, from 0 to 1.
 * @property {number} [cheer] How far the confetti over G has flown, from 0 to 1.
 */

/** @typedef {[symbol: keyof typeof MARKS | "parent" | "bad", meaning: string][]} Legend The last two symbols are arrows. */

/** @type {(size: Size, cell: number) => Pose} */
export function poseAt(size, cell) {
  const [row, column] = placeOf(size, cell);
  return { row, column };
}

/** The board alone, with its robots at their starts. @type {(board: Board) => Scene} */
export const stillScene = (board) => ({
  floor: { board },
  arrows: [],
  outlines: [],
  robots: board.robots.map((cell) => poseAt(board, cell)),
});
