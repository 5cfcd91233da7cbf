import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { solution } from "ricochet-playground";
import { startHost } from "../engines/host.js";
import { learner, oddity } from "../learners/index.js";
import { EXAMPLE, expect, PAGE, test } from "./app.js";

/** Python starts in seconds, and much more slowly on a busy machine. */
const PATIENCE = { timeout: 60_000 };

/** Runs a Python program with the clock stopped, so that a busy machine cannot cut it short. */
const RUN_WITHOUT_CLOCK = `import runpy, sys, time
time.time = lambda: 0
runpy.run_path(sys.argv[1], run_name="__main__")`;

async function openTab(page, url = PAGE) {
  await page.goto(url);
  await page.getByRole("tab", { name: "My code" }).click();
  await page.locator(".cm-editor").waitFor();
}

async function write(page, source) {
  await page.locator("#code-source").press("Control+a");
  await page.keyboard.insertText(source);
}

/** The code in the box, as the tab keeps it. The editor draws only the lines in view. */
const written = (page) =>
  page.evaluate(() =>
    Object.values(sessionStorage)
      .map((it) => JSON.parse(it).source)
      .find(Boolean),
  );

/** Runs `source`, and gives the verdict's words. */
async function run(page, source) {
  if (source !== undefined) await write(page, source);
  await page.press("#code-run", "Enter");
  await expect(page.locator("#code-progress")).toBeHidden(PATIENCE);
  return page.locator("#verdict").innerText();
}

async function pickSample(page, name) {
  await page.click("#code-samples");
  await page.getByRole("button", { name }).click();
}

const mistakeOf = (page) => page.locator("#code-fix").getAttribute("data-mistake");

test("a wrong search opens paused at its first wrong step, and steps both ways", async ({ app, page }) => {
  await openTab(page);
  await pickSample(page, "Marks too much");
  expect(await run(page)).toMatch(/Yours -1 · right 4\s+Sliding up .* because line 13 had marked it when passing over/);
  await expect(page.locator(".cm-line.blamed")).toHaveText(/visited\.add/);
  await expect(page.locator("#code-to-wrong")).toHaveAttribute("aria-disabled", "true");
  expect(await mistakeOf(page)).toBe("marks-crossed");
  expect(await app.rows()).toEqual(EXAMPLE);

  await app.seek(3);
  await expect(page.locator("#code-step")).toHaveText(/Line 8 takes \(0,\s0\)/);
  await expect(page.locator(".cm-line.running")).toHaveText(/queue\.shift/);
  await app.seek(1);
  await expect(page.locator("#code-waiting")).toHaveText(/Waiting \(1\): \(0,\s0\)/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await app.click("#code-to-wrong");
  await expect(page.locator(".cm-line.running")).toHaveCount(0);
  await app.choose("한국어");
  await expect(app.answer).toContainText("13번째 줄이 지나가면서");

  await page.locator("#code-source").pressSequentially(" ");
  await expect(page.locator("#answer-note")).toContainText("고치기 전");
  await expect(page.locator(".cm-line.blamed")).toHaveCount(0);
});

test("the code is run on the user's own board after each edit, right or wrong", async ({ app, page }) => {
  await openTab(page);
  await run(page, learner("javascript", "counts-passing"));
  await expect(page.locator("#code-printed")).toHaveValue(/^start /);
  const rows = JSON.parse(await page.inputValue("#code-rows"));
  await app.click("Edit this board");
  await expect.poll(() => app.rows()).toEqual(rows);
  await expect(app.figure).toHaveText("Yours 2 · right -1");
  await app.stroke([[0, 0]]);
  await expect(app.figure).toHaveText(`Yours 2 · right ${solution(await app.rows())}`);
  await expect(page.locator("#answer-note")).toContainText("fails on another board");

  expect(await run(page, learner("javascript"))).toContain("All right");
  await app.click("Drawing tools");
  await app.click("Undo");
  await expect(page.locator("#answer-note")).toHaveText("On your board: Yours -1 · right -1.");
  await expect(page.locator("#code-step")).toHaveText("Line 70 returns -1.");
  await app.paste("R.G");
  await app.click("#code-tab");
  await expect(page.locator("#answer-note")).toContainText("not run on this board");
});

test("the user's code outlives the samples and a reload", async ({ app, page }) => {
  await openTab(page);
  await write(page, learner("javascript"));
  const samples = { "Passes over G": "counts-passing", "Uses a stack": "stack", "Joins its keys": "key-collision" };
  for (const [sample, mistake] of Object.entries(samples)) {
    await pickSample(page, sample);
    await expect(page.locator("#code-findings")).toBeHidden();
    await run(page);
    expect(await mistakeOf(page)).toBe(mistake);
  }
  await expect(page.locator("#code-symptoms")).toContainText("only on boards larger");
  await app.reload();
  await app.click("Earlier code");
  await app.click(page.getByRole("button", { name: /JavaScript, 73 lines/ }));
  expect(await written(page)).toBe(learner("javascript"));
});

test("the editor indents, undoes, composes Korean, takes 1 MB, and lets the keyboard leave", async ({ app, page }) => {
  await openTab(page);
  const box = page.locator("#code-source");
  expect((await page.locator("#code-box").boundingBox()).width).toBeGreaterThan(page.viewportSize().width * 0.45);
  await page.focus("#code-samples");
  await app.press("Tab");
  await expect(box).toBeFocused();
  await app.press("Tab");
  await expect(box).not.toBeFocused();

  await box.pressSequentially("def solution(board):\n# ");
  const session = await page.context().newCDPSession(page);
  for (const text of ["ㅎ", "하", "한"])
    await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  await session.send("Input.insertText", { text: "한" });
  await expect.poll(() => written(page)).toBe("def solution(board):\n    # 한");
  await app.press("Tab");
  expect(await written(page)).toBe("def solution(board):\n        # 한");
  await app.press("Control+z");
  expect(await written(page)).toBe("def solution(board):\n    # 한");
  await app.press("Escape");
  await app.press("Tab");
  await expect(box).not.toBeFocused();

  const long = `// R.G\n${"// ...\n".repeat(150_000)}const solution = () => 0;`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), long);
  await box.press("Control+a");
  await box.press("Control+v");
  await expect.poll(async () => (await written(page)).length).toBe(long.length);
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("a page that lies alone keeps the plain box, and still stops an endless loop", async ({ page }) => {
  const alone = path.join(test.info().outputPath(), "index.html");
  fs.cpSync(new URL(PAGE), alone);
  await page.goto(`${pathToFileURL(alone)}`);
  await page.getByRole("tab", { name: "My code" }).click();
  expect(await run(page, learner("javascript", "counts-passing"))).toContain("Passing over G");
  await expect(page.locator("#code-step")).toContainText("only passes over it");
  expect(await run(page, "function solution(board) {\n  let x = ;\n}")).toMatch(/Syntax error\s+Line 2: SyntaxError/);
  expect(await run(page, "function solution() { for (;;) console.log('x'); }")).toMatch(/No answer.*kept printing/s);
  await expect(page.locator("textarea#code-source")).toBeVisible();
});

/** What depends on the worker or on Pyodide. tests/page/verdicts.test.js has the rest. */
const TROUBLES = {
  javascript: [
    ["function solution(board) {\n\n  return board.rows.length;\n}", /Crashed.*Line 3: TypeError/s],
    ["function solution() { const all = []; while (true) all.push(new Array(2e7)); }", /Out of memory/],
    [
      "const all = []; function solution() { [1, 2].forEach(() => all.length < 3e7 && go(0)); } const go = (n) => n < 99 && [1, 2].forEach(() => go(all.push([n]) && n + 1));",
      /No answer/,
    ],
    ["function solution() { /(a+)+b/.test('a'.repeat(99)); }", /No answer/],
    [
      "function solution() { location = [1]; name = [2]; return [location, name, structuredClone([3])]; }",
      /returned \[\[1\],\[2\],\[3\]\]/,
    ],
    [oddity("deep-recursion"), /All right.*Our stack is not the judge’s/s],
  ],
  python: [
    [learner("python"), /All right/],
    ["def solution(board: List[str]):\n    return 1", /Crashed.*Line 1: NameError: name 'List'/s],
    ["import numpy\ndef solution(board): return 1", /only the language’s standard library/],
    ["def solution(board):\n    return solution(board)", /Recursion too deep/],
    [
      "def solution(board):\n    while True:\n        try: print(board)\n        except: pass",
      /No answer.*kept printing/s,
    ],
    [
      "import functools\n@functools.lru_cache(None)\ndef down(n): return n and down(n - 1)\ndef solution(board): return down(900)",
      /Yours 0|Our stack is not the judge’s/,
    ],
    ["def solution(board):\n    return len([0] * 10 ** 8)", /Out of memory/],
  ],
};

test("JavaScript that misbehaves ends with a sentence", async ({ app, page }) => {
  await openTab(page);
  for (const [source, words] of TROUBLES.javascript) expect(await run(page, source)).toMatch(words);
  await write(page, "function solution() { while (true); }");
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
  await pickSample(page, "Misses an edge");
  await expect(page.locator("#code-language")).toHaveText("Python");
  expect(host.requests.join()).not.toContain("python");
  for (const fail of [(route) => route.abort(), (route) => route.fulfill({ body: "cut short" })]) {
    await page.route("**/*.wasm", fail, { times: 1 });
    expect(await run(page)).toContain("The download failed");
  }
  await page.getByRole("button", { name: "Try again" }).click();
  await expect(page.locator("#answer")).toContainText("Your code never added it", PATIENCE);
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
  await write(page, source + output);
  expect(await mistakeOf(page)).toBe("marks-crossed");
  expect(await written(page)).toBe(source);

  await app.click("Solution", "tab");
  await app.paste(`Test 1 〉 ["R.G", "...", "..."]\n${output}`);
  expect(await mistakeOf(page)).toBe("marks-crossed");
  await expect(page.locator("#code-step")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("the verdict and its board come into view, and nothing spills sideways", async ({ app, page }) => {
    await app.open();
    await app.tap("My code", "tab");
    await app.tap("#code-samples");
    await app.tap("Uses a stack");
    await app.tap("#code-run");
    await expect(app.figure).toContainText("Yours");
    for (const part of [app.canvas, app.answer]) await expect(part).toBeInViewport({ ratio: 1 });
    await app.tap("#code-box");
    await write(page, learner("java"));
    await expect(page.locator("#code-commands")).toContainText("javac");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
