// A skin is the look of a board's pieces: its pads and its robots. Everything else is drawn alike on every board.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Point } from "./frame.js" */
/** @import { Colors } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./scene.js" */
import { colourOf, lookOf } from "../model/robots.js";
import { PLAIN_SKIN } from "./plain-skin.js";
import { poseAt } from "./scene.js";
import { drawPicture, drawTargets, robotPicture, startPicture } from "./table.js";

/** @typedef {Point & { width: number, height: number }} Body A robot's middle, and its cell as squashed by a hit, in device pixels. */

/**
 * @typedef {object} Skin
 * @property {(robot: number) => keyof Colors} colorOf The colour of a robot's trail.
 * @property {(pen: Pen, board: Board) => void} drawPads G and the robots' starts, under the walls and the trail.
 * @property {(pen: Pen, board: Board) => void} [drawLetters] Whatever of them must stay legible over the trail.
 * @property {(pen: Pen, robot: number, body: Body, pose: Pose) => void} drawRobot
 */

/** @type {(board: Board) => Skin} */
export function skinOf(board) {
  if (!board.table) return PLAIN_SKIN;
  const colour = (/** @type {number} */ robot) => colourOf(board, robot) ?? "red";
  return {
    colorOf: (robot) => lookOf(board, robot).color,
    drawPads(pen) {
      drawTargets(pen, board);
      for (const [robot, cell] of board.robots.entries()) {
        const { x, y } = pen.centre(poseAt(board, cell));
        drawPicture(pen, startPicture(colour(robot)), x, y, pen.cell);
      }
    },
    drawRobot: (pen, robot, { x, y, width, height }) =>
      drawPicture(pen, robotPicture(colour(robot)), x, y, width, height),
  };
}
