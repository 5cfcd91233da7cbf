// Builds the programs that My code hands over, runs them as the judge would and by the page's own
// commands, and reads their reports. A compiled language is built once, and picks its fault at run time.
// Set ALL_MISTAKES=1 to try every known mistake in every language.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { promisify } from "node:util";
import { reasonToSkip } from "../../scripts/optional.js";
import { stepAsJson } from "../../www/engine/examine.js";
import { recognise } from "../../www/modes/code/languages.js";
import { findEntry } from "../../www/modes/code/programs/entry.js";
import * as hooks from "../../www/modes/code/programs/hooks/index.js";
import { isProgram, writeProgram } from "../../www/modes/code/programs/index.js";
import { PROGRAMS } from "../../www/modes/code/programs/languages.js";
import { readCompileError } from "../../www/modes/code/programs/output.js";
import { readReport } from "../../www/modes/code/programs/report.js";
import { verdictOn } from "../../www/modes/code/verdict.js";
import { learner, MISTAKES } from "../learners/index.js";
import { engine, inEnglish } from "./support.js";

const questions = engine.core.codeQuestions();
/** A busy machine must not cut a run short. A board's limit is processor time, so it can stay. */
const UNHURRIED = { JUDGE_MS: 300_000, HOME_MS: 300_000 };
const ENVIRONMENT = {
  ...process.env,
  LC_ALL: "C.UTF-8",
  DOTNET_NOLOGO: "1",
  DOTNET_CLI_TELEMETRY_OPTOUT: "1",
  DOTNET_GENERATE_ASPNET_CERTIFICATE: "false",
};
const BOARD = '"...D..R", ".D.G...", "....D.D", "D....D.", "..D...."';

/**
 * Stand-ins for the judge: each has a main of its own, calls `solution` twice, and prints the results.
 * `home` runs the same build by the program's own main.
 */
const JUDGES = {
  python: {
    needs: "Python",
    file: "judge.py",
    code: `from solution import solution\nprint(solution([${BOARD}]), solution([${BOARD}]))`,
    run: "python3 judge.py",
    home: PROGRAMS.python.commands()[0],
  },
  javascript: {
    file: "judge.cjs",
    isAppended: true,
    code: `console.log("%s %s", solution([${BOARD}]), solution([${BOARD}]));`,
    run: "node judge.cjs",
    home: PROGRAMS.javascript.commands()[0],
  },
  java: {
    needs: "Java",
    file: "Main.java",
    code: `public class Main { public static void main(String[] args) { String[] board = {${BOARD}};
      String results = new Solution().solution(board) + " " + new Solution().solution(board);
      System.out.println(results); } }`,
    build: `${PROGRAMS.java.commands()[0]} -g:none Main.java`,
    run: "java Main",
    boardMs: 1000,
    home: PROGRAMS.java.commands()[1],
  },
  cpp: {
    needs: "C++",
    file: "judge.cpp",
    isAppended: true,
    code: `int main() { vector<string> board = {${BOARD}}; int first = solution(board); printf("%d %d", first, solution(board)); }`,
    build: "g++ -std=c++17 -O1 judge.cpp -o judge",
    run: "./judge",
  },
  kotlin: {
    needs: "Kotlin",
    file: "judge.kt",
    code: `fun main() { val board = arrayOf(${BOARD}); println("" + Solution().solution(board) + " " + Solution().solution(board)) }`,
    build: PROGRAMS.kotlin.commands()[0].replace("solution.kt", "$& judge.kt"),
    run: "java -cp solution.jar JudgeKt",
    boardMs: 1000,
    home: PROGRAMS.kotlin.commands()[1],
  },
  csharp: {
    needs: "Mono",
    file: "judge.cs",
    code: `class Judge { static void Main() { string[] board = {${BOARD}};
      System.Console.WriteLine(new Solution().solution(board) + " " + new Solution().solution(board)); } }`,
    build: "mcs solution.cs judge.cs -out:judge.exe",
    run: "mono judge.exe",
    home: PROGRAMS.csharp.commands()[0],
    homeNeeds: "dotnet",
  },
  swift: {
    needs: "Swift",
    file: "judge.swift",
    isAppended: true,
    code: `print(solution([${BOARD}]), solution([${BOARD}]))`,
    build: "swiftc -O -suppress-warnings judge.swift -o judge",
    run: "./judge",
    home: PROGRAMS.swift.commands()[0],
  },
};

const root = fs.mkdtempSync(path.join(os.tmpdir(), "learner-"));
after(() => fs.rmSync(root, { recursive: true }));
const newFolder = () => fs.mkdtempSync(path.join(root, "program-"));
const shell = (command, cwd, FAULT = "none") => promisify(exec)(command, { cwd, env: { ...ENVIRONMENT, FAULT } });
const programFor = (language, source, limits) =>
  writeProgram(language, source, { questions, hooks, limits: { ...UNHURRIED, ...limits } });

/** Writes a program to a new folder, and runs `command` there. */
function runProgram(language, program, command = PROGRAMS[language].commands().join(" && ")) {
  const folder = newFolder();
  fs.writeFileSync(path.join(folder, PROGRAMS[language].file), program);
  return shell(command, folder);
}

function outcomeOf(output, source = "") {
  assert.ok(output.trim().split("\n").length <= 4 && output.length < 10_000, output);
  assert.match(output, /^RICOCHET\S+END$/m);
  return readReport(engine.core, `테스트 1\n출력 〉\t${output}\n실행한 결괏값`, source);
}

describe("programs", { concurrency: 2 }, () => Object.keys(JUDGES).forEach(describeLanguage));

function describeLanguage(language) {
  const judge = JUDGES[language];
  describe(language, { concurrency: 1, skip: judge.needs && reasonToSkip(judge.needs) }, () => {
    const folder = newFolder();
    const hasRecording = language === "java" || language === "cpp";
    const hasHome = !judge.homeNeeds || !reasonToSkip(judge.homeNeeds);
    const lineOf = (line) => learner(language).split("\n")[line - 1];

    async function run(command, fault) {
      const program = programFor(language, learner(language, fault), { BOARD_MS: judge.boardMs ?? 500 });
      fs.writeFileSync(path.join(folder, PROGRAMS[language].file), program);
      fs.writeFileSync(path.join(folder, judge.file), (judge.isAppended ? program : "") + judge.code);
      return (await shell(command, folder, fault)).stdout;
    }
    before(() => judge.build && run(judge.build));

    test("is recognised, and so is its program", () => {
      assert.equal(recognise(learner(language)), language);
      assert.ok(isProgram(programFor(language, learner(language))) && !isProgram(learner(language)));
      assert.deepEqual(programFor(language, learner(language).replaceAll("solution", "solve")), {
        kind: "no-solution",
      });
    });

    test("a right solution with global state passes in the judge, which gets its answers", async () => {
      const output = await run(judge.run);
      const { trials, failure, isCutShort } = (await outcomeOf(output)).verdict;
      assert.deepEqual([trials.length, failure, isCutShort], [questions.boards.length, undefined, false]);
      assert.match(output, /\n7 7\s*$/);
    });

    test("a wrong one gets a name, a map, and in Java and C++ its first wrong step", async () => {
      const { verdict, recording } = await outcomeOf(await run((hasHome && judge.home) || judge.run, "counts-passing"));
      const { mistake, map, rows, firstWrong } = verdict.failure;
      assert.deepEqual([mistake, rows.join("").length, firstWrong.trial.got], ["counts-passing", 9, 1]);
      assert.equal(map.length, rows.join("").replace(/[DR]/g, "").length);
      assert.equal(recording?.search.wrong.kind, hasRecording ? "not-a-stop" : undefined);
      if (hasRecording) assert.match(lineOf(recording.search.wrong.line), /queue\.add\(stop\)|q\.push_back/);
    });

    test("one that crashes is told so, with a true line or none", async () => {
      const { verdict, reply, recording } = await outcomeOf(await run(judge.run, "crashes"));
      const { trial, mistake } = verdict.failure;
      assert.deepEqual([trial.got, trial.expected, mistake], ["crashed", -1, undefined]);
      assert.equal(reply.message === undefined, language === "swift");
      assert.doesNotMatch(reply.message ?? "", /line/);
      assert.equal(reply.line !== undefined, ["python", "javascript", "kotlin"].includes(language));
      if (reply.line) assert.match(lineOf(reply.line), /crashes/);
      assert.equal(recording !== undefined, hasRecording);
    });

    test("one that prints for ever is told so, and the judge can still print", async () => {
      const output = await run(judge.run, "hangs");
      const { trial, mistake } = (await outcomeOf(output)).verdict.failure;
      assert.deepEqual([trial.got, trial.expected, mistake], ["timed-out", -1, undefined]);
      assert.match(output, /\n(7 7|-1 -1)\s*$/);
    });

    // A name needs every answer to be read right. These have large numbers, crashes and a full memory.
    const usual = language === "cpp" ? ["long-answer", "swaps-axes", "no-visited"] : ["long-answer"];
    for (const mistake of process.env.ALL_MISTAKES ? MISTAKES : usual) {
      test(`${mistake} is named`, async () => {
        assert.equal((await outcomeOf(await run(judge.run, mistake))).verdict.failure?.mistake, mistake);
      });
    }
  });
}

test("code that waits is not slow, and its run says only that it is unfinished", { concurrency: 2 }, async (t) => {
  const sources = {
    python: "import time\ndef solution(board):\n  while True: time.sleep(0.05)",
    javascript: "const solution = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);",
    java: "class Solution { int solution(String[] board) throws Exception { Thread.sleep(99999); return 0; } }",
    cpp: "#include <unistd.h>\nint solution(std::vector<std::string>) { return pause(); }",
  };
  for (const [language, source] of Object.entries(sources)) {
    const { needs } = JUDGES[language];
    await t.test(language, { skip: needs && reasonToSkip(needs) }, async () => {
      const limits = { BOARD_MS: 400, JUDGE_MS: 900, HOME_MS: 900 };
      const { stdout } = await runProgram(language, writeProgram(language, source, { questions, limits }));
      const outcome = await outcomeOf(stdout);
      assert.deepEqual([outcome.verdict.isCutShort, outcome.verdict.failure], [true, undefined]);
      assert.doesNotMatch(JSON.stringify(verdictOn(inEnglish, outcome)), /slow/i);
    });
  }
});

test("Python that catches every error is still stopped", { skip: reasonToSkip("Python") }, async () => {
  const source = "def solution(board):\n  while True:\n    try:\n      while True: len(board)\n    except: pass";
  const { stdout } = await runProgram("python", programFor("python", source, { BOARD_MS: 200 }));
  assert.equal((await outcomeOf(stdout)).verdict.failure.trial.got, "timed-out");
});

test("JavaScript has Node's globals, and a report knows its code", async () => {
  const source = `function solution(board) {
    setInterval(() => process.exit(1), process.hrtime()[0] + performance.now());
    return structuredClone(board).length + Buffer.from("$&").length;
  }`;
  const { stdout } = await runProgram("javascript", programFor("javascript", source));
  const { verdict, source: checked } = await outcomeOf(stdout, source);
  assert.deepEqual([verdict.failure.trial.got, checked], [3 + 2, source]);
  assert.equal((await outcomeOf(stdout, `${source} `)).source, "");
});

test("C++ that misses a semicolon is told of its own line", { skip: reasonToSkip("C++") }, async () => {
  const source = "#include <string>\n#include <vector>\nint solution(std::vector<std::string> board) {\n  return 0\n}";
  const { stderr } = await runProgram("cpp", programFor("cpp", source)).catch((error) => error);
  assert.doesNotMatch(stderr, /#include|ricochet/);
  const { message, line, isInHooks } = readCompileError(stderr, source);
  assert.deepEqual([line, isInHooks], [4, false]);
  assert.match(message, /^expected .;. before/);
});

test("C++ with no fork, as on Windows, tells of a global that is not reset", {
  skip: reasonToSkip("C++"),
}, async () => {
  const program = programFor("cpp", learner("cpp")).replace("#define RICOCHET_FORKS", "");
  const { stderr } = await runProgram("cpp", program, PROGRAMS.cpp.commands().join(" && ").replace("-O2", "-O0"));
  const { isInconsistent, mistake } = (await outcomeOf(stderr)).verdict.failure;
  assert.deepEqual([isInconsistent, mistake], [true, undefined]);
});

test("code that is stuck only on a harsh board is asked one more", { skip: reasonToSkip("C++") }, async () => {
  // It never ends on the 45×45 board, nor on the last one.
  const source = fs
    .readFileSync(new URL("../learners/plain.cpp", import.meta.url), "utf8")
    .replace("<bits/stdc++.h>", "<queue>")
    .replace(
      "queue<Node> q;",
      '$& for (volatile bool hangs = height == 45 || board[0].find("R..D........D") == 0; hangs;);',
    );
  const { stdout } = await runProgram("cpp", programFor("cpp", source, { BOARD_MS: 200 }));
  const { isOnlySlow, rows } = (await outcomeOf(stdout)).verdict.failure;
  assert.deepEqual([isOnlySlow, rows], [false, questions.last]);
});

test("reports of version 2 keep their verdicts and their steps", async () => {
  const lines = fs.readFileSync(new URL("../fixtures/code-reports-2.jsonl", import.meta.url), "utf8");
  for (const { report, ...kept } of lines.trim().split("\n").map(JSON.parse)) {
    const { verdict, recording } = await outcomeOf(report);
    const { mistake, rows, trial } = verdict.failure ?? {};
    assert.equal(JSON.stringify({ mistake, rows, got: trial?.got, step: stepAsJson(recording) }), JSON.stringify(kept));
  }
});

test("C is not taken for C++", () => {
  const source = "#include <stdio.h>\nint solution(const char* board[], size_t board_len) { return -1; }";
  assert.deepEqual(programFor(recognise(source), source), { kind: "unsupported", message: "C" });
});

test("the learner's solution is found wherever it is declared", () => {
  for (const [source, call] of [
    ["class Solution { public int solution(String[] b) { return 0; } }", "new my_Solution().my_solution"],
    ["class Node {} class P { static int n; int solution(String[] b) {} }", "new P().my_solution"],
    ["class Main { static class Solution { int solution(String[] b) {} } }", "new my_Main.my_Solution().my_solution"],
    ["class A { static int n; class B { int solution(String[] b) {} } }", "new A().new B().my_solution"],
    [
      "class A { void m() { int x = solution(b); return solution(b); } static int solution(String[] b) {} }",
      "A.my_solution",
    ],
    ["class A { int f() { return   solution(b); } } class B { int solution(String[] b) {} }", "new B().my_solution"],
    ["// int solution(\nobject Solution { fun solution(b: Array<String>) = 0 }", "my_Solution.my_solution"],
    ["data class P(val x: Int)\nclass S { companion object { fun solution(b: Array<String>) = 0 } }", "S.my_solution"],
    ["using namespace std;\nstruct P { int x; };\nint solution(vector<string> b) {}", "my_solution"],
    ["namespace A.B;\nclass C : D { public static int solution(string[] b) {} }", "C.my_solution"],
  ]) {
    assert.equal(findEntry(source).call({ construct: "new ", inner: /^(?!.*static)/s }), call, source);
  }
});

test("names that only Kotlin and Swift allow are called as they are declared", () => {
  const kotlin =
    "data class P(val x: Int)\nclass `리코쳇 로봇` { fun solution(b: Array<String>) = System.`in`.read() }";
  assert.match(programFor("kotlin", kotlin), /class my_리코쳇_로봇 .*`in`.*my_리코쳇_로봇\(\)\.my_solution/s);
  const swift = (parameter) => programFor("swift", `func solution(${parameter}: [String]) -> Int { 0 }`);
  assert.match(swift("board"), /my_solution\(board:\)\(rows\)/);
  assert.match(swift("_ board"), /my_solution\(rows\)/);
});

test("each compiler's error is read, with a line only if it is the learner's", () => {
  const source = "\n".repeat(9);
  for (const [output, message, line] of [
    ["/Solution.java:3: error: ';' expected\n  int a\n       ^\n1 error", "';' expected", 3],
    [
      "Solution.java:7: error: cannot find symbol\n  Queue q;\n  ^\n  symbol:   class Queue",
      "cannot find symbol: class Queue",
      7,
    ],
    ["Solution.java:170: error: reached end of file while parsing", "reached end of file while parsing", undefined],
    [
      "your code: In function 'int my_solution()':\nyour code:5:9: error: 'my_main' was not declared",
      "'main' was not declared",
      5,
    ],
    ["./pch.h:2:1: error: expected declaration", "expected declaration", undefined],
    ["solution.kt:4:5: error: unresolved reference 'x'.", "unresolved reference 'x'.", 4],
    ["/tmp/a/solution.cs(6,14): error CS1002: ; expected [/tmp/a/serve.csproj]", "CS1002: ; expected", 6],
  ]) {
    assert.deepEqual(readCompileError(output, source), { message, line, isInHooks: false });
  }
  assert.ok(readCompileError("the recorder:140:3: error: no match", source).isInHooks);
  assert.equal(readCompileError("R..G\n....", source), undefined);
});
