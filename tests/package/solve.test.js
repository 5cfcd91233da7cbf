import assert from "node:assert/strict";
import { test } from "node:test";
import { explore, generate, harden, solution, solve, testBoards } from "ricochet-playground";
import { EXAMPLE, hardBoard, records } from "./support.js";

test("boards with known answers", () => {
  for (const { name, rows, moves, route, reason, routes = "0", stops } of records("one-robot")) {
    const [found, picture] = [solve(rows), explore({ rows })];
    assert.deepEqual(
      [solution(rows), found.moves, found.slides?.map((slide) => slide.direction), found.reason],
      [moves, moves, route, reason],
      name,
    );
    assert.deepEqual([picture.routes, picture.stops.length], [routes, stops], name);
  }
});

test("results are plain data", () => {
  assert.deepEqual(solve({ rows: ["R.G."], helpers: [[0, 3]] }), {
    status: "solved",
    moves: 1,
    slides: [{ robot: 0, direction: "right", from: [0, 0], to: [0, 2] }],
  });
  assert.deepEqual(solve(["R.G."]), { status: "unreachable", moves: -1, reason: "passes-over" });
  assert.equal(solution({ rows: ["R.G."], walls: [[0, 2, "right"]] }), 1);
  assert.deepEqual(explore(EXAMPLE).stops[0], { cell: [0, 6], moves: 0 });
});

test("the SIMD scan sees every column at every width", () => {
  for (const width of [...Array.from({ length: 140 }, (_, i) => i + 4), 1000]) {
    for (let column = 2; column < width; column++) {
      const row = (symbol) => `R${".".repeat(column - 2)}G${symbol}`.padEnd(width, ".");
      assert.equal(solution([row("D")]), 1);
      assert.throws(() => solution([".".repeat(width), ".".repeat(column).concat("x").padEnd(width, "."), row("D")]), {
        row: 1,
        column,
      });
    }
  }
});

test("the largest board", () => {
  const rows = Array(1000).fill(".".repeat(1000));
  [rows[0], rows[999]] = ["R".padEnd(1000, "."), "G".padStart(1000, ".")];
  assert.equal(solution(rows), 2);
  rows[500] = "…".padEnd(1000, ".");
  assert.throws(() => solution(rows), { code: "unknown-symbol", symbol: "…", row: 500, column: 0 });
});

test("a search reports rising bounds, and ends at a limit with the last", () => {
  const bounds = [];
  const result = solve(hardBoard(16), { maxMemoryMb: 2, onProgress: ({ atLeast }) => bounds.push(atLeast) });
  assert.equal(result.status, "limit");
  assert.ok(bounds.length > 3 && bounds.every((bound, i) => bound > (bounds[i - 1] ?? 0) && bound <= result.atLeast));
  assert.equal(solve(hardBoard(64), { maxMs: 20 }).status, "limit");
});

test("what a callback throws comes out, and a callback may call back in", () => {
  const thrown = new Error("enough");
  const onProgress = () => {
    assert.equal(solution(EXAMPLE), 7);
    throw thrown;
  };
  assert.throws(() => solve(hardBoard(16), { onProgress }), thrown);
});

test("boards to order", () => {
  const order = { height: 10, width: 10, moves: 25, seed: 4 };
  assert.equal(solve(generate(order)).moves, 25);
  assert.deepEqual(generate(order), generate(order));
  assert.notDeepEqual(generate(order), generate({ ...order, seed: 5 }));
  assert.throws(() => generate({ ...order, moves: 100 }), { code: "impossible-request", most: 60 });
  assert.throws(() => generate({ height: 5, width: 5, moves: 14 }), { code: "not-found", best: 13 });
});

test("a hardened board has the length last reported, or more", () => {
  let reported = 0;
  const onProgress = ({ board, moves }) => {
    assert.equal(solution(board), moves);
    reported = moves;
  };
  const hard = harden(EXAMPLE, { seed: 1, maxMs: 100, onProgress });
  assert.deepEqual([hard.rows.length, hard.rows[0].length], [5, 7]);
  assert.ok(solution(hard) >= reported && reported >= 7);
});

test("each test board has its answer and its sentence", () => {
  assert.ok(testBoards().every(({ rows, moves, catches }) => solution(rows) === moves && catches.endsWith(".")));
});
