// Draws the board as a tray: its rim, the floor, and the obstacles and walls that rise from it.
// Only cells in view cost time.

/** @import { PackedBoard as Board } from "#core" */
/** @import { DrawBitmap } from "./draw-bitmap.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Floor } from "./scene.js" */
/** @import { Skin } from "./skin.js" */
import { cellAt, OBSTACLE, WALL_BELOW, WALL_RIGHT } from "../model/board.js";
import { drawCounts, drawMarks, drawParents } from "./draw-marks.js";
import { drawRouteAhead } from "./draw-trail.js";
import { cellsInView, rimOf } from "./frame.js";

/** In CSS pixels. Smaller cells are drawn as one scaled bitmap, without shapes. */
const SHAPES_FROM = 8;
const WALLS_FROM = 2;
/** An obstacle's rounded corner, and the side that shows under its top, in cells. */
const [CORNER, DEPTH] = [0.22, 0.13];

/** @type {(pen: Pen, skin: Skin, floor: Floor, drawBitmap: DrawBitmap) => void} */
export function drawFloor(pen, skin, floor, drawBitmap) {
  const { context, frame, colors } = pen;
  const { board } = floor;
  context.fillStyle = colors.page;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  drawRim(pen, board);

  if (frame.cell < SHAPES_FROM) drawBitmap(pen, floor);
  else {
    drawChequer(pen, board);
    drawMarks(pen, floor);
    drawObstacles(pen, board, colors["obstacle-side"], 0);
    drawObstacles(pen, board, colors.obstacle, Math.round(pen.cell * DEPTH));
  }
  skin.drawPads(pen, board);
  if (frame.cell >= WALLS_FROM) drawWalls(pen, board);
  drawParents(pen, floor);
  drawCounts(pen, floor);
  if (floor.route) drawRouteAhead(pen, skin, board, floor.route);
}

/** The rim is of the obstacles' stuff, since it stops a robot as they do. @type {(pen: Pen, board: Board) => void} */
function drawRim(pen, board) {
  const rim = rimOf(pen.frame) * pen.pixel;
  const [left, top, width, height] = pen.box(0, 0, board.height, board.width);
  /** @type {(fill: string, depth: number) => void} */
  const slab = (fill, depth) =>
    pen.path({ fill }, () =>
      pen.context.roundRect(left - rim, top - rim, width + 2 * rim, height + 2 * rim + depth, rim * 1.8),
    );
  slab(pen.colors["obstacle-side"], Math.round(rim * 0.4));
  slab(pen.colors.obstacle, 0);
}

/** Cells are told apart by two close shades, which is quieter than lines. @type {(pen: Pen, board: Board) => void} */
function drawChequer(pen, board) {
  pen.fill(pen.colors.floor, 0, 0, board.height, board.width);
  pen.eachInView(board, (_, row, column) => (row + column) % 2 && pen.fill(pen.colors["floor-shade"], row, column));
}

/**
 * One layer of the obstacles. Only a corner with open floor on both sides is rounded, so neighbours join into one shape.
 * @type {(pen: Pen, board: Board, fill: string, lift: number) => void} `lift` uncovers so much of the layer below.
 */
function drawObstacles(pen, board, fill, lift) {
  /** @type {(row: number, column: number) => boolean} */
  function isSolid(row, column) {
    const cell = cellAt(board, row, column);
    return cell === undefined || Boolean(board.cells[cell] & OBSTACLE);
  }
  const { top, bottom, left, right } = cellsInView(pen.frame, board);
  for (let row = top; row < bottom; row++) {
    // A path for each row: one for the whole board is slow to fill.
    pen.path({ fill }, () => {
      for (let column = left; column < right; column++) {
        if (!isSolid(row, column)) continue;
        /** @type {(down: number, across: number) => number} */
        const corner = (down, across) =>
          isSolid(row + down, column) || isSolid(row, column + across) ? 0 : pen.cell * CORNER;
        const [x, y, width, height] = pen.box(row, column);
        const corners = [corner(-1, -1), corner(-1, 1), corner(1, 1), corner(1, -1)];
        pen.context.roundRect(x, y, width, height - (isSolid(row + 1, column) ? 0 : lift), corners);
      }
    });
  }
}

/** @type {(pen: Pen, board: Board) => void} */
function drawWalls(pen, board) {
  const { x, y } = pen;
  pen.path({ stroke: pen.colors.wall, width: Math.max(pen.pixel, pen.cell * 0.14) }, () =>
    pen.eachInView(board, (cell, row, column) => {
      if (board.cells[cell] & WALL_BELOW) pen.line(x(column), y(row + 1), x(column + 1), y(row + 1));
      if (board.cells[cell] & WALL_RIGHT) pen.line(x(column + 1), y(row), x(column + 1), y(row + 1));
    }),
  );
}
