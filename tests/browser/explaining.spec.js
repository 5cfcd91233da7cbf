import { testBoards } from "ricochet-playground";
import { expect, test } from "./app.js";

test("-1 shows its reason on the board, and a click applies a fix", async ({ app, page }) => {
  await app.open(["RG.", "...", "..."]);
  await expect(app.answer).toContainText("-1 The robot can slide over G, but never stops on it.");
  for (const color of ["bad", "stop-tint", "crossed-tint"]) expect(await app.find(color)).toBeDefined();
  await expect(page.locator("#fixes button").first()).toHaveText("Add obstacle (0, 2) 1 move");
  await app.click(page.locator("#fixes button").first());
  await expect(app.figure).toHaveText("1 move");
});

test("fixes for a large board come from the worker", async ({ app, page }) => {
  // At this size nothing but the fixes needs a worker.
  const rows = Array(100).fill(".".repeat(100)).with(0, "R".padEnd(50, ".").concat("G").padEnd(100, "."));
  await Promise.all([page.waitForEvent("worker"), app.open(rows)]);
  await expect(page.locator("#fixes button").first()).toHaveText("Add obstacle (0, 51) 1 move");
});

test("overlays show stops, dead ends, and the route to a stop", async ({ app, page }) => {
  await app.open(["R.DG", "D...", "...."]);
  await app.seek(0);
  await app.click("Show moves to every stop", "checkbox");
  expect(await app.find("stop-tint")).toBeDefined();
  const { at } = await app.grid();
  // Only the route to (2, 0) is drawn in ink through (1, 1): it goes right, down, then left.
  await page.mouse.move(...at([1, 3]));
  expect(await app.hasColor([1, 1], "ink")).toBe(false);
  await page.mouse.move(...at([2, 0]));
  expect(await app.hasColor([1, 1], "ink")).toBe(true);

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
  await app.seek("end");
  await expect(page.locator("#search-step")).toContainText("The search ends, and answers 7.");
});

test("a depth-first search that explodes is cut, and says so", async ({ app, page }) => {
  await app.open(testBoards().at(-1).rows);
  await app.click("Search", "tab");
  await app.click("Depth-first", "radio");
  await expect(page.locator("#search-note")).toContainText("cut after 60000 steps");
  await expect(page.locator("#work tr").nth(1)).toHaveText("Answer100Gave up");
});
