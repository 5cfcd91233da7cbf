// The terminal command, as it is built.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, describe, test } from "node:test";
import { decode, solution } from "ricochet-playground";
import { reasonToSkip } from "../../scripts/optional.js";
import { learner } from "../learners/index.js";
import { read } from "./support.js";

const manifest = JSON.parse(read("../package.json"));
const COMMAND = path.join(import.meta.dirname, "../..", manifest.bin["ricochet-playground"]);
const [JAVA, CPP] = [read("learners/Plain.java"), read("learners/plain.cpp")];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "command-"));
after(() => fs.rmSync(folder, { recursive: true }));
const options = (env) => ({ cwd: folder, env: { ...process.env, LC_ALL: "C.UTF-8", FAULT: "none", ...env } });

function run(args, { input = "", env } = {}) {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [COMMAND, ...args], options(env), (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}

const linesOf = (stdout) => stdout.trim().split("\n").map(JSON.parse);
const lineWith = (source, text) => source.split("\n").findIndex((line) => line.includes(text)) + 1;

function write(files) {
  for (const [name, source] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), source);
  return Object.keys(files);
}

async function check(files, env) {
  const { status, stdout } = await run(["check", "--json", ...write(files)], { env });
  const results = linesOf(stdout);
  assert.deepEqual(
    [status, results.map(({ file }) => file)],
    [results.every((it) => it.status === "passed") ? 0 : 1, Object.keys(files)],
  );
  return results;
}

describe("the command", { concurrency: 2 }, () => {
  test("Java: a wrong step, an inner class, a crash's line, an exit, and an error", {
    skip: reasonToSkip("Java"),
  }, async () => {
    const crossing = JAVA.replace("c += dc[d];", "c += dc[d]; if (board[r].charAt(c) == 'G') break;");
    const crashing = `package a.b;\npublic class Homework {\n  class Solution {\n    public int solution(String[] board) { return board[9].length(); }\n  }\n}`;
    const [wrong, crashed, exited, broken] = await check({
      "리코쳇 로봇.java": `\ufeff${crossing.replaceAll("\n", "\r\n")}`,
      "Homework.java": crashing,
      "Exits.java": JAVA.replace("return -1;", "if (height + width == 6) System.exit(0); return -1;"),
      "Broken.java": JAVA.replace("import java.util.*;", ""),
    });
    assert.deepEqual([wrong.language, wrong.status, wrong.mistake], ["java", "wrong", "counts-passing"]);
    assert.deepEqual([wrong.rows.join("").length, wrong.expected], [9, solution(wrong.rows)]);
    assert.deepEqual([wrong.step.kind, wrong.step.line], ["not-a-stop", lineWith(JAVA, "now[2] + 1")]);
    assert.equal(wrong.rows[wrong.step.cell[0]][wrong.step.cell[1]], "G");
    assert.deepEqual([crashed.status, crashed.line], ["crashed", 4]);
    assert.match(crashed.message, /ArrayIndexOutOfBounds/);
    assert.deepEqual([exited.status, exited.expected, exited.line], ["crashed", -1, undefined]);
    assert.deepEqual([broken.status, broken.line], ["not-run", lineWith(JAVA, "Queue<")]);
    assert.equal(broken.message, "cannot find symbol: class Queue");
  });

  test("C++: headers of its own, an overload, a missing return, and an endless search", {
    skip: reasonToSkip("C++"),
  }, async () => {
    const light = CPP.replace("<bits/stdc++.h>", '"queue"');
    write({ "ways.h": "int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};" });
    const overloading = light
      .replace(/int dr.*/, '#include "ways.h"\nint abs(Node n) { return abs(n.r) + abs(n.c); }')
      .replace("return now.moves;", "return now.moves + abs(now) * 0 + 1;");
    const [wrong, unreturned, endless] = await check({
      "overload.cpp": overloading,
      "no-return.cc": light.replace('"queue"', '"pch.h"').replace("    return -1;\n", ""),
      "endless.cpp": light.replace("if (visited[r][c]) continue;", "for (volatile int i = 0; i < 99; i = i + 1);"),
    });
    assert.deepEqual([wrong.got - wrong.expected, wrong.step.kind], [1, "wrong-return"]);
    assert.equal(wrong.step.line, lineWith(overloading, "return now.moves"));
    assert.deepEqual([unreturned.status, unreturned.line], ["crashed", lineWith(CPP, "return -1")]);
    assert.match(unreturned.message, /can end without returning/);
    assert.deepEqual([endless.status, endless.step.kind], ["timeout", "repeats"]);
  });

  test("Python and JavaScript are checked as in the page", { skip: reasonToSkip("Python") }, async () => {
    const [python, javascript, right, hanging, broken] = await check({
      "a.py": learner("python", "marks-crossed"),
      "a.js": learner("javascript", "marks-crossed"),
      "right.txt": `const assert = require("node:assert");\n${learner("javascript")}`,
      "hangs.py": "def solution(board):\n  while True: print(1)",
      "broken.py": "def solution(board):\n  return (",
    });
    for (const { mistake, step, got } of [python, javascript]) {
      assert.deepEqual([mistake, step.kind, got], ["marks-crossed", "missed-stop", -1]);
    }
    assert.deepEqual(right, { file: "right.txt", language: "javascript", status: "passed" });
    assert.deepEqual([hanging.status, broken.status, broken.line], ["timeout", "not-run", 2]);
  });

  for (const [language, file, needs] of [
    ["csharp", "a.cs", "Mono"],
    ["kotlin", "a.kt", "Kotlin"],
    ["swift", "a.swift", "Swift"],
  ]) {
    test(`${language} gets a shrunk board and a name`, { skip: reasonToSkip(needs) }, async () => {
      const [result] = await check({ [file]: learner(language) }, { FAULT: "counts-passing" });
      assert.deepEqual([result.language, result.mistake, result.rows.join("").length], [language, "counts-passing", 9]);
    });
  }

  test("one file gets its board and line, several get a table, and no folder is left", async () => {
    const [file, ...others] = write({
      "crossed.js": learner("javascript", "marks-crossed"),
      "escapes.js": 'function solution() { throw new Error("\\x1b[2J"); }',
      "a.c": "int solution(const char* board[], size_t board_len) { return -1; }",
      "notes.md": Buffer.from("\ufeffNothing here", "utf16le"),
    });
    const TMPDIR = fs.mkdtempSync(path.join(folder, "temporary-"));
    const one = await run(["check", file], { env: { TMPDIR } });
    assert.match(one.stdout, /^✗ crossed.js: Yours -1\W+right \d\n.*never added.*\n {2}\d+ │ .*\[.\].*How to fix it/s);
    assert.ok(solution(decode(/#board=(\S+)/.exec(one.stdout)[1])) > 0);
    assert.deepEqual(fs.readdirSync(TMPDIR), []);

    const { stdout } = await run(["check", file, ...others]);
    assert.match(
      stdout,
      /^✗ crossed.js {2}Yours.*\n✗ escapes.js {2}Crashed.*\n✗ a.c {9}.*\bC\b.*\n✗ notes.md.*UTF-8.*\n\n0 of 4 passed/,
    );
    assert.ok(!stdout.includes("\x1b"));
    assert.match((await run(["check", "a.c"], { env: { LC_ALL: "ko_KR.UTF-8" } })).stdout, /[가-힣]/);
  });

  test("a missing compiler gets one sentence, and a wrong call its cause", async () => {
    write({ "A.java": JAVA, "large.py": "#".repeat(1_000_001) });
    const missing = await run(["check", "A.java"], { env: { PATH: folder } });
    assert.deepEqual([missing.status, missing.stdout], [2, ""]);
    assert.match(missing.stderr, /^[^.]*install a JDK[^.]*\.\n$/);
    for (const [call, cause] of [
      ["check", /Name a file/],
      ["check A.java nowhere.java", /nowhere.java: there is no such file/],
      ["check .", /it is a folder/],
      ["check large.py", /over 1 MB/],
      ["chek A.java", /“chek” is not expected/],
      ["solve --jsno", /--jsno/],
      ["cases --count 0", /--count takes a whole number/],
      ["--port eighty", /--port takes a whole number/],
    ]) {
      const { status, stdout, stderr } = await run(call.split(" "));
      assert.deepEqual([status, stdout], [2, ""], call);
      assert.match(stderr, cause);
    }
    assert.match((await run(["check", "--help"])).stdout, /with your\s+rights/);
    assert.equal((await run(["--version"])).stdout, `${manifest.version}\n`);
  });

  test("cases are right, varied and repeatable, and solve reads them", async () => {
    const { stdout } = await run(["cases", "--count", "12", "--seed", "7"]);
    const cases = linesOf(stdout);
    const sides = cases.flatMap(({ board }) => [board.length, board[0].length]);
    assert.ok(
      Math.min(...sides) >= 3 && Math.min(...sides) <= 7 && Math.max(...sides) >= 60 && Math.max(...sides) <= 100,
    );
    assert.equal(cases.filter(({ result }) => result === -1).length, 4);
    assert.ok(stdout.startsWith((await run(["cases", "--count=2", "--seed=7"])).stdout));
    assert.ok(!stdout.startsWith((await run(["cases", "--count=2"])).stdout));

    const solved = linesOf((await run(["solve", "--json"], { input: stdout })).stdout);
    assert.deepEqual(
      solved.map(({ rows, moves }) => ({ board: rows, result: moves })),
      cases,
    );
  });

  test("solve prints the answer, the route and a link, or why it cannot read the text", async () => {
    const [file] = write({ "board.txt": "R..\n...\n..G\n" });
    assert.match((await run(["solve", file])).stdout, /^2 moves\n↓ →\nhttp:\/\/localhost:8169\/#board=\S+\n$/);
    const { status, stderr } = await run(["solve"], { input: "R..\n...\n...\n" });
    assert.deepEqual([status, stderr], [1, "The board has no goal (G).\n"]);
  });

  test("--watch sends each save's result, and answers nothing else", async (t) => {
    const [file] = write({ "watched.js": learner("javascript") });
    const child = spawn(process.execPath, [COMMAND, "check", file, "--watch"], options());
    t.after(() => child.kill());
    const address = new URL(String(await once(child.stdout, "data")).match(/http:\S+/));
    assert.match(address.pathname, /[0-9a-f]{32}/);
    const request = async (path, more) =>
      (await once(http.request({ host: "127.0.0.1", port: address.port, path, ...more }).end(), "response"))[0];

    const stream = await request(`${address.pathname}results`);
    const lines = createInterface(stream)[Symbol.asyncIterator]();
    async function nextResult() {
      const { value } = await lines.next();
      return value.startsWith("data: ") ? JSON.parse(value.slice(6)) : nextResult();
    }
    assert.equal((await nextResult()).verdict.failure, undefined);
    // As editors do, by way of another file.
    fs.renameSync(path.join(folder, write({ "new.js": learner("javascript", "stack") })[0]), path.join(folder, file));
    const { verdict, source } = await nextResult();
    assert.deepEqual([verdict.failure.mistake, source], ["stack", learner("javascript", "stack")]);
    stream.destroy();

    for (const [path, more, status] of [
      [address.pathname, {}, 200],
      [address.pathname, { headers: { host: `example.test:${address.port}` } }, 403],
      [`${address.pathname}results`, { method: "POST" }, 405],
      ["/", {}, 404],
      ["/results", {}, 404],
      [address.pathname + file, {}, 404],
      [`${address.pathname}results?file=${file}`, {}, 404],
      [`${address.pathname}command/ricochet-playground.js`, {}, 404],
    ]) {
      assert.equal((await request(path, more)).resume().statusCode, status, path);
    }
  });
});
