// Code that is checked outside the page: by a copied program, or by the command.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { reasonToSkip } from "../../scripts/optional.js";
import { learner } from "../learners/index.js";
import { expect, PAGE, test } from "./app.js";

const COMMAND = path.join(import.meta.dirname, "../../dist/command/ricochet-playground.js");
const RIGHT = fs
  .readFileSync(path.join(import.meta.dirname, "../learners/plain.cpp"), "utf8")
  .replace("<bits/stdc++.h>", "<queue>");
const CROSSING = RIGHT.replace("c += dc[d];", "c += dc[d]; if (board[r][c] == 'G') break;");

let folder;
test.beforeEach(() => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), "learner-"));
});
test.afterEach(() => fs.rmSync(folder, { recursive: true }));

async function write(page, source) {
  await page.locator(".cm-editor").waitFor();
  await page.locator("#code-source").press("Control+a");
  await page.keyboard.insertText(source);
}

/** Follows the first two steps, and gives what was printed. */
async function copyAndRun(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.click("#code-copy");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain("RICOCHET");
  fs.writeFileSync(path.join(folder, "solution.cpp"), await clipboard());
  const commands = (await page.innerText("#code-commands")).replaceAll("\n", " && ");
  const { stdout, stderr } = spawnSync(commands, { shell: true, cwd: folder, encoding: "utf8" });
  return stdout + stderr;
}

test("three steps give a C++ search, which goes out of date, or the compiler's error", async ({ app, page }) => {
  test.skip(Boolean(reasonToSkip("C++")));
  test.slow();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.goto(PAGE);
  await app.click("My code", "tab");
  await write(page, CROSSING);
  for (const step of await page.locator("#code-elsewhere li").all()) await expect(step).toBeInViewport({ ratio: 1 });
  const output = await copyAndRun(page);
  await page.fill("#code-report", output);
  await expect(page.locator("#verdict")).toContainText("line 30 adds");
  await expect(page.locator(".cm-line.blamed")).toHaveText(/q\.push/);
  await expect(page.locator("#verdict")).not.toContainText("last change");

  await write(page, RIGHT.replace("q.pop();", "q.pop()"));
  await expect(page.locator("#verdict")).toContainText("last change");
  await app.paste(await copyAndRun(page));
  await expect(page.locator("#verdict")).toContainText(/Does not compile\s*Line 19: expected/);
  // The first report is not about this code, whenever it is pasted.
  await page.fill("#code-report", output);
  await expect(page.locator("#verdict")).toContainText(/Yours.*last change/s);
});

test("a page that lies alone still gives a program", async ({ page }) => {
  fs.copyFileSync(new URL(PAGE), path.join(folder, "index.html"));
  await page.goto(`file://${folder}/index.html`);
  await page.getByRole("tab", { name: "My code" }).click();
  await page.fill("#code-source", learner("java"));
  await page.click("#code-copy");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("The recorder goes here");
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" });

  test("only its commands are shown", async ({ app, page }) => {
    await page.goto(PAGE);
    await app.click("My code", "tab");
    await write(page, RIGHT);
    await expect(page.locator("#code-commands")).toHaveText(/^g\+\+ .*\n\.\\solution\.exe$/);
    await expect(page.locator("#code-elsewhere")).toContainText("check solution.cpp --watch");
  });
});

test("check --watch shows the file and its search, and follows each save", async ({ page }) => {
  const file = path.join(folder, "mine.js");
  fs.writeFileSync(file, learner("javascript", "marks-crossed"));
  const command = spawn(process.execPath, [COMMAND, "check", "mine.js", "--watch"], { cwd: folder });
  try {
    await page.goto(String(await once(command.stdout, "data")).match(/http:\S+/)[0]);
    await expect(page.locator("#verdict")).toContainText("never added it", { timeout: 30_000 });
    await expect(page.locator("#code-watching")).toContainText("mine.js");
    await expect(page.locator(".cm-line.blamed")).toContainText("marks-crossed");
    fs.writeFileSync(file, learner("javascript"));
    await expect(page.locator("#answer-figure")).toHaveText("All right", { timeout: 30_000 });
  } finally {
    command.kill();
  }
  await expect(page.locator("#code-watching")).toContainText("has stopped");
});
