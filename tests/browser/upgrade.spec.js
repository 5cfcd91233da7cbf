// What earlier releases kept opens whole. The page of each release wrote its fixtures, in Chromium.

import { read } from "../package/support.js";
import { expect, PAGE, test } from "./app.js";

const DRAWN = ["R..", ".D.", "..G"];
const RESULT = [
  "RICOCHET1.2.x: 1 of 3 solved",
  "4 moves (best 2), 1 hint",
  "Puzzle 1: 4 moves (best 2), 1 hint",
  "Puzzle 2: not solved, answer seen",
].join("\n");
const SOLUTIONS = [
  { source: "function solution(board) { return 1; }", language: "java" },
  { source: "def solution(board):\n    return 7  # 내 풀이\n", language: "" },
];

/** Opens today's page in the tab that an earlier one left. */
async function takeOver(page, name) {
  const left = JSON.parse(read(`fixtures/${name}.json`));
  await page.addInitScript(({ local, session }) => {
    if (localStorage.length > 0) return;
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, left);
  await page.goto(PAGE + left.hash);
  await page.waitForSelector("body[data-ready]");
}

async function expectWorkOfSecondRelease(app, page) {
  await expect(page.locator("#kept .card")).toHaveText(["Puzzle3×3 · Puzzle", "숙제 1/21×5 · 1 move"]);
  await expect(page.locator("#drafts .quiet")).toHaveText("3×3 · 2 moves");
  await expect(page.locator("#copies .quiet")).toHaveText("1×5 · 1 move");
  await app.click("#sets-tab");
  await expect(page.locator("#sets .quiet")).toHaveText(["1 of 24 solved", "1 of 3 solved"]);
  await app.click("Details: RICOCHET1.2.x");
  expect(await page.locator("#set-result").textContent()).toBe(RESULT);
}

test("the storage of ef5ecb0", async ({ app, page }) => {
  await takeOver(page, "v1/browser-ef5ecb0");
  await expect(app.figure).toHaveText("You: 0");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await app.rows()).toEqual(DRAWN);

  await app.click("#solution-tab");
  await app.stroke([[0, 1]]);
  await app.openDialog("library");
  await expect(page.locator("#kept .card")).toHaveText("숙제 1/21×5 · 1 move");
  await expect(page.locator("#drafts .quiet"), "the edit goes on in its draft").toHaveText([/^3×3/, /^1×5/]);
});

test("the storage of 6706e35, in the middle of a set", async ({ app, page }) => {
  await takeOver(page, "v1/browser-6706e35");
  await app.reload();
  await expect(app.figure).toHaveText("You: 1");
  await expect(page.locator("#course-title")).toHaveText("RICOCHET1.2.x3 / 3");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.openDialog("library");
  const { solutions } = JSON.parse(await app.download("Save all to a file"));
  expect(solutions).toMatchObject(SOLUTIONS);
  await expectWorkOfSecondRelease(app, page);
});

// The set is named like a code check's report, which the file must not be taken for.
for (const backup of ["v1/backup-6706e35", "v2/backup"]) {
  test(`the backup ${backup}`, async ({ app, page }) => {
    await app.open();
    await app.importFile(read(`fixtures/${backup}.json`));
    await expect(app.message).toContainText(/^Restored 4 boards(,| and) 1 set/);
    await expectWorkOfSecondRelease(app, page);
  });
}
