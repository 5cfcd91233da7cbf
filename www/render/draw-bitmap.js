// Draws cells that are too small for shapes, as one scaled bitmap with a pixel a cell.

/** @import { Pen } from "./pen.js" */
/** @import { Floor } from "./scene.js" */
import { OBSTACLE } from "../model/board.js";
import { tintsOf } from "./draw-marks.js";
import { contextOf, createCanvas } from "./pen.js";
import { poseAt } from "./scene.js";

/** In CSS pixels. A lone obstacle that is smaller than this cannot be seen. */
export const SMALLEST_DOT = 3;
/** Obstacles are enlarged to that size, unless they would then cover more than this share of the floor. */
const MOST_COVERED = 0.05;

/** @typedef {(pen: Pen, floor: Floor) => void} DrawBitmap */

/** @returns {DrawBitmap} */
export function createBitmap() {
  // Kept between calls: a stroke on the largest board would spend most of its time allocating them.
  /** @type {{ context: CanvasRenderingContext2D, image: ImageData } | undefined} */
  let kept;

  return (pen, { board, marks }) => {
    const { height, width, cells } = board;
    if (kept?.image.width !== width || kept.image.height !== height) {
      kept = { context: contextOf(createCanvas(width, height)), image: new ImageData(width, height) };
    }
    const { context, image } = kept;
    const inks = Int32Array.from(
      tintsOf(pen.colors).flatMap((tint) => [tint, pen.colors.obstacle]),
      (color) => asPixel(context, color),
    );
    const [first, last] = update(new Int32Array(image.data.buffer), inks, cells, marks);
    const top = Math.floor(first / width);
    if (last >= 0) context.putImageData(image, 0, 0, 0, top, width, Math.floor(last / width) - top + 1);

    pen.context.imageSmoothingEnabled = pen.cell < 2;
    pen.context.drawImage(context.canvas, pen.x(0), pen.y(0), width * pen.cell, height * pen.cell);
    if (pen.frame.cell < SMALLEST_DOT) drawDots(pen, board);
  };
}

/** @type {(pen: Pen, board: Floor["board"]) => void} */
function drawDots(pen, board) {
  const most = board.cells.length * MOST_COVERED * (pen.frame.cell / SMALLEST_DOT) ** 2;
  const obstacles = [];
  for (let cell = 0; cell < board.cells.length; cell++) {
    if (board.cells[cell] & OBSTACLE) obstacles.push(cell);
    if (obstacles.length > most) return;
  }
  for (const cell of obstacles) {
    const centre = pen.centre(poseAt(board, cell));
    pen.bar(pen.colors.obstacle, SMALLEST_DOT * pen.pixel, centre, centre);
  }
}

/** @type {(context: CanvasRenderingContext2D, color: string) => number} */
function asPixel(context, color) {
  // The canvas spells any colour as #rrggbb, and a pixel's bytes are red first.
  context.fillStyle = color;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(String(context.fillStyle).slice(at, at + 2), 16));
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

/**
 * @type {(pixels: Int32Array, inks: Int32Array, cells: Uint8Array, marks?: Uint8Array) => number[]}
 * Returns the first and last pixels that changed, or -1 for both.
 */
function update(pixels, inks, cells, marks) {
  let first = -1;
  let last = -1;
  for (let cell = 0; cell < cells.length; cell++) {
    const ink = inks[2 * (marks ? marks[cell] : 0) + (cells[cell] & OBSTACLE)];
    if (pixels[cell] === ink) continue;
    pixels[cell] = ink;
    if (first < 0) first = cell;
    last = cell;
  }
  return [first, last];
}
