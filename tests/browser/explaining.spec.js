import { testBoards } from "ricochet-playground";
import { hardBoard } from "../package/support.js";
import { expect, test } from "./app.js";

test("-1 shows its reason on the board, and a click applies a fix", async ({ app, page }) => {
  await app.open(["RG.", "...", "..."]);
  await expect(app.answer).toContainText("-1 The robot can slide over G, but never stops on it.");
  for (const color of ["bad", "stop-tint", "crossed-tint"]) expect(await app.find(color)).toBeDefined();
  await expect(page.locator("#fixes button").first()).toHaveText("Add obstacle (0, 2) 1 move");
  await page.locator("#fixes button").first().click();
  await expect(app.answer).toHaveText("1 move");
});

test("fixes for a large board come from the worker", async ({ app, page }) => {
  // At this size nothing but the fixes needs a worker.
  const rows = Array(100).fill(".".repeat(100)).with(0, "R".padEnd(50, ".").concat("G").padEnd(100, "."));
  await Promise.all([page.waitForEvent("worker"), app.open(rows)]);
  await expect(page.locator("#fixes button").first()).toHaveText("Add obstacle (0, 51) 1 move");
});

test("overlays show stops, dead ends, and the route to a stop", async ({ app, page }) => {
  await app.open(["R.DG", "D...", "...."]);
  await app.click("Jump to the start");
  await app.click("Show moves to every stop", "checkbox");
  expect(await app.find("stop-tint")).toBeDefined();
  const { at, side } = await app.grid();
  await page.mouse.move(...at([2, 0]));
  // The preview runs from R's cell, through the second column, to the cursor.
  expect((await app.find("ink", 1)).width).toBeGreaterThan(side);

  await app.open(["DGRD", "DD.D", "...."]);
  await app.click("Show dead ends", "checkbox");
  await expect(page.locator("#solution-note")).toContainText("2 dead ends");
  expect(await app.find("bad-tint")).toBeDefined();
});

test("the optimal routes are stepped through, round and round", async ({ app, page }) => {
  await app.open();
  const seen = new Set();
  for (const place of [2, 3, 1]) {
    await app.click("Next route");
    await expect(page.locator("#route-count")).toHaveText(`Route ${place} of 3`);
    seen.add(await page.locator("#moves").textContent());
  }
  expect(seen.size).toBe(3);
});

test("both searches replay with a sentence a step, and agree", async ({ app, page }) => {
  await app.open();
  await app.click("Search", "tab");
  await expect(page.locator("#work tr").nth(1)).toHaveText("Answer77");
  await app.click("Step forward");
  await expect(page.locator("#search-step")).toHaveText("Take (0, 6) from the queue: it took 0 moves.");
  await app.click("Next depth");
  await expect(page.locator("#waiting")).toHaveText("(1, 6) (0, 4)");
  await app.click("Depth-first", "radio");
  await page.getByRole("slider").fill("2");
  await expect(page.locator("#waiting")).toHaveText("(1, 6) (0, 6)");
  await app.click("Jump to the end");
  await expect(page.locator("#search-step")).toContainText("The search ends, and answers 7.");
});

test("a depth-first search that explodes is cut, and says so", async ({ app, page }) => {
  await app.open(testBoards().at(-1).rows);
  await app.click("Search", "tab");
  await app.click("Depth-first", "radio");
  await expect(page.locator("#search-note")).toContainText("cut after 60000 steps");
  await expect(page.locator("#work tr").nth(1)).toHaveText("Answer100Gave up");
});

test("each common mistake gives another answer than the right search", async ({ app, page }) => {
  await app.open();
  await app.click("Test my code");
  await app.click("Java", "radio");
  await app.click("Copy the test");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("new Solution().solution(");
  await app.click("Common mistakes");
  await expect(page.locator("figcaption")).toHaveText(["Faulty search: -1", "Right search: 4"]);
  for (const index of [1, 2, 3, 4]) {
    await page.selectOption("#mistake", { index });
    const [faulty, right] = (await page.locator("figcaption").allTextContents()).map((title) => title.split(": ")[1]);
    expect(faulty).not.toBe(right);
  }
});

test("a long search with helpers shows its bound, stops, and gives way to an edit", async ({ app, page }) => {
  await app.open(hardBoard(16));
  await expect(app.figure).toContainText("At least");
  await app.click("Stop");
  await expect(app.answer).toContainText(/At least \d+ moves The search was stopped/);
  await expect.poll(() => page.workers().length).toBe(0);
  await app.click("Try again");
  await app.stroke([
    [8, 8],
    [15, 0],
  ]);
  await expect(app.figure).toHaveText("3 moves");
  await app.click("Search", "tab");
  await expect(page.locator("#search-note")).toContainText("for one robot");
});
