import { solution } from "ricochet-playground";

/** Two digits are all that a shared machine can repeat. */
const rounded = (number) => number.toLocaleString("en", { maximumSignificantDigits: 2 });

export function asTime(ms) {
  if (ms < 1) return `${rounded(ms * 1000)} µs`;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

export const asRatio = (ratio) => `${rounded(ratio)}×`;

export const sizeOf = (height, width = height) => `${height}×${width}`;

/** The number that a `share` of the others lie below: 0.5 gives the median. */
export function quantile(numbers, share) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(share * numbers.length)];
}

export function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

/** A seeded random square board, redrawn until it is solvable if that is asked for. */
export function randomRows(side, density, mustBeSolvable) {
  const cells = Array.from({ length: side * side }, () => (random() < density ? "D" : "."));
  const robot = Math.floor(random() * cells.length);
  cells[robot] = "R";
  cells[(robot + 1 + Math.floor(random() * (cells.length - 1))) % cells.length] = "G";
  const rows = Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side).join(""));
  return mustBeSolvable && solution(rows) < 0 ? randomRows(side, density, true) : rows;
}
