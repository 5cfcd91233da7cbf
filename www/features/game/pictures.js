// Pieces, tiles and the floor being set up, as SVG. The markup is made of numbers and fixed paths alone.

/** @import { LaidTile } from "#core" */
/** @import { Picture } from "../../render/table.js" */
import { OBSTACLE, WALL_BELOW, WALL_RIGHT } from "../../model/board.js";
import { CELL, pictureMarkup, targetPicture } from "../../render/table.js";
import { create } from "../../widgets/dom.js";
import { SIDE, TILE_SIDE } from "./draft.js";

/** The centre of a cell. @param {number} cell */
const centreOf = (cell) => [((cell % SIDE) + 0.5) * CELL, (Math.floor(cell / SIDE) + 0.5) * CELL];

/** The left and top of a quarter. @param {number} quarter */
const cornerOf = (quarter) =>
  [quarter === 1 || quarter === 2, quarter >= 2].map((isFar) => (isFar ? TILE_SIDE * CELL : 0));

/** @type {(viewBox: number[], markup: string) => string} */
const svg = (viewBox, markup) => `<svg viewBox="${viewBox.join(" ")}">${markup}</svg>`;

/** @param {() => string} innerHTML */
const drawing = (innerHTML) => create("span", { className: "drawing", "aria-hidden": true, innerHTML });

/** @param {() => Picture} picture */
export const pieceDrawing = (picture) =>
  drawing(() => svg([-CELL / 2, -CELL / 2, CELL, CELL], pictureMarkup(picture())));

/** @param {() => { quarter: number, tile?: LaidTile }} laid */
export const quarterDrawing = (laid) =>
  drawing(() => {
    const { quarter, tile } = laid();
    return svg(
      [...cornerOf(quarter), TILE_SIDE * CELL, TILE_SIDE * CELL],
      tile ? tileMarkup(tile, { isSmall: true }) : "",
    );
  });

/** @param {() => string} markup */
export const floorDrawing = (markup) => drawing(() => svg([0, 0, SIDE * CELL, SIDE * CELL], markup()));

/** Nothing, for a piece that has no cell. @type {(picture: Picture, cell?: number) => string} */
export const placed = (picture, cell) =>
  cell === undefined ? "" : `<g transform="translate(${centreOf(cell)})">${pictureMarkup(picture)}</g>`;

/** The lines between the cells. */
export function gridMarkup() {
  const length = SIDE * CELL;
  const lines = Array.from({ length: SIDE }, (_, index) => `M${index * CELL} 0v${length}M0 ${index * CELL}h${length}`);
  return pictureMarkup([{ path: lines.join(""), stroke: "grid" }]);
}

/**
 * A small tile has its targets in full colour and its walls thicker, or neither could be made out.
 * @type {(tile: LaidTile, options: { isSmall?: boolean, goal?: number }) => string}
 */
export function tileMarkup({ cells, targets }, { isSmall, goal }) {
  const half = CELL / 2;
  let [walls, obstacles] = ["", ""];
  cells.forEach((bits, cell) => {
    const [x, y] = centreOf(cell);
    if (bits & OBSTACLE) obstacles += `M${x - half} ${y - half}h${CELL}v${CELL}h${-CELL}z`;
    if (bits & WALL_BELOW) walls += `M${x - half} ${y + half}h${CELL}`;
    if (bits & WALL_RIGHT) walls += `M${x + half} ${y - half}v${CELL}`;
  });
  const symbols = targets.map((target) =>
    placed(targetPicture(target, { isLit: target.cell === goal, isSolid: isSmall }), target.cell),
  );
  const floor = [
    { path: obstacles, fill: "obstacle" },
    { path: walls, stroke: "ink", width: isSmall ? 5 : 3 },
  ];
  return symbols.join("") + pictureMarkup(floor);
}
