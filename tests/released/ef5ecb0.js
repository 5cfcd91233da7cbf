// Uses every export and type of the first release. tests/package/install.test.js runs it and checks its types.

/** @import { Board, BoardInput, Cell, Direction, ErrorDetails, Exploration, Hardened } from "ricochet-playground" */
/** @import { Progress, Reason, Rules, Slide, Solution, Stop, TestBoard, Wall } from "ricochet-playground" */
import { ok, deepStrictEqual as same } from "node:assert";
import { decode, encode, explore, generate, harden, parse, solution, solve, testBoards } from "ricochet-playground";

const EXAMPLE = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];

/** @param {() => unknown} call */
function errorOf(call) {
  try {
    call();
  } catch (error) {
    ok(error instanceof Error);
    return /** @type {Error & ErrorDetails} */ (error);
  }
  throw new Error("nothing was thrown");
}

// Solving. The switch covers every status, so a new one would fail the type check.
/** @param {Solution} result @returns {string} */
function describe(result) {
  switch (result.status) {
    case "solved":
      return result.slides.map(({ direction }) => direction).join(" ");
    case "unreachable":
      return result.reason;
    case "limit":
      return `at least ${result.atLeast}`;
  }
}
same(solution(EXAMPLE), 7);
same(describe(solve(["R.", ".G"])), "down right");

/** @type {Reason} */
const reason = "passes-over";
same(solve(["R.G."]), { status: "unreachable", moves: -1, reason });

/** @type {Direction} */
const right = "right";
/** @type {Wall} */
const wall = [0, 2, right];
/** @type {Cell} */
const helper = [2, 0];
/** @type {Rules} */
const rules = { anyRobot: false, mustTurn: true, goalStops: false };
/** @type {Board} */
const board = { rows: ["R...", "....", "..G."], walls: [wall], helpers: [helper], rules };
/** @type {Slide[]} */
const slides = [
  { robot: 0, direction: "right", from: [0, 0], to: [0, 2] },
  { robot: 0, direction: "down", from: [0, 2], to: [2, 2] },
];
same(solve(board), { status: "solved", moves: 2, slides });

// Limits. Four robots take very long to reach the middle of an empty floor.
const floor = Array.from({ length: 32 }, () => ".".repeat(32));
floor[0] = "R".padEnd(32, ".");
floor[16] = "G".padStart(17, ".").padEnd(32, ".");
/** @type {BoardInput} */
const hard = {
  rows: floor,
  helpers: [
    [0, 1],
    [1, 0],
    [1, 1],
  ],
};
ok(/^at least \d+$/.test(describe(solve(hard, { maxMs: 20, maxMemoryMb: 64 }))));

const enough = new Error("enough");
/** @param {Progress} progress */
function stop({ atLeast, positions }) {
  ok(atLeast > 0 && Number.isInteger(positions));
  throw enough;
}
ok(errorOf(() => solve(hard, { onProgress: stop })) === enough);

// Explaining.
/** @type {Exploration} */
const { stops, routes } = explore(["R.", ".G"]);
/** @type {Stop} */
const start = { cell: [0, 0], moves: 0 };
same([stops.length, stops[0], routes], [4, start, "2"]);

/** @type {TestBoard[]} */
const tests = testBoards();
ok(tests.every(({ rows, moves, catches }) => solution(rows) === moves && catches.length > 0));
ok(tests.some(({ mistake }) => mistake === "counts-passing"));

// Making.
const order = {
  height: 10,
  width: 10,
  moves: 25,
  seed: 1,
  onProgress: (/** @type {number} */ longest) => ok(longest >= 0),
};
same(solution(generate(order)), 25);
same(generate(order), generate(order));

/** @type {Hardened[]} */
const improvements = [];
const harder = harden(["R.G", "...", "..."], { seed: 1, maxMs: 200, onProgress: (best) => improvements.push(best) });
ok(solution(harder) > 1);
ok(improvements.length > 0 && improvements.every((best) => solution(best.board) === best.moves));

// Text and links.
const example = {
  rows: EXAMPLE,
  walls: [],
  helpers: [],
  rules: { anyRobot: false, mustTurn: false, goalStops: false },
};
same(parse(`print(solution(${JSON.stringify(EXAMPLE)}))`), [example]);
same(decode("AQUHAAoGAAgBNEQAAQFXZkOX"), example);
same(decode(encode(board)), board);
same(parse(JSON.stringify(board)), [board]);

// Errors.
const { code, row, column, symbol } = errorOf(() => solution(["R.", "?G"]));
same([code, row, column, symbol], ["unknown-symbol", 1, 0, "?"]);
const ragged = errorOf(() => solution(["R..", ".", "..G"]));
same([ragged.code, ragged.row, ragged.found, ragged.expected], ["ragged-row", 1, 1, 3]);
same(errorOf(() => solve(EXAMPLE, { maxMs: -1 })).code, "invalid-argument");
same(errorOf(() => explore(hard)).code, "needs-one-robot");
same(errorOf(() => parse("")).code, "empty-text");
same(errorOf(() => decode("AQUHAAoGAAgB")).code, "damaged-link");
same(errorOf(() => generate({ height: 2, width: 2, moves: 50 })).code, "impossible-request");
