// The pads: the lettered squares that mark G and where each robot starts. Drawing and pressing both take their
// size from here. Everything is in CSS pixels.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Frame, Point } from "./frame.js" */
import { GOAL } from "../model/board.js";
import { centreOf } from "./frame.js";
import { poseAt } from "./scene.js";

/** The side of the square that a piece has to itself. On tiny cells it covers several, so that it can be found. @type {(frame: Frame) => number} */
export const pieceSize = ({ cell }) => Math.max(cell, 18);

/**
 * The piece whose pad is at a point. Where pads overlap, it is the nearest one, and a helper rather than G under it.
 * @type {(board: Board, frame: Frame, point: Point) => number | undefined}
 */
export function pieceAtPoint(board, frame, point) {
  const distances = [...board.robots, board.goal].map((cell) => {
    const { x, y } = centreOf(frame, poseAt(board, cell));
    return Math.max(Math.abs(x - point.x), Math.abs(y - point.y));
  });
  const least = Math.min(...distances);
  if (least >= pieceSize(frame) / 2) return undefined;
  const nearest = distances.indexOf(least);
  return nearest < board.robots.length ? nearest : GOAL;
}
