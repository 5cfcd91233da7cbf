// Compiles and runs the page's ready-to-paste tests, below right and faulty solutions.

import assert from "node:assert/strict";
import { exec, spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describe, test } from "node:test";
import { parse, testBoards } from "ricochet-playground";
import { testProgram } from "../../www/export/test-program.js";
import { en } from "../../www/text/en.js";
import { ko } from "../../www/text/ko.js";
import { read } from "./support.js";

const boards = testBoards();
const LANGUAGES = {
  python: { tool: "python3", source: "solution.py", file: "solution.py" },
  javascript: { tool: "node", source: "solution.cjs", file: "solution.js" },
  java: { tool: "javac", source: "Solution.java", file: "Solution.java" },
  cpp: { tool: "g++", source: "solution.cpp", file: "solution.cpp" },
};

/** Switches on the line marked `fault`, and runs the command that the page gives. */
async function outputOf(language, fault, strings) {
  const { source, file } = LANGUAGES[language];
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "learner-"));
  const solution = read(`package/learners/${source}`).replace(new RegExp(`(#|//) ${fault}: `), "");
  fs.writeFileSync(path.join(folder, file), solution + testProgram(language, boards, strings));
  const options = { cwd: folder, env: { ...process.env, LC_ALL: "C.UTF-8" } };
  const output = await new Promise((resolve) =>
    exec(strings.testerHow[language].split(": ")[1], options, (_, stdout) => resolve(stdout)),
  );
  fs.rmSync(folder, { recursive: true });
  return output;
}

for (const [language, { tool }] of Object.entries(LANGUAGES)) {
  const skip = spawnSync(tool, ["--version"]).status !== 0 && `install ${tool} to run this`;
  describe(language, { skip, concurrency: true }, () => {
    test("a right solution passes", async () => {
      assert.equal((await outputOf(language, "NONE", en)).trim(), en.report.passed);
    });

    test("a wrong one is told its board, both answers and its mistake", async () => {
      const output = await outputOf(language, "WRONG", ko);
      const board = boards.find(({ mistake }) => mistake === "counts-passing");
      assert.deepEqual(parse(output)[0].rows, board.rows);
      assert.ok(output.includes(`정답: -1\n내 답: 2\n의심되는 실수: ${ko.mistake(board)}`), output);
    });

    for (const fault of ["HANGS", "CRASHES"]) {
      test(`one that ${fault.toLowerCase()} is told its board`, async () => {
        const output = await outputOf(language, fault, en);
        assert.deepEqual(parse(output)[0].rows, boards.find(({ moves }) => moves < 0).rows);
        assert.equal(output.includes(en.report.hangs), fault === "HANGS");
      });
    }
  });
}

test("every board's report opens as that board, in both languages", () => {
  for (const strings of [en, ko]) {
    const { failed, expected, got, likely } = strings.report;
    for (const board of boards) {
      assert.equal(typeof strings.mistake(board), "string");
      const report = [
        failed,
        ...board.rows,
        "",
        `${expected} ${board.moves}`,
        `${got} 0`,
        `${likely} ${strings.mistake(board)}`,
      ];
      assert.deepEqual(
        parse(report.join("\n")).map(({ rows }) => rows),
        [board.rows],
      );
    }
  }
});
