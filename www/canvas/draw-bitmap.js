// Draws cells that are too small for shapes, as one scaled bitmap with a pixel a cell.

/** @import { Pen } from "./pen.js" */
/** @import { Floor } from "./scene.js" */
import { OBSTACLE } from "../state/board.js";
import { contextOf, createCanvas } from "./pen.js";

// Kept between calls: a stroke on the largest board would spend most of its time allocating them.
const bitmap = contextOf(createCanvas(1, 1));
let image = new ImageData(1, 1);

/** @param {string} color */
function asPixel(color) {
  // The canvas spells any colour as #rrggbb, and a pixel's bytes are red first.
  bitmap.fillStyle = color;
  const [red, green, blue] = [1, 3, 5].map((at) => Number.parseInt(String(bitmap.fillStyle).slice(at, at + 2), 16));
  return (255 << 24) | (blue << 16) | (green << 8) | red;
}

/** @type {(pen: Pen, floor: Floor, tints: string[]) => void} */
export function drawBitmap(pen, { board: { height, width, cells }, marks }, tints) {
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(bitmap.canvas, { width, height });
  }
  const inks = Int32Array.from(
    tints.flatMap((tint) => [tint, pen.colors.obstacle]),
    asPixel,
  );
  const [first, last] = update(new Int32Array(image.data.buffer), inks, cells, marks);
  const top = Math.floor(first / width);
  if (last >= 0) bitmap.putImageData(image, 0, 0, 0, top, width, Math.floor(last / width) - top + 1);

  pen.context.imageSmoothingEnabled = pen.cell < 2;
  pen.context.drawImage(bitmap.canvas, pen.x(0), pen.y(0), width * pen.cell, height * pen.cell);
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
