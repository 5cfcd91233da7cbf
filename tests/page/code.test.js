import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { withLoopGuards } from "../../www/engine/runners/loop-guards.js";
import { tidy } from "../../www/engine/runners/source.js";
import { lineOfSharedRow, recognise } from "../../www/modes/code/languages.js";
import { describeFirstWrong, describeLeads, describeSymptoms, verdictOn } from "../../www/modes/code/verdict.js";
import { learner } from "../learners/index.js";
import { engine } from "./support.js";

const { CodeCheck, readCodeReport } = engine.core;
const english = (file) => () => file.en;

function verdictFor(fault) {
  const [check, load] = [
    new CodeCheck(),
    new Function("module", "console", `${learner("javascript", fault)}; return solution`),
  ];
  for (let rows = check.question(); rows; rows = check.question()) {
    try {
      check.answer(load({}, { log() {} })(rows));
    } catch {
      check.answer("too-deep");
    }
  }
  return check.verdict();
}

test("the judge's empty templates are recognised, whatever their comments say", () => {
  const templates = {
    python: "# function solution(vector<string> board)\ndef solution(board):\n    answer = 0\n    return answer",
    javascript: "// def solution(board):\nfunction solution(board) {\n    var answer = 0;\n    return answer;\n}",
    java: "class Solution {\n    public int solution(String[] board) {\n        var answer = 0;\n        return answer;\n    }\n}",
    cpp: "#include <string>\nusing namespace std;\nint solution(vector<string> board) { return 0; }",
    kotlin:
      "class Solution {\n    fun solution(board: Array<String>): Int {\n        var answer: Int = 0\n        return answer\n    }\n}",
    swift: "import Foundation\n\nfunc solution(_ board:[String]) -> Int {\n    return 0\n}",
    csharp: "using System;\npublic class Solution {\n    public int solution(string[] board) { return 0; }\n}",
  };
  for (const [language, source] of Object.entries(templates)) {
    assert.equal(recognise(source), language);
    assert.equal(recognise(`\`\`\`\r\n${source.replaceAll(" ", "\u00a0")}\r\n\`\`\``), language);
  }
  assert.equal(recognise("R..G"), undefined);
});

test("tidying keeps every line where it was", () => {
  assert.equal(tidy("\ufeff```py\r\n  def f():\r\n\r\n  \u00a0\u00a0pass\r\n```"), "\ndef f():\n\n  pass\n");
});

test("guarded loops do what they did, and call the guard in every turn", () => {
  const source = `let out = "for (";
    outer: for (const a of [1, 2]) for (let b = 0; ; b++) { if (b > a) continue outer; out += b; }
    if (out) for (const key in { k: 1 }) out += key; else out = "";
    do out += "!"; while (out.length < 13); // while (
    return out;`;
  let turns = 0;
  assert.equal(
    new Function("guard", withLoopGuards(source, "guard"))(() => void turns++),
    new Function(source)(),
  );
  assert.equal(turns, 2 + 7 + 1 + 2);
});

test("an unknown cause is described, and not named", () => {
  const verdict = verdictFor("doubles");
  assert.match(verdictOn(english, { verdict }).sentence, /wrong answer on this board/);
  assert.match(describeSymptoms(english, verdict), /^Failed on \d+ of \d+ boards\. On \d+, its answer was too high\.$/);
  assert.match(describeFirstWrong(english, verdict.failure), /yours is 2 and right is 1\. Move 1, .* stop there/);
});

test("code that always answers -1 is told where to look, and gets no name", () => {
  const verdict = verdictFor("goal-blocks");
  assert.match(verdictOn(english, { verdict }).sentence, /-1 on every board/);
  assert.match(describeLeads(english, { verdict }), /whether G blocks a slide/);
  assert.equal(describeLeads(english, { verdict: verdictFor("doubles") }), "");
});

test("an answer that is too large to keep is not shown as a smaller one", () => {
  const { verdict } = readCodeReport("RICOCHET1.1.(9223372036854775807)..END");
  assert.equal(verdictOn(english, { verdict }).figure, "Yours ≥2147483647 · right 7");
});

test("a grid whose rows are one array is pointed out, and no other grid", () => {
  for (const shared of [
    "seen = [[False] * len(board[0])] * len(board)",
    "dist=[[float('inf')]*m]*n  # 거리",
    "const seen = new Array(n).fill(new Array(m).fill(false));",
    "const seen = Array(n).fill([]);",
  ]) {
    assert.equal(lineOfSharedRow(`\n${shared}\n`), 2, shared);
  }
  for (const sound of [
    "seen = [[False] * len(board[0]) for _ in board]",
    "seen = [[0] * size[1] * 2 for _ in board]",
    "# seen = [[0] * m] * n",
    "// Array(n).fill([])",
    "const seen = Array(n).fill([])\n  .map(() => Array(m).fill(0));",
  ]) {
    assert.equal(lineOfSharedRow(sound), undefined, sound);
  }
});

test("reports of version 1 keep their verdicts", () => {
  const lines = fs.readFileSync(new URL("../fixtures/code-reports-1.jsonl", import.meta.url), "utf8");
  for (const { report, mistake, rows, got } of lines.trim().split("\n").map(JSON.parse)) {
    const { failure } = readCodeReport(report).verdict;
    assert.deepEqual([failure?.mistake, failure?.rows, failure?.trial.got], [mistake, rows, got]);
  }
});
