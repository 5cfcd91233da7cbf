/** @import { Size } from "../model/board.js" */
/** @import { Pen } from "./pen.js" */
import { rimOf } from "./frame.js";

/** In CSS pixels: what a row's number needs, a digit's width, and the gap that keeps two numbers apart. */
const [ROW_ROOM, DIGIT, GAP] = [17, 8, 6];

/** What the widest number of so many columns needs. @param {number} columns */
const columnRoom = (columns) => String(columns - 1).length * DIGIT + GAP;

/** How many cells apart the numbers stand. @type {(cell: number, room: number) => number} */
const numberedEvery = (cell, room) => [1, 2, 5, 10, 20, 50, 100].find((count) => count * cell >= room) ?? 200;

/**
 * Numbers the rows and columns beside the board, or along the edge of the view when that is nearer.
 * @type {(pen: Pen, size: Size) => void}
 */
export function drawRulers(pen, size) {
  const { context, frame, colors, pixel } = pen;
  const rim = rimOf(frame);
  const [left, top] = [frame.x, frame.y].map((edge) => (Math.max(edge, frame.ruler) - rim) * pixel);
  context.fillStyle = colors.page;
  if (frame.x < frame.ruler) context.fillRect(0, 0, left, context.canvas.height);
  if (frame.y < frame.ruler) context.fillRect(0, 0, context.canvas.width, top);

  const everyRow = numberedEvery(frame.cell, ROW_ROOM);
  const everyColumn = numberedEvery(frame.cell, columnRoom(size.width));
  const middle = ((frame.ruler - rim) / 2) * pixel;
  for (let index = 0; index < Math.max(size.height, size.width); index++) {
    const [x, y] = [pen.x(index + 0.5), pen.y(index + 0.5)];
    if (index % everyColumn === 0 && index < size.width && x > left && x < context.canvas.width)
      pen.write(`${index}`, colors.muted, 10 * pixel, x, top - middle);
    if (index % everyRow === 0 && index < size.height && y > top && y < context.canvas.height)
      pen.write(`${index}`, colors.muted, 10 * pixel, left - middle, y);
  }
}
