// The pieces of the plain puzzle: the lettered pads, the round robot R, and square helpers.

/** @import { Pen } from "./pen.js" */
/** @import { Pose } from "./scene.js" */
/** @import { Skin } from "./skin.js" */
import { LOOKS } from "../model/robots.js";
import { STEPS } from "../model/route.js";
import { pieceSize } from "./pads.js";
import { poseAt } from "./scene.js";

/** A robot in a smaller cell, in CSS pixels, has room for its letter only. */
const FACE_FROM = 34;
/** A robot is drawn in a cell 100 wide, centred on 0. */
const [UNITS, RADIUS] = [100, 38];

/** @param {Pen} pen */
const padSide = ({ frame, pixel }) => pieceSize(frame) * pixel * 0.86;

/** @type {Skin} */
export const PLAIN_SKIN = {
  colorOf: (robot) => LOOKS[robot].color,

  drawPads(pen, board) {
    const side = padSide(pen);
    for (const cell of [...board.robots, board.goal]) {
      const { x, y } = pen.centre(poseAt(board, cell));
      pen.path({ fill: cell === board.goal ? pen.colors.goal : pen.colors.pad }, () => pen.square(x, y, side));
    }
  },

  drawLetters(pen, board) {
    /** @type {(cell: number, letter: string, color: string, halo: string) => void} */
    function drawLetter(cell, letter, color, halo) {
      const { x, y } = pen.centre(poseAt(board, cell));
      pen.write(letter, color, padSide(pen) * 0.58, x, y, halo);
    }
    for (const [robot, cell] of board.robots.entries()) {
      if (cell !== board.goal) drawLetter(cell, LOOKS[robot].letter, pen.colors[LOOKS[robot].color], pen.colors.pad);
    }
    drawLetter(board.goal, "G", pen.colors["on-accent"], pen.colors.goal);
  },

  drawRobot(pen, robot, { x, y, width, height }, pose) {
    const { context, colors } = pen;
    const { letter, color } = LOOKS[robot];
    /** @param {number} top */
    const traceBody = (top) => (robot === 0 ? pen.circle(0, top, RADIUS) : pen.square(0, top, RADIUS * 1.9));

    context.save();
    context.transform(width / UNITS, 0, 0, height / UNITS, x, y);
    pen.faded(0.3, () => pen.path({ fill: "#000" }, () => traceBody(6)));
    pen.path({ fill: colors[color] }, () => traceBody(0));
    if (pen.frame.cell < FACE_FROM) pen.write(letter, colors["on-accent"], 54, 0, 0);
    else {
      drawFace(pen, pose, colors[color]);
      pen.write(letter, colors["on-accent"], 28, 0, 20);
    }
    context.restore();
  },
};

/** The eyes look where the robot is going, shut when it hits, and smile when it wins. @type {(pen: Pen, pose: Pose, color: string) => void} */
function drawFace(pen, { facing, impact = 0, isHappy }, color) {
  const [rows, columns] = facing ? STEPS[facing] : [0, 0];
  pen.path({ fill: pen.colors["on-accent"] }, () => pen.context.roundRect(-24, -21, 48, 25, 12.5));
  for (const side of [-1, 1]) {
    const [x, y] = [side * 10 + columns * 5, -8.5 + rows * 3];
    const lid = { stroke: color, width: 3.6 };
    if (isHappy) pen.path(lid, () => pen.context.arc(x, y + 3, 5.5, Math.PI, 0));
    else if (impact > 0.5) pen.path(lid, () => pen.line(x + side * 4, y - 4, x - side * 3, y, x + side * 4, y + 4));
    else pen.path({ fill: color }, () => pen.context.roundRect(x - 4, y - 6, 8, 12, 4));
  }
}
