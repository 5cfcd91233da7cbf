// Draws the robots in motion, and what greets them on G.

/** @import { Point } from "./frame.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Pose, Scene } from "./scene.js" */
/** @import { Skin } from "./skin.js" */
import { STEPS } from "../model/route.js";
import { pieceSize } from "./pads.js";
import { poseAt } from "./scene.js";

const CONFETTI = 28;
/** Where the sparks of a hit fly, as angles from the way that the robot was going. */
const SPARKS = [-2.05, -1.55, 1.55, 2.05];

/** @type {(pen: Pen, skin: Skin, scene: Scene) => void} */
export function drawRobots(pen, skin, { floor: { board }, robots, arrival, cheer }) {
  const size = pieceSize(pen.frame) * pen.pixel;
  const goal = pen.centre(poseAt(board, board.goal));
  if (arrival !== undefined) drawArrival(pen, goal, size, arrival);

  for (let robot = robots.length - 1; robot >= 0; robot--) {
    const pose = robots[robot];
    const { facing, speed = 0, impact = 0, scale = 1 } = pose;
    const [rows, columns] = facing ? STEPS[facing] : [0, 0];
    // It stretches as it speeds up, and squashes against what it hits.
    const stretch = (speed * 0.12 - impact * 0.2) * (Math.abs(columns) - Math.abs(rows));
    const centre = pen.centre({ row: pose.row + rows * impact * 0.19, column: pose.column + columns * impact * 0.19 });
    const [width, height] = [1 + stretch, 1 - stretch].map((share) => size * share * scale);
    skin.drawRobot(pen, robot, { ...centre, width, height }, pose);
    if (impact > 0) drawSparks(pen, pose, size);
  }
  if (cheer) drawConfetti(pen, goal, cheer);
}

/** They fly from the side that stopped the robot. @type {(pen: Pen, pose: Pose, size: number) => void} */
function drawSparks(pen, { row, column, facing = "up", impact = 0 }, size) {
  const [rows, columns] = STEPS[facing];
  const { x, y } = pen.centre({ row: row + rows / 2, column: column + columns / 2 });
  const [near, far] = [size * 0.42, size * (0.42 + 0.2 * impact)];
  pen.path({ stroke: pen.colors.spark, width: size * 0.06 * impact }, () => {
    for (const turn of SPARKS) {
      const angle = Math.atan2(rows, columns) + turn;
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      pen.line(x + across * near, y + down * near, x + across * far, y + down * far);
    }
  });
}

/** G glows under a robot that rests on it, and sends out one ripple. @type {(pen: Pen, goal: Point, size: number, ripple: number) => void} */
function drawArrival(pen, { x, y }, size, ripple) {
  const stroke = pen.colors.goal;
  pen.faded(0.35, () => pen.path({ stroke, width: size * 0.16 }, () => pen.square(x, y, size * 1.02)));
  if (ripple === 0) return;
  const side = size * (1.1 + 1.3 * Math.sqrt(ripple));
  pen.faded(1 - ripple, () => pen.path({ stroke, width: size * 0.07 }, () => pen.square(x, y, side)));
}

/** @type {(pen: Pen, from: Point, progress: number) => void} */
function drawConfetti(pen, from, progress) {
  const { colors, pixel } = pen;
  const inks = [colors.goal, colors.spark, colors.accent, colors["helper-3"]];
  const reach = Math.max(pen.cell * 1.6, 90 * pixel);
  const [flown, fallen] = [1 - (1 - progress) ** 3, progress ** 2 * reach * 0.4];
  for (let bit = 0; bit < CONFETTI; bit++) {
    const angle = (2 * Math.PI * bit) / CONFETTI;
    const distance = reach * flown * [1, 0.6, 0.8][bit % 3];
    pen.path({ fill: inks[bit % inks.length] }, () =>
      pen.circle(
        from.x + Math.cos(angle) * distance,
        from.y + Math.sin(angle) * distance + fallen,
        6 * pixel * (1 - progress ** 3),
      ),
    );
  }
}
