import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, harden, solve } from "ricochet-playground";
import { EXAMPLE } from "./support.js";

const placeOf = ({ rows }, symbol) => rows.join("").indexOf(symbol);

test("an ordered board has the rules asked for, and its length under them", () => {
  for (const rules of [{ goalStops: true }, { mustTurn: true }, { goalStops: true, mustTurn: true }]) {
    const board = generate({ height: 8, width: 9, moves: 9, rules, seed: 2 });
    assert.deepEqual(board.rules, { anyRobot: false, mustTurn: false, goalStops: false, ...rules });
    assert.equal(solve(board).moves, 9);
  }
  assert.throws(() => generate({ height: 8, width: 9, moves: 1, rules: { mustTurn: true } }), {
    code: "invalid-argument",
  });
});

test("a throw from onProgress ends generate before it gives up", () => {
  // Left alone, this order runs for seconds and then fails with "not-found".
  const order = { height: 20, width: 20, moves: 275 };
  const stop = new Error("stop");
  let calls = 0;
  function onProgress() {
    calls++;
    throw stop;
  }
  assert.throws(() => generate({ ...order, onProgress }), stop);
  assert.equal(calls, 1);
});

test("harden keeps R and G, and stops at the length chosen", () => {
  const hard = harden(EXAMPLE, { keepRobot: true, keepGoal: true, moves: 11, maxMs: 60_000 });
  assert.equal(solve(hard).moves, 11);
  for (const symbol of "RG") assert.equal(placeOf(hard, symbol), placeOf({ rows: EXAMPLE }, symbol));
  assert.deepEqual(harden(EXAMPLE, { moves: 7 }).rows, EXAMPLE, "it is that long already");
});

test("harden keeps a drawn border", () => {
  const framed = ["DDDDDD", "DR...D", "D....D", "D...GD", "DDDDDD"];
  const { rows } = harden(framed, { keepBorder: true, moves: 5, maxMs: 60_000 });
  assert.match(rows.join(" "), /^D{6}( D....D){3} D{6}$/);
  assert.equal(solve(rows).moves, 5);
});

test("harden's options are checked", () => {
  for (const options of [{ keepRobot: 1 }, { keepGoal: "yes" }, { keepBorder: null }, { moves: 0 }, { moves: 2.5 }]) {
    assert.throws(() => harden(EXAMPLE, options), { code: "invalid-argument" });
  }
});
