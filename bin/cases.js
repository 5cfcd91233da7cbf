// Prints random boards within the judge's limits, with their answers, for a learner's own tests.

/** @import { Command } from "./command.js" */
import { createHash } from "node:crypto";
import { once } from "node:events";
import { explore, solution } from "#core";
import { wholeNumber } from "./command.js";

const MOST_CASES = 100_000;
/** The least and the most cells a side, taken in turn. */
const SIDES = [
  [3, 7],
  [60, 100],
  [3, 7],
  [8, 30],
];
/** Every so many boards, one has no route. */
const NO_ROUTE_EVERY = 3;

/** Whole numbers in a range. The same seed gives the same ones. @param {string} seed */
function randomNumbers(seed) {
  const bytes = createHash("shake256", { outputLength: 2 ** 15 })
    .update(seed)
    .digest();
  let used = 0;
  return (/** @type {number} */ least, /** @type {number} */ most) =>
    least + (bytes.readUInt16LE(2 * used++) % (most - least + 1));
}

/** @type {(seed: string, sides: number[], hasRoute: boolean) => string[]} */
function randomBoard(seed, sides, hasRoute) {
  const between = randomNumbers(seed);
  const [height, width, percent] = [between(sides[0], sides[1]), between(sides[0], sides[1]), between(8, 28)];
  /** @type {string[]} */
  const cells = Array.from({ length: height * width }, () => (between(0, 99) < percent ? "D" : "."));
  const robot = between(0, cells.length - 1);
  cells[robot] = "R";
  const rowsWithGoal = (/** @type {number} */ goal) => {
    const text = cells.with(goal, "G").join("");
    return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
  };

  const free = [...cells.keys()].filter((cell) => cells[cell] === ".");
  const reached = free.length > 0 ? explore(rowsWithGoal(free[0])).stops.slice(1) : [];
  const stops = new Set(reached.map(({ cell: [row, column] }) => row * width + column));
  // Stops come nearest first, and the farther ones ask more of a solution.
  const goals = hasRoute ? [...stops].slice(stops.size / 2) : free.filter((cell) => !stops.has(cell));
  return goals.length > 0
    ? rowsWithGoal(goals[between(0, goals.length - 1)])
    : randomBoard(`${seed}+`, sides, hasRoute);
}

/** @type {Command} */
export const cases = {
  options: { count: { type: "string", default: "20" }, seed: { type: "string", default: "0" } },
  async run(options) {
    const count = wholeNumber("--count", options.count, 1, MOST_CASES);
    const seed = wholeNumber("--seed", options.seed, 0, Number.MAX_SAFE_INTEGER);
    for (let index = 0; index < count; index++) {
      const board = randomBoard(`${seed}/${index}`, SIDES[index % SIDES.length], (index + 1) % NO_ROUTE_EVERY !== 0);
      const line = `${JSON.stringify({ board, result: solution(board) })}\n`;
      if (!process.stdout.write(line)) await once(process.stdout, "drain");
    }
    return 0;
  },
};
