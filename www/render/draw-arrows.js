// Draws single slides as arrows, and outlines round cells.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Size } from "../model/board.js" */
/** @import { Line } from "./paths.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Arrow, Outline } from "./scene.js" */
/** @import { Skin } from "./skin.js" */
import { STEPS } from "../model/route.js";
import { clamp } from "./frame.js";
import { linesOf } from "./paths.js";
import { poseAt } from "./scene.js";

/** In CSS pixels. */
const OUTLINE_LABELS_FROM = 16;
const SMALLEST_OUTLINE = 9;

/** @type {(pen: Pen, skin: Skin, board: Board, arrows: Arrow[]) => void} */
export function drawArrows(pen, skin, board, arrows) {
  for (const [index, line] of linesOf(board, arrows).entries()) {
    const { robot, tone, share } = arrows[index];
    const color = pen.colors[tone === "bad" ? "bad" : tone === "preview" ? "ink" : skin.colorOf(robot)];
    drawArrow(pen, line, { color, weight: tone === "preview" ? 0.05 : 0.08, isDashed: tone !== undefined, share });
  }
}

/**
 * @param {Pen} pen
 * @param {Line} line
 * @param {object} look
 * @param {string} look.color
 * @param {number} look.weight Its width, in cells.
 * @param {boolean} [look.isDashed]
 * @param {number} [look.share] How much of it to draw.
 * @param {number} [look.gap] How far it keeps from the middles of its two cells, in cells.
 */
export function drawArrow(pen, { slide, from, to }, { color, weight, isDashed, share = 1, gap = 0.1 }) {
  const [down, across] = STEPS[slide.direction];
  const [start, end] = [pen.centre(from), pen.centre(to)];
  const width = clamp(pen.cell * weight, 1.25 * pen.pixel, 7 * pen.pixel);
  const head = 3 * pen.pixel + 1.8 * width;
  /** @param {number} along */
  const at = (along) => ({ x: start.x + across * along, y: start.y + down * along });

  const headAt = Math.abs(end.x - start.x + end.y - start.y) * share - pen.cell * gap - head / 2;
  if (headAt < 0) return;
  const [tail, tip] = [at(Math.min(pen.cell * gap, headAt)), at(headAt)];
  pen.path({ stroke: color, width, dash: isDashed ? 2 * width : 0 }, () => pen.line(tail.x, tail.y, tip.x, tip.y));
  pen.arrowhead(color, tip, slide.direction, head);
}

/** @type {(pen: Pen, size: Size, outline: Outline) => void} */
export function drawOutline(pen, size, { cell, tone, label, isDashed }) {
  const { x, y } = pen.centre(poseAt(size, cell));
  const side = Math.max(pen.cell * 0.92 - 2 * pen.pixel, SMALLEST_OUTLINE * pen.pixel);
  const trace = () => pen.square(x, y, side);
  // The halo keeps it visible on an obstacle.
  pen.path({ stroke: pen.colors.floor, width: 3 * pen.pixel }, trace);
  pen.path({ stroke: pen.colors[tone], width: 2 * pen.pixel, dash: isDashed ? 4 * pen.pixel : 0 }, trace);
  if (!label || pen.frame.cell < OUTLINE_LABELS_FROM) return;
  const radius = Math.min(side * 0.35, 16 * pen.pixel);
  pen.path({ fill: pen.colors.floor }, () => pen.circle(x, y, radius));
  pen.write(label, pen.colors[tone], radius * 1.6, x, y);
}
