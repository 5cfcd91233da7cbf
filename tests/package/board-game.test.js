import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode, parse, solve } from "ricochet-playground";
import { read, withAllRules } from "./support.js";

// The fixtures were written by version 2 of the format. They never change.
test("links of version 2 open as plain boards", () => {
  for (const { code, board, table } of JSON.parse(read("fixtures/v2/links.json"))) {
    assert.deepEqual(decode(code), withAllRules(board));
    assert.deepEqual(parse(`https://example.com/#board=${code}`), [withAllRules(board)]);
    assert.equal(encode(board) === code, !table);
  }
});

test("the record's ID, inside a post, takes 25 moves", () => {
  const boards = parse("Nobody at our table got this one: 7650+42+E2302B12+C9. Good luck!");
  assert.deepEqual(
    boards.map((board) => solve(board).moves),
    [25],
  );
});

test("a game that gives no board says why", () => {
  assert.throws(() => parse("7650+42+E2302B12+C"), { code: "damaged-game" });
  assert.throws(() => parse("!DriftingDroids_game!0BADC0DE!AAAEj3ja!"), { code: "damaged-game" });
  assert.throws(() => parse("0123+40+14F00FFF+14"), { code: "robot-on-goal" });
});
