// Everything that one picture of the board shows. The canvas and the exports draw the same scenes.

/** @import { PackedBoard } from "#core" */
/** @import { Slide } from "../state/route.js" */

/** What a cell can be marked as. Each has its own shape as well as its own colour. */
export const MARKS = { none: 0, crossed: 1, stop: 2, waiting: 3, deadEnd: 4 };

/**
 * @typedef {object} Floor What lies still while the robots move.
 * @property {PackedBoard} board
 * @property {Uint8Array} [marks] One of `MARKS` for each cell.
 * @property {Int32Array} [counts] A number to write on each cell, or -1.
 * @property {Uint32Array} [thread] A route too long for arrows, drawn as a thin line.
 */

/** @typedef {Slide & { label?: string, tone?: "ahead" | "preview" | "bad" }} Arrow */
/** @typedef {{ cell: number, tone: "accent" | "goal" | "bad" | "ink", label?: string, isDashed?: boolean }} Outline */

/**
 * @typedef {object} Pose A robot, in fractions of a cell.
 * @property {number} row
 * @property {number} column
 * @property {{ rows: number, columns: number, force: number }} [impact] The way it hit, and how hard.
 */

/** @typedef {{ floor: Floor, arrows: Arrow[], outlines: Outline[], robots: Pose[], followed?: Pose }} Scene */

/** Where the board's top left corner is on a surface, and a cell's side, in pixels. */
/** @typedef {{ x: number, y: number, cell: number, width: number, height: number }} Frame */
