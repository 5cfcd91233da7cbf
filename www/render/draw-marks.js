// Draws what a search or an overlay says about cells: marks, numbers, and where each stop was reached from.

/** @import { Move } from "#core" */
/** @import { Palette } from "./palette.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Floor, Legend } from "./scene.js" */
import { pieceAt } from "../model/board.js";
import { slideBetween } from "../model/route.js";
import { drawArrow } from "./draw-arrows.js";
import { linesOf } from "./paths.js";
import { MARKS } from "./scene.js";

/** In CSS pixels. Smaller cells have no numbers, and no arrows to their parents. */
const NUMBERS_FROM = 16;
/** A cell this large has its number in a corner, clear of arrows and robots. */
const ROOMY_FROM = 34;

/** In the order of `MARKS`. @type {(colors: Palette) => string[]} */
export const tintsOf = (colors) => [
  colors.floor,
  colors["crossed-tint"],
  colors["stop-tint"],
  colors["waiting-tint"],
  colors["bad-tint"],
];

/** @type {(pen: Pen, floor: Floor, cell: number) => number} The number to write on a cell, or -1. */
const countOf = (pen, { marks, counts }, cell) =>
  pen.frame.cell >= NUMBERS_FROM && marks?.[cell] ? (counts?.[cell] ?? -1) : -1;

/** @type {(pen: Pen, floor: Floor) => void} */
export function drawMarks(pen, floor) {
  const { board, marks } = floor;
  if (!marks) return;
  pen.eachInView(board, (cell, row, column) => {
    if (marks[cell]) drawMark(pen, marks[cell], row, column, countOf(pen, floor, cell) >= 0);
  });
}

/** @type {(pen: Pen, mark: number, row: number, column: number, hasNumber?: boolean) => void} */
function drawMark(pen, mark, row, column, hasNumber) {
  const { colors, x, y } = pen;
  const middle = pen.centre({ row, column });
  const stroke = mark === MARKS.waiting ? colors.ink : undefined;
  pen.path({ fill: tintsOf(colors)[mark], stroke }, () => pen.square(middle.x, middle.y, pen.cell * 0.9));

  const width = Math.max(pen.pixel, pen.cell / 24);
  if (mark === MARKS.deadEnd) {
    const [near, far] = hasNumber ? [0.68, 0.84] : [0.36, 0.64];
    pen.path({ stroke: colors.bad, width }, () => {
      pen.line(x(column + near), y(row + near), x(column + far), y(row + far));
      pen.line(x(column + near), y(row + far), x(column + far), y(row + near));
    });
  } else if (mark === MARKS.crossed) {
    pen.path({ stroke: colors.muted, width }, () =>
      pen.line(x(column + 0.42), y(row + 0.58), x(column + 0.58), y(row + 0.42)),
    );
  } else if (mark === MARKS.stop && !hasNumber) {
    pen.path({ fill: colors.accent }, () => pen.circle(middle.x, middle.y, pen.cell * 0.11));
  }
}

/** @type {(pen: Pen, floor: Floor) => void} */
export function drawCounts(pen, floor) {
  if (!floor.counts || pen.frame.cell < NUMBERS_FROM) return;
  const isRoomy = pen.frame.cell >= ROOMY_FROM;
  pen.eachInView(floor.board, (cell, row, column) => {
    const count = countOf(pen, floor, cell);
    const isOnPad = pieceAt(floor.board, cell) !== undefined;
    if (count < 0 || (isOnPad && !isRoomy)) return;

    const label = String(count);
    const wanted = isRoomy ? Math.max(pen.cell * 0.2, 12 * pen.pixel) : pen.cell * 0.5;
    const size = Math.min(wanted, (pen.cell * 1.4) / label.length);
    const corner = { x: pen.x(column + 0.05) + size * (0.25 + 0.35 * label.length), y: pen.y(row + 0.05) + size * 0.7 };
    const { x, y } = isRoomy ? corner : pen.centre({ row, column });
    // A patch of the mark's colour keeps the number clear of a pad or an arrow under it.
    const fill = tintsOf(pen.colors)[floor.marks?.[cell] ?? 0];
    const half = size * (0.15 + 0.33 * label.length);
    pen.path({ fill }, () => pen.context.roundRect(x - half, y - size * 0.55, 2 * half, size * 1.1, size / 3));
    pen.write(label, pen.colors.ink, size, x, y);
  });
}

/** @param {Pen} pen */
const parentLook = ({ colors }) => ({ color: colors.muted, weight: 0.025, gap: 0.22 });

/** @type {(pen: Pen, floor: Floor) => void} */
export function drawParents(pen, { board, parents }) {
  if (!parents || pen.frame.cell < NUMBERS_FROM) return;
  /** @type {Move[]} */
  const slides = [];
  for (let cell = 0; cell < parents.length; cell++) {
    const back = parents[cell] >= 0 && slideBetween(board, cell, parents[cell]);
    if (back) slides.push(back);
  }
  for (const line of linesOf(board, slides)) {
    if (pen.reaches(pen.centre(line.from), pen.centre(line.to))) drawArrow(pen, line, parentLook(pen));
  }
}

/** One symbol of a legend, in the pen's top left cell. @type {(pen: Pen, symbol: Legend[number][0]) => void} */
export function drawSymbol(pen, symbol) {
  if (symbol !== "parent" && symbol !== "bad") return drawMark(pen, MARKS[symbol], 0, 0);
  const slide = /** @type {Move} */ ({ direction: "right" });
  const look = symbol === "parent" ? parentLook(pen) : { color: pen.colors.bad, weight: 0.1, isDashed: true };
  drawArrow(pen, { slide, from: { row: 0, column: -0.45 }, to: { row: 0, column: 0.45 } }, { ...look, gap: 0 });
}
