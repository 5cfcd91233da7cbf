// Uses what the docs of the second release added. tests/package/install.test.js runs it and checks its types.

/** @import { Board, ErrorDetails, Failure, HardenOptions, Route, Verdict } from "ricochet-playground" */
import { ok, deepStrictEqual as same } from "node:assert";
import { check, decode, encode, generate, harden, parse, solution, solve } from "ricochet-playground";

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

// The goal may stop the robot.
const icy = { rows: ["R.G."], rules: { goalStops: true } };
same(solve(icy).status, "solved");
same(decode(encode(icy)).rules.goalStops, true);
ok(!decode(encode(EXAMPLE)).rules.goalStops);

// A route comes before the proof, in the progress and at a limit.
const floor = Array.from({ length: 32 }, () => ".".repeat(32));
floor[0] = "R".padEnd(32, ".");
floor[16] = "G".padStart(17, ".").padEnd(32, ".");
/** @type {Route[]} */
const routes = [];
const limited = solve(
  {
    rows: floor,
    helpers: [
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  },
  { maxMemoryMb: 4, onProgress: ({ best }) => void (best && routes.push(best)) },
);
ok(limited.status === "limit" && limited.best);
ok(limited.atLeast < limited.best.moves);
same(limited.best.slides.length, limited.best.moves);
same(limited.best.slides.at(-1)?.to, [16, 16]);
same(routes.at(-1), limited.best);

// Checking a solution. The switch covers every status, so a new one would fail the type check.
/** @param {Verdict} verdict @returns {Failure | undefined} */
function failureIn(verdict) {
  switch (verdict.status) {
    case "passed":
      return verdict.slow;
    case "wrong":
    case "crashed":
      return verdict;
  }
}
same(check(solution), { status: "passed" });
same(check(() => -1).status, "wrong");
same(check(() => "7").status, "wrong");

const failure = failureIn(check((rows) => Math.max(solution(rows), 0)));
ok(failure && !failure.inconsistent);
same([solution(failure.rows), failure.expected, failure.got, failure.mistake], [-1, -1, 0, "no-answer"]);

const crash = check(() => {
  throw new Error("no such cell");
});
ok(crash.status === "crashed" && String(crash.got).includes("no such cell"));

let calls = 0;
same(failureIn(check((rows) => solution(rows) + calls++))?.inconsistent, true);

// Making boards.
const ordered = generate({ height: 10, width: 10, moves: 12, rules: { goalStops: true }, seed: 1 });
same(solve(ordered), { ...solve(ordered), status: "solved", moves: 12 });
same(errorOf(() => generate({ height: 5, width: 5, moves: 1, rules: { mustTurn: true } })).code, "invalid-argument");
ok(Number.isInteger(errorOf(() => generate({ height: 2, width: 2, moves: 50 })).most));

/** @type {HardenOptions} */
const gently = { keepRobot: true, keepGoal: true, keepBorder: true, moves: 11 };
const harder = harden(EXAMPLE, { ...gently, maxMs: 60_000 });
same([solution(harder), harder.rows[0][6], harder.rows[1][3]], [11, "R", "G"]);

// Each of these is the same board.
const FORMS = [
  "R.D\n..G",
  "R . D\n. . G",
  "R.D ..G",
  '{"R.D", "..G"}',
  'b.add("R.D"); b.add("..G");',
  "[['R','.','D'], ['.','.','G']]",
  "R,,D\n,,G",
  '{ rows: ["R.D", "..G"], walls: [], rules: {} }',
  "R.#\n..G",
  "S.0\n..F",
  "maze = [[0,0,1],[0,0,0]], start = [0,0], destination = [1,2]",
  "1 3 2 10\n1.W\n..X",
  ...["board", "play", "embed"].map((kind) => `https://example.com/#${kind}=${encode(["R.D", "..G"])}&step=1`),
];
const rowsIn = (/** @type {string} */ text) => parse(text).map(({ rows }) => rows);
for (const text of FORMS) same(rowsIn(text), [["R.D", "..G"]], text);

// A set gives its boards in order, and a board game comes as a plain board.
same(rowsIn("#set=1..AQIDAAUAAQEBnfmBJQ.DGXMuQ&puzzle=1"), [["R..", "..G"]]);
const puzzles = [["R..", "..G"], EXAMPLE].map((rows) => ({ format: "ricochet-playground", version: 1, rows }));
const set = { format: "ricochet-playground-set", version: 1, name: "Week 1", puzzles };
same(rowsIn(JSON.stringify(set)), [["R..", "..G"], EXAMPLE]);

/** @type {Board[]} */
const [game] = parse("7650+42+E2302B12+C9");
same([game.rows.length, game.helpers.length, game.rules.mustTurn], [16, 3, true]);

// Errors.
const misspelt = errorOf(() => parse('{ "rows": ["R.G"], "helper": [[0, 1]] }'));
same([misspelt.code, misspelt.key, misspelt.meant], ["invalid-argument", "helper", "helpers"]);
same(errorOf(() => parse('["R.G", "..."]\n\n["R..", "..."]')).board, 1);
same(errorOf(() => parse("1 9 9 10\n1.W\n..X")).code, "wrong-header");
same(errorOf(() => parse("maze = [[1,0],[0,0]], start = [0,0], destination = [1,1]")).code, "misplaced-piece");
same(errorOf(() => parse("7650+42+E2302B12+C")).code, "damaged-game");
same(errorOf(() => parse('{ "format": "ricochet-playground", "version": 99, "rows": ["RG"] }')).code, "newer-version");
const large = ["RG".padEnd(100, "."), ...Array(99).fill(".".repeat(100))];
const tooLarge = errorOf(() => solve({ rows: large, helpers: [[1, 1]] }));
same([tooLarge.code, tooLarge.most], ["too-large-for-helpers", 4096]);
