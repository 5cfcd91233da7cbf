// Where a board lies on a surface. Everything here is in CSS pixels.

/** @import { Place, Size } from "../model/board.js" */
/** @import { Pose } from "./scene.js" */

/** The room round the board, which holds its rim. */
export const MARGIN = 10;
/** The same on the sides that have row and column numbers. */
export const RULER = 26;
export const LARGEST_CELL = 150;
/** From this size, cells are a whole number of pixels, so that the grid is even. */
const WHOLE_PIXELS_FROM = 12;

/**
 * @typedef {object} Frame
 * @property {number} x The board's left edge.
 * @property {number} y Its top edge.
 * @property {number} cell A cell's side.
 * @property {number} width The surface's.
 * @property {number} height
 * @property {number} ruler The room kept for numbers along the surface's top and left. It is 0 without them.
 */
/** @typedef {{ x: number, y: number }} Point */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/**
 * The frame that shows the whole board, as large as fits.
 * @type {(size: Size, width: number, height: number, ruler: number) => Frame}
 */
export function fitted(size, width, height, ruler) {
  const before = Math.max(ruler, MARGIN);
  const [across, down] = [width - before - MARGIN, height - before - MARGIN];
  const most = clamp(Math.min(across / size.width, down / size.height), 0.01, LARGEST_CELL);
  const cell = most >= WHOLE_PIXELS_FROM ? Math.floor(most) : most;
  const [x, y] = [across - cell * size.width, down - cell * size.height].map((spare) => Math.round(before + spare / 2));
  return { x, y, cell, width, height, ruler };
}

/** The width of the board's rim. @type {(frame: Frame) => number} */
export const rimOf = ({ cell }) => Math.round(clamp(cell * 0.16, 3, MARGIN - 4));

/** @type {(frame: Frame, point: Point) => Place} */
export const placeAt = ({ x, y, cell }, point) => ({ row: (point.y - y) / cell, column: (point.x - x) / cell });

/** @type {(frame: Frame, place: Place) => Point} */
export const pointAt = ({ x, y, cell }, { row, column }) => ({ x: x + column * cell, y: y + row * cell });

/** @type {(frame: Frame, pose: Pose) => Point} */
export const centreOf = (frame, { row, column }) => pointAt(frame, { row: row + 0.5, column: column + 0.5 });

/** Whether the board can be seen at a point: it is on the surface, and not under a ruler. @type {(frame: Frame, point: Point) => boolean} */
export const isInView = ({ width, height, ruler }, { x, y }) => x >= ruler && x < width && y >= ruler && y < height;

/** The rows and columns on the surface. `bottom` and `right` are just past them. @type {(frame: Frame, size: Size) => { top: number, bottom: number, left: number, right: number }} */
export const cellsInView = (frame, size) => ({
  top: Math.max(0, Math.floor(-frame.y / frame.cell)),
  bottom: Math.min(size.height, Math.ceil((frame.height - frame.y) / frame.cell)),
  left: Math.max(0, Math.floor(-frame.x / frame.cell)),
  right: Math.min(size.width, Math.ceil((frame.width - frame.x) / frame.cell)),
});
