import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { describeRules } from "../../www/model/answer.js";
import { describeCell } from "../../www/model/describe.js";
import { goalWords } from "../../www/model/table.js";
import { withAllRules } from "../package/support.js";
import { engine } from "./support.js";

const { core } = engine;

const record = () => core.setUpGame([7, 6, 5, 0], [0xe2, 0x30, 0x2b, 0x12], 0xc9);
const cellOf = (board, colour) => board.robots[board.table.colours.indexOf(colour)];

// The fixtures were written by version 2 of the format. They never change.
test("links of version 2 open with their tables, and are written the same", () => {
  const links = JSON.parse(fs.readFileSync(new URL("../fixtures/v2/links.json", import.meta.url), "utf8"));
  for (const { code, board, table } of links) {
    const opened = core.boardOfCode(code);
    assert.deepEqual([opened.table, opened.rules], [table && { ...table, code }, withAllRules(board).rules]);
    assert.equal(core.codeOf(opened), code);
  }
});

test("a game that is set up has its ID until a wall is drawn", () => {
  const board = record();
  assert.deepEqual(core.gameId(board), { id: "7650+42+E2302B12+C9" });
  const edited = core.mended({ ...board, cells: board.cells.with(0, 2) });
  assert.deepEqual(core.gameId(edited), { whyNot: "floor" });
});

test("the next round starts where the moves ended", () => {
  const board = record();
  const vortex = board.table.targets.find(({ colour }) => !colour).cell;
  const next = core.mended({ ...core.nextRound({ ...board, robots: board.robots.with(0, 0x0b) }, 1), goal: vortex });
  assert.deepEqual([next.table.round, next.goal, next.rules.anyRobot], [2, vortex, true]);
  assert.deepEqual([cellOf(next, "blue"), cellOf(next, "red")], [0x0b, 0xe2]);
  assert.deepEqual(
    next.table.targets.filter(({ isPlayed }) => isPlayed).map(({ cell }) => cell),
    [board.goal],
  );
});

test("a table that no longer fits is left off, and the board still reads", () => {
  const board = record();
  const stale = { ...board, robots: board.robots.slice(0, 1) };
  const reopened = core.boardOfCode(core.codeOf(stale));
  assert.deepEqual([reopened.robots, reopened.table], [stale.robots, undefined]);
});

test("in a game, no sentence calls the goal G or its robot R", () => {
  const board = { ...record(), goal: 0, rules: { ...record().rules, goalStops: true } };
  for (const language of ["en", "ko"]) {
    const words = (file) => () => file[language];
    const said = [describeRules(words, board), describeCell(words, board, 0), goalWords(words, board).refusals];
    assert.doesNotMatch(JSON.stringify(said), /\b[RG]\b/);
  }
});
