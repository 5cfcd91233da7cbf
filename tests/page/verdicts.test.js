// Whole examinations of real solutions, as far as their verdicts in words.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { examine, record, stepAsJson } from "../../www/engine/examine.js";
import { loadInNode } from "../../www/engine/runners/in-node.js";
import { replay } from "../../www/modes/code/replay.js";
import { SAMPLES } from "../../www/modes/code/samples.js";
import { describeSymptoms, verdictOn } from "../../www/modes/code/verdict.js";
import { MARKS } from "../../www/render/scene.js";
import { learner, oddity } from "../learners/index.js";
import { startPython, styles } from "../learners/styles.js";
import { EXAMPLE, engine, inEnglish } from "./support.js";

/** Several times what a right solution needs on the largest board, and far less than a second's worth. */
const MOST_TURNS = 1_500_000;
const python = startPython(MOST_TURNS);
after(python.close);

async function check(solution) {
  const outcome = "kind" in solution ? { problem: solution } : await examine(engine.core, solution);
  const { figure, sentence, note = "", tone } = verdictOn(inEnglish, outcome);
  const words = `${figure}: ${sentence} ${note}`.replaceAll("\u00a0", " ").trim();
  return { ...outcome, words, tone, mistake: outcome.verdict?.failure?.mistake };
}
const checkJavaScript = (source) => check(loadInNode(source, MOST_TURNS));
const [{ source: TEXTBOOK }] = styles("javascript");

test("a search of every path is too slow, and is not told about a queue", async () => {
  const { words, tone, mistake } = await checkJavaScript(oddity("every-path"));
  assert.match(words, /^Too slow: .* Line 6 visits \(\d+, \d+\) again/);
  assert.equal(tone, "bad");
  assert.ok([undefined, "every-path"].includes(mistake));
});

test("a search that is slow only on a harsh board may still be accepted", async () => {
  assert.match((await checkJavaScript(learner("javascript", "marks-late"))).words, /^Right, but slow/);
});

test("a break at a visited stop gets its line, and no other mistake's name", async () => {
  const { recording, mistake } = await checkJavaScript(TEXTBOOK.replace("ny]) continue", "ny]) break"));
  assert.deepEqual(stepAsJson(recording), { kind: "missed-stop", line: 26, cell: [2, 2], from: [2, 0] });
  assert.equal(mistake, undefined);
});

test("mistakes that have no name get a step", async () => {
  for (const [name, words] of Object.entries({
    "fixed-start": /Line 5 starts the search on \(0, 2\), but R is on \(1, 1\)\./,
    "no-visited-turns-only": /^No answer: Line 16 adds \(0, 0\) again/,
    "skips-past-visited": /Line 13 adds \(2, 2\) after 3 moves, .* sliding down from \(0, 2\) gets there in 2\./,
  })) {
    assert.match((await checkJavaScript(oddity(name))).words, words);
  }
});

test("the step that is blamed is the one that is wrong", async () => {
  const [recursion] = styles("javascript").filter(({ name }) => name === "recursion");
  for (const [source, kind, line] of [
    [TEXTBOOK.replace("push([i, j,", "push([j, i,"), "wrong-start", 9],
    [oddity("spreads-queue"), "wrong-return", 12],
    [
      recursion.source.replace("moves >= best[row][column] || moves >= answer", "best[row][column] < Infinity"),
      "longer-route",
      4,
    ],
  ]) {
    const step = stepAsJson((await checkJavaScript(source)).recording);
    assert.deepEqual([step.kind, step.line], [kind, line], JSON.stringify(step));
  }
});

test("a row and a column that are swapped only in the loop do not make the start wrong", async () => {
  const { ask, askHooked } = loadInNode(TEXTBOOK.replace("push([nx, ny,", "push([ny, nx,"));
  const recording = await record(engine.core, EXAMPLE, (await ask(EXAMPLE)).answer, askHooked);
  assert.deepEqual(stepAsJson(recording), { kind: "not-a-stop", line: 28, cell: [6, 1], from: [0, 6] });
});

test("a search whose adds are not all seen gets no recording", async () => {
  const source = TEXTBOOK.replace(
    "queue.push([nx, ny, count + 1])",
    "queue.splice(queue.length, 0, [nx, ny, count + 2])",
  );
  const { verdict, recording } = await checkJavaScript(source);
  assert.ok(verdict.failure.firstWrong && !recording);
});

test("spaces from a web page are read as spaces, and pointed out", async () => {
  const outcome = {
    ...(await check(python.load("def solution(board):\n  return 0"))),
    source: "def solution(board):\n\u00a0 return 0",
  };
  assert.match(verdictOn(inEnglish, outcome).note, /From line 2, .* special spaces/);
});

test("a crash keeps the steps that led there", async () => {
  const { words, recording } = await checkJavaScript(TEXTBOOK.replace("tx >= n ||", "tx > n ||"));
  assert.match(words, /^Crashed: .*Line 22: TypeError/);
  assert.equal(recording.search.steps.findLast(({ kind }) => kind === "take").line, 15);
});

test("the queue and the marks are drawn as they were at each step", async () => {
  const { recording } = await checkJavaScript(SAMPLES.crossed());
  const secondTake = recording.search.steps.findIndex(({ kind, moves }) => kind === "take" && moves === 1);
  const { held, floor } = replay(recording, secondTake);
  assert.deepEqual(held.map(String), ["1,0", "0,2"]);
  assert.deepEqual([...floor.marks.slice(0, 5)], [MARKS.stop, MARKS.crossed, MARKS.waiting, MARKS.waiting, MARKS.none]);
  assert.deepEqual([floor.counts[2], floor.parents[2]], [1, 0]);
});

test("JavaScript that cannot be checked as it stands is told why", async () => {
  for (const [source, words] of [
    [oddity("test-call-after"), /^All right: .* Line 17, outside solution, .*test is not defined/],
    [oddity("deep-recursion"), /^All right: .* Our stack is not the judge’s/],
    [`const input = require("fs").readFileSync(0);\n${TEXTBOOK}`, /^All right: .* Line 1, outside solution/],
    [oddity("typescript"), /This is TypeScript/],
    [`${TEXTBOOK}}`, /^Syntax error: Line 33: SyntaxError: Unexpected token '}'$/],
    ["function solution(board) {\n  return 1;\n\n", /Line 2: SyntaxError: Unexpected end of input/],
    ["function solve(board) { return 1; }", /No function named solution/],
    ["import _ from 'lodash';\nconst solution = () => 1;", /only the language’s standard library/],
    ["export default (board) => String(board.length)", /^Wrong return type: .*returned "3"/],
    ["function solution() { return allocation.length; }", /^Crashed: .*allocation is not defined/],
    ["function solution() {\n  setTimeout(() => late());\n  return 1;\n}", /^Crashed: .*Line 2: .*late is not defined/],
    ["const solution = (board) => [1].map(() => solution(board));", /^Recursion too deep/],
    ["function solution() { try { for (;;); } catch { return 1; } }", /^No answer/],
    ["const solution = () => -1;", /It answers -1 on every board/],
  ]) {
    assert.match((await checkJavaScript(source)).words, words, source);
  }
});

test("Python that cannot be checked as it stands is told why", async () => {
  for (const [source, words] of [
    ["def solution(board):\n    return (1 +\n", /^Syntax error: Line 2: SyntaxError/],
    ["def solution(board):\n    queue = deque()\n", /^Crashed: .*Line 2: NameError/],
    ["def solution(board): return 0\nboard = input().split()", /answers 0 .* Line 2, outside/],
    ["def solution(board):\n    pass", /^Wrong return type: .*returned None/],
    ["from __future__ import annotations\ndef solution(board: List[str]): return 0", /answers 0 on every board/],
    [
      "def solution(board): return zero()\nprint(solution(input()))\ndef zero(): return 0",
      /answers 0 .* Line 2, outside/,
    ],
  ]) {
    assert.match((await check(python.load(source))).words, words, source);
  }
});

test("the ways of failing are counted in whole sentences", async () => {
  const { verdict } = await checkJavaScript(SAMPLES.crossed());
  const words = "Failed on 35 of 289 boards. On 35, it answered -1 though there is a route.";
  assert.equal(describeSymptoms(inEnglish, verdict), words);
});
