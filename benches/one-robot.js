// `solution`, from strings to the answer, beside a textbook search in JavaScript.

import assert from "node:assert/strict";
import { solution } from "ricochet-playground";
import { asRatio, asTime, milliseconds, randomRows, sizeOf } from "./support.js";

const WAYS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function textbook(rows) {
  const [height, width] = [rows.length, rows[0].length];
  const isFree = (row, column) =>
    row >= 0 && row < height && column >= 0 && column < width && rows[row][column] !== "D";
  const startRow = rows.findIndex((row) => row.includes("R"));
  const queue = [[startRow, rows[startRow].indexOf("R"), 0]];
  const seen = new Uint8Array(height * width);
  for (const [fromRow, fromColumn, moves] of queue) {
    if (rows[fromRow][fromColumn] === "G") return moves;
    for (const [down, across] of WAYS) {
      let row = fromRow;
      let column = fromColumn;
      while (isFree(row + down, column + across)) {
        row += down;
        column += across;
      }
      if (!seen[row * width + column]) queue.push([row, column, moves + 1]);
      seen[row * width + column] = 1;
    }
  }
  return -1;
}

export function oneRobot() {
  return [
    [100, 0.02],
    [100, 0.1],
    [100, 0.3],
    [1000, 0.1],
    [1000, 0.2],
  ].map(([side, density]) => {
    const boards = Array.from({ length: side > 100 ? 6 : 100 }, (_, i) => randomRows(side, density, i % 2));
    assert.deepEqual(boards.map(solution), boards.map(textbook));
    const meanTime = (solver) => milliseconds(() => boards.map(solver)) / boards.length;
    const [plain, ours] = [textbook, solution].map((solver) => Math.min(...Array(15).fill(solver).map(meanTime)));
    return {
      Board: sizeOf(side),
      Obstacles: `${100 * density}%`,
      Baseline: asTime(plain),
      "`solution`": asTime(ours),
      Ratio: asRatio(plain / ours),
    };
  });
}
