import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { solution } from "ricochet-playground";
import { startHost } from "../engines/host.js";
import { learner } from "../learners/index.js";
import { EXAMPLE, expect, PAGE, test } from "./app.js";

/** Python starts in seconds, and much more slowly on a busy machine. */
const PATIENCE = { timeout: 60_000 };

/** Runs a Python program with its time limits off, so that a busy machine cannot cut it short. */
const RUN_WITHOUT_CLOCK = `import runpy, sys, threading, time
time.time, threading.Timer.run = lambda: 0, lambda timer: None
runpy.run_path(sys.argv[1], run_name="__main__")`;

async function openTab(page, url = PAGE) {
  await page.goto(url);
  await page.getByRole("tab", { name: "My code" }).click();
}

/** Runs `source`, and gives the verdict's words. */
async function run(page, source) {
  if (source !== undefined) await page.fill("#code-source", source);
  await page.press("#code-run", "Enter");
  await expect(page.locator("#code-progress")).toBeHidden(PATIENCE);
  return page.locator("#verdict").innerText();
}

const mistakeOf = (page) => page.locator("#code-fix").getAttribute("data-mistake");

test("a wrong solution opens its smallest board, and the user's own is kept", async ({ app, page }) => {
  await openTab(page);
  const words = await run(page, learner("javascript", "counts-passing"));
  const rows = JSON.parse(await page.inputValue("#code-rows"));
  expect(rows.join("")).toHaveLength(9);
  expect(words).toMatch(new RegExp(`Yours \\d · right ${solution(rows)}`));
  await expect(page.locator("#code-first-wrong")).toContainText("only passes over it");
  await expect(page.locator("#code-printed")).toHaveValue(/^start /);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await app.rows()).toEqual(EXAMPLE);

  await app.click("Edit this board");
  await expect.poll(() => app.rows()).toEqual(rows);
  await app.click("Undo");
  await expect(app.figure).toHaveText("7 moves");
});

test("each sample is named, and the user's code outlives them and a reload", async ({ app, page }) => {
  await openTab(page);
  await app.paste(learner("javascript"));
  const samples = { passing: "counts-passing", crossed: "marks-crossed", stack: "stack", key: "key-collision" };
  for (const [sample, mistake] of Object.entries(samples)) {
    await page.selectOption("#code-sample", sample);
    await expect(page.locator("#code-findings")).toBeHidden();
    await run(page);
    expect(await mistakeOf(page)).toBe(mistake);
  }
  await expect(page.locator("#code-symptoms")).toContainText("only on boards larger");
  await app.reload();
  await app.click("Bring back my code");
  await expect(page.locator("#code-source")).toHaveValue(learner("javascript"));
  await expect(app.figure).toHaveText("7 moves");
  expect(await run(page)).toContain("All right");
  await page.locator("#code-source").pressSequentially(" ");
  await expect(page.locator("#answer-note")).toContainText("before your last change");
});

const TROUBLES = {
  javascript: [
    ["function solution(board) {\n  let x = ;\n}", /Syntax error\s+Line 2: SyntaxError/],
    ["function solution(board) {\n\n  return board.rows.length;\n}", /Crashed.*Line 3: TypeError/s],
    ["function solve(board) { return 1; }", /No function named solution/],
    [learner("javascript", "wrong-type"), /Wrong return type.*returned "\d"/s],
    [learner("javascript", "doubles"), /Yours 2 · right 1/],
    ["const solution = () => -1;", /It answers -1 on every board/],
    [learner("javascript", "marks-late"), /Right, but slow on this board; the judge may accept it/],
    ["function solution(board) { return solution(board); }", /Recursion too deep/],
    ["function solution() { for (;;) console.log('x'); }", /No answer.*kept printing/s],
    ["function solution() { const all = []; while (true) all.push(new Array(2e7)); }", /Out of memory/],
    ["function solution() { /(a+)+b/.test('a'.repeat(99)); }", /No answer/],
    [
      `\`\`\`js\r\nexport ${learner("javascript")
        .replace(/\/\/.*\n/, "")
        .replaceAll("  ", "\u00a0 ")}\`\`\``,
      /All right/,
    ],
  ],
  python: [
    [learner("python"), /All right/],
    ["def solution(board):\n    return (1 +\n", /Syntax error\s+Line 2: SyntaxError/],
    ["def solution(board):\n    queue = deque()\n", /Crashed.*Line 2: NameError/s],
    ["def solution(board):\n    pass", /Wrong return type.*returned None/s],
    ["import numpy\ndef solution(board): return 1", /only the language’s standard library/],
    ["def solution(board):\n    return solution(board)", /Recursion too deep/],
    ["def solution(board):\n    while True: print(board)", /No answer.*kept printing/s],
    ["def solution(board):\n    return len([0] * 10 ** 8)", /Out of memory/],
    [learner("python", "key-collision"), /Yours -1 · right 3/],
  ],
};

test("JavaScript that misbehaves ends with a sentence", async ({ app, page }) => {
  await openTab(page);
  for (const [source, words] of TROUBLES.javascript) expect(await run(page, source)).toMatch(words);
  await page.fill("#code-source", "function solution() { while (true); }");
  // Both presses are made at once, since the run would end by itself after a second.
  const stop = await page.locator("#code-run").evaluate((button) => {
    button.click();
    const label = button.textContent;
    button.click();
    return label;
  });
  expect(stop).toBe("Stop");
  await expect(page.locator("#code-run")).toHaveText("Run");
  await expect(app.figure).toHaveText("7 moves");
});

test("Python is fetched only for a run, and ends with a sentence too", async ({ page }) => {
  test.slow();
  const host = await startHost();
  await openTab(page, host.url);
  await page.selectOption("#code-sample", "edge");
  await expect(page.locator("#code-language")).toHaveValue("python");
  expect(host.requests.join()).not.toContain("python");
  await run(page);
  expect(await mistakeOf(page)).toBe("direction");
  for (const [source, words] of TROUBLES.python) expect(await run(page, source)).toMatch(words);
  host.close();
});

test("code reaches neither another origin nor the browser's storage", async ({ page }) => {
  test.slow();
  const [host, requests] = [await startHost(), []];
  const other = http.createServer((request, response) => response.end(void requests.push(request.url)));
  await once(other.listen(0, "127.0.0.1"), "listening");
  const address = `http://127.0.0.1:${other.address().port}/`;
  await openTab(page, host.url);

  const names = ["fetch", "XMLHttpRequest", "WebSocket", "Worker", "localStorage", "indexedDB", "caches", "navigator"];
  const words = await run(
    page,
    `import("${address}").catch(() => {});
    const solution = () => ${JSON.stringify(names)}.filter((name) => name in globalThis);`,
  );
  expect(words).toContain("It returned [].");
  const python = `def solution(board):\n    import js\n    return js.fetch("${address}")`;
  expect(await run(page, python)).toMatch(/Crashed.*AttributeError/s);
  expect(requests).toEqual([]);
  host.close();
  other.close();
});

test("from disk, Python is offered as a program, whose output gives the same verdict", async ({ app, page }) => {
  await openTab(page);
  const source = learner("python", "marks-crossed");
  expect(await run(page, source)).toContain("Copy the program below");
  await app.click("#code-copy");
  const file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), "learner-")), "solution.py");
  fs.writeFileSync(file, await page.evaluate(() => navigator.clipboard.readText()));
  const output = execFileSync("python3", ["-c", RUN_WITHOUT_CLOCK, file], { encoding: "utf8" });
  fs.rmSync(path.dirname(file), { recursive: true });

  await page.fill("#code-report", output.slice(0, -9));
  await expect(page.locator("#notice")).toContainText("Some of this report is missing");
  await page.fill("#code-source", source + output);
  expect(await mistakeOf(page)).toBe("marks-crossed");
  await expect(page.locator("#code-source")).toHaveValue(source);

  await app.click("Back to my board");
  await app.click("Solution", "tab");
  await app.paste(`Test 1 〉 ["R.G", "...", "..."]\n${output}`);
  expect(await mistakeOf(page)).toBe("marks-crossed");
  await expect(page.locator("#code-first-wrong")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the verdict and its board come into view, and nothing spills sideways", async ({ app, page }) => {
    await app.open();
    await app.tap("My code", "tab");
    await page.selectOption("#code-sample", "stack");
    await app.tap("#code-run");
    await expect(app.figure).toContainText("Yours");
    for (const part of [app.canvas, app.answer]) await expect(part).toBeInViewport({ ratio: 1 });
    await page.fill("#code-source", learner("java"));
    await expect(page.locator("#code-commands")).toContainText("javac");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
