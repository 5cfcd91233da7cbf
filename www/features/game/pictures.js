// Pieces and tiles as SVG, for buttons. The markup is made of numbers and fixed paths alone.

/** @import { LaidTile } from "#core" */
/** @import { Picture } from "./art.js" */
import { OBSTACLE, WALL_BELOW, WALL_RIGHT } from "#constants";
import { create } from "../../widgets/dom.js";
import { CELL, pictureMarkup, targetPicture } from "./art.js";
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
    return svg([...cornerOf(quarter), TILE_SIDE * CELL, TILE_SIDE * CELL], tile ? tileMarkup(tile) : "");
  });

/** Its targets are in full colour and its walls thick, or neither could be made out. @param {LaidTile} tile */
function tileMarkup({ cells, targets }) {
  const half = CELL / 2;
  let [walls, obstacles] = ["", ""];
  cells.forEach((bits, cell) => {
    const [x, y] = centreOf(cell);
    if (bits & OBSTACLE) obstacles += `M${x - half} ${y - half}h${CELL}v${CELL}h${-CELL}z`;
    if (bits & WALL_BELOW) walls += `M${x - half} ${y + half}h${CELL}`;
    if (bits & WALL_RIGHT) walls += `M${x + half} ${y - half}v${CELL}`;
  });
  const symbols = targets.map((target) => {
    const symbol = pictureMarkup(targetPicture(target, { isSolid: true }));
    return `<g transform="translate(${centreOf(target.cell)}) scale(1.3)">${symbol}</g>`;
  });
  const solids = [
    { path: obstacles, fill: "obstacle" },
    { path: walls, stroke: "wall", width: 5 },
  ];
  return symbols.join("") + pictureMarkup(solids);
}
