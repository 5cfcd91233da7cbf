// A skin is the look of a board's pieces: its pads and its robots. Everything else is drawn alike on every board.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Point } from "./frame.js" */
/** @import { Colors } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./scene.js" */
import { variantOf } from "../model/variant.js";
import { PLAIN_SKIN } from "./plain-skin.js";

/** @typedef {Point & { width: number, height: number }} Body A robot's middle, and its cell as squashed by a hit, in device pixels. */

/**
 * @typedef {object} Skin
 * @property {(robot: number) => keyof Colors} colorOf The colour of a robot's trail.
 * @property {(pen: Pen, board: Board) => void} drawPads G and the robots' starts, under the walls and the trail.
 * @property {(pen: Pen, board: Board) => void} [drawLetters] Whatever of them must stay legible over the trail.
 * @property {(pen: Pen, robot: number, body: Body, pose: Pose) => void} drawRobot
 */

/** @type {(board: Board) => Skin} */
export const skinOf = (board) => variantOf(board)?.skin ?? PLAIN_SKIN;
