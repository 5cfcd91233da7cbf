// Draws a route: faintly while it is still to come, and as a solid trail behind the robots.

/** @import { Move, PackedBoard as Board } from "#core" */
/** @import { Point } from "./frame.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Trail } from "./scene.js" */
/** @import { Skin } from "./skin.js" */
import { pieceAt } from "../model/board.js";
import { distanceOf, STEPS } from "../model/route.js";
import { clamp } from "./frame.js";
import { endsInHit, travelled } from "./motion.js";
import { pathOf } from "./paths.js";
import { poseAt } from "./scene.js";

/** The trail is drawn anew for each frame, so it keeps only this many slides. Earlier ones are faint again. */
const LONGEST_TRAIL = 6000;
/** On smaller cells, in CSS pixels, the trail is a bare line. */
const DETAIL_FROM = 12;
/** A board has this many numbers, or one for each square of this side in CSS pixels if that is more. */
const NUMBERS = { count: 14, room: 170 };
const NUMBER_STEPS = [1, 2, 5, 10, 20, 50, 100];

/** @param {Pen} pen */
const widthOf = ({ cell, pixel }) => clamp(cell * 0.11, 2 * pixel, 10 * pixel);

/** @type {(from: Point, to: Point, share: number) => Point} */
const between = (from, to, share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });

/** @type {(pen: Pen, skin: Skin, board: Board, route: Move[]) => void} */
export function drawRouteAhead(pen, skin, board, route) {
  const width = Math.max(pen.pixel, widthOf(pen) * 0.42);
  pen.faded(0.4, () => {
    for (const { slide, joint, from, to } of pathOf(board, route)) {
      const color = pen.colors[skin.colorOf(slide.robot)];
      if (joint !== from) pen.bar(color, width, pen.centre(joint), pen.centre(from));
      pen.bar(color, width, pen.centre(from), pen.centre(to));
    }
  });
}

/** @type {(pen: Pen, skin: Skin, board: Board, trail: Trail) => void} */
export function drawTrail(pen, skin, board, { route, time }) {
  const path = pathOf(board, route);
  const begun = Math.min(Math.ceil(time), route.length);
  const width = widthOf(pen);
  const hasDetail = pen.frame.cell >= DETAIL_FROM;

  for (let index = Math.max(0, begun - LONGEST_TRAIL); index < begun; index++) {
    const { slide, joint, from, to } = path[index];
    const [start, end] = [pen.centre(from), pen.centre(to)];
    if (!pen.reaches(start, end)) continue;
    const color = pen.colors[skin.colorOf(slide.robot)];
    const cells = distanceOf(board, slide);
    // The last slide ends at the edge of G's pad, so that it differs from one that runs across it.
    const share = Math.min(
      travelled(time - index),
      index === route.length - 1 && hasDetail ? padEdge(board, slide) : 1,
    );

    // A border in the floor's colour shows which of two crossing slides is on top.
    const clearOfCorners = 0.6 / cells;
    if (hasDetail && cells > 1 && share > clearOfCorners) {
      const last = Math.min(share, 1 - clearOfCorners);
      pen.bar(pen.colors.floor, width * 1.5, between(start, end, clearOfCorners), between(start, end, last));
    }
    if (joint !== from) pen.bar(color, width, pen.centre(joint), start);
    pen.bar(color, width, start, between(start, end, share));
    if (!hasDetail) continue;

    const arrowAt = (cells > 1 ? Math.floor(cells / 2) + 0.5 : 0.56) / cells;
    if (share >= arrowAt) pen.arrowhead(color, between(start, end, arrowAt), slide.direction, width * 1.9);
    if (travelled(time - index) === 1 && endsInHit(board, slide)) drawBounce(pen, board, slide);
    if (share === 1) pen.path({ fill: color }, () => pen.circle(end.x, end.y, width * 1.05));
  }
}

/** The share of a slide that lies outside G's pad. @type {(board: Board, slide: Move) => number} */
const padEdge = (board, slide) => (slide.to === board.goal ? 1 - 0.4 / distanceOf(board, slide) : 1);

/** Marks the side of the cell that the robot hit. @type {(pen: Pen, board: Board, slide: Move) => void} */
function drawBounce(pen, board, slide) {
  const [rows, columns] = STEPS[slide.direction];
  const { row, column } = poseAt(board, slide.to);
  const { x, y } = pen.centre({ row: row + rows / 2, column: column + columns / 2 });
  const half = pen.cell * 0.15;
  pen.path({ stroke: pen.colors.spark, width: widthOf(pen) * 0.65 }, () =>
    pen.line(x - rows * half, y - columns * half, x + rows * half, y + columns * half),
  );
}

/**
 * Writes on stops how many moves it took to get there. A long route numbers only every second stop, or fifth, and so on.
 * @type {(pen: Pen, skin: Skin, board: Board, trail: Trail) => void}
 */
export function drawTrailNumbers(pen, skin, board, { route, time, isNumbered }) {
  if (!isNumbered || pen.frame.cell < DETAIL_FROM) return;
  const most = Math.max(NUMBERS.count, board.cells.length * (pen.frame.cell / NUMBERS.room) ** 2);
  const every = NUMBER_STEPS.find((step) => route.length / step <= most) ?? route.length;
  const radius = clamp(pen.cell * 0.2, 8 * pen.pixel, 17 * pen.pixel);
  const path = pathOf(board, route);

  /** @type {Point[]} */
  const taken = [];
  for (let moves = every; moves <= Math.min(time, route.length); moves += every) {
    const { slide, to } = path[moves - 1];
    const { x, y } = pen.centre(to);
    const isOnPad = pieceAt(board, slide.to) !== undefined;
    if (isOnPad || !pen.reaches({ x, y }, { x, y })) continue;
    if (taken.some((other) => Math.hypot(other.x - x, other.y - y) < 2 * radius)) continue;
    taken.push({ x, y });

    const label = String(moves);
    const stretch = Math.max(0, label.length - 2) * radius * 0.4;
    pen.path({ fill: pen.colors.floor, stroke: pen.colors[skin.colorOf(slide.robot)], width: radius / 5 }, () =>
      pen.context.roundRect(x - radius - stretch, y - radius, 2 * (radius + stretch), 2 * radius, radius),
    );
    pen.write(label, pen.colors.ink, radius * (label.length > 1 ? 1.1 : 1.25), x, y);
  }
}
