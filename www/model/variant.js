// A variant is what a feature makes of the boards that carry its attachment: their look and their words.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Skin } from "../render/skin.js" */
/** @import { Words } from "../text/grammar.js" */

/**
 * @typedef {object} Variant
 * @property {Skin} skin
 * @property {number[]} robotOrder The board's robots, in the order of their buttons and number keys.
 * @property {(words: Words) => VariantWords} say
 */

/**
 * @typedef {object} VariantWords They replace the sentences that speak of R and G.
 * @property {string} caption For cards and pictures.
 * @property {(robot: number) => string} robot
 * @property {(cell: number) => string | undefined} cell What is printed on it.
 * @property {string} aim
 * @property {string} noRoute
 * @property {string} stuck
 * @property {string} goalStops
 * @property {string} beforeResizing What resizing or clearing the board would lose.
 */

/** @type {((board: Board) => Variant | undefined)[]} */
let known = [];

/** Called once, as the page starts. @param {typeof known} variants */
export function setVariants(variants) {
  known = variants;
}

/** Nothing for a plain board. @type {(board: Board) => Variant | undefined} */
export const variantOf = (board) => known.map((variantFor) => variantFor(board)).find(Boolean);
