// What a mode provides to be told of the pointer and the keyboard on its board.

/** @import { Place } from "../../model/board.js" */
/** @import { Point } from "../../render/frame.js" */
/** @import { Key } from "../keys.js" */

/**
 * @typedef {object} Spot Where a pointer is.
 * @property {Point} point
 * @property {Place} place
 * @property {number} [cell] Unless it is off the board, or the board is out of view there.
 * @property {number} [piece] The robot, or G, whose pad is there.
 */

/**
 * @typedef {Spot & { isTouch: boolean, isSecondary: boolean, isInView: (place: Place) => boolean }} Press
 */

/**
 * @typedef {object} Gesture What follows a press. It ends with exactly one of `tap`, `drop` and `cancel`.
 * @property {(spot: Spot) => void} [drag] Called only once the pointer has clearly moved. Without it, a finger that moves scrolls the page.
 * @property {() => void} [tap] It was released without moving.
 * @property {(spot: Spot) => void} [drop] It was released after moving.
 * @property {() => void} [cancel] It was no gesture after all, so everything must be as it was.
 */

/**
 * @typedef {object} BoardInput
 * @property {(press: Press) => Gesture | undefined} [press]
 * @property {(spot: Spot | undefined) => string | undefined} [hover] Gives the CSS cursor.
 * @property {(key: Key, isInView: (place: Place) => boolean) => boolean} [key] Tells whether the key was used.
 * @property {(key: Key) => void} [keyUp]
 * @property {(hasKeyboardFocus: boolean) => void} [focus]
 * @property {() => string} [hint] The line under the board.
 */

export {};
