// With helpers: a route at once, the proof after it, and never a claim that is not proved.

import { hardBoard } from "../package/support.js";
import { expect, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const BOARD = { rows: ["R....", ".....", "....G"], helpers: [[1, 2]] };
const CORNERS = { 0: { right: 4, down: 10 }, 4: { left: 0, down: 14 }, 10: { up: 0, right: 14 } };

/** R's moves from corner to corner, as the worker gives them. */
function route(directions) {
  let to = 0;
  return directions.split(" ").map((direction) => {
    const from = to;
    to = CORNERS[from][direction];
    return { robot: 0, direction, from, to };
  });
}
const [SIX, FOUR, TWO] = ["down up right left right down", "right left down right", "right down"].map((ways) =>
  route(ways),
);
const soFar = (best, atLeast = 1) => ({ progress: { status: "searching", atLeast, best } });
const UNPROVED_WORDS = /shortest|best|perfect/i;

test("the first route plays at once, and is called the answer only when it is proved", async ({ app, page }) => {
  const search = await standInFor(page, "solve");
  await app.open(BOARD);
  await search.send(soFar(SIX, 2));
  await expect(app.answer).toContainText(/6 moves so far.*none under 2/i);
  await expect(app.counter).toHaveText(/^[1-6] \/ 6/);
  await app.click("#as-text summary");
  await expect(page.locator("#board-text")).toHaveValue(/6\. .*down to \(2, 4\)/);
  expect(await page.locator("#board-text").inputValue()).not.toMatch(UNPROVED_WORDS);
  expect(await page.locator("main").innerText()).not.toMatch(UNPROVED_WORDS);

  // Nobody is controlling the playback, so a shorter route takes over.
  await search.send(soFar(FOUR, 2));
  await expect(app.figure).toHaveText("4 moves so far");
  await expect(page.locator("#moves button")).toHaveCount(4);
  await search.send({ result: { status: "solved", route: TWO } });
  await expect(app.figure).toHaveText("2 moves");
  await expect(app.counter).toHaveText("2 / 2");
  await expect(app.control("Stop")).toBeHidden();
});

test.describe("with nothing playing by itself", () => {
  test.use({ reducedMotion: "reduce" });

  test("a shorter route waits for someone who is stepping through the last", async ({ app, page }) => {
    const search = await standInFor(page, "solve");
    await app.open(BOARD);
    await search.send(soFar(SIX));
    await app.click("Step forward");
    await search.send({ result: { status: "solved", route: TWO } });
    await expect(app.figure).toHaveText("2 moves");
    await expect(app.counter).toHaveText("1 / 6");
    expect(await app.robot()).toEqual([2, 0]);

    await app.click("Show the shorter route: 2 moves");
    await expect(app.counter).toHaveText("0 / 2");
  });

  test("Stop, a second try, a dead worker and the memory limit all keep the route", async ({ app, page }) => {
    const search = await standInFor(page, "solve");
    async function expectRoute(sentence) {
      await expect(app.answer).toContainText(sentence);
      await expect(app.answer).toContainText(/4 moves so far.*none under 2/i);
      await expect(page.locator("#moves button")).toHaveCount(4);
    }
    await app.open(BOARD);
    await search.send(soFar(FOUR, 2));
    await app.click("Stop");
    await expectRoute("The search was stopped");
    expect(await search.isRunning()).toBe(false);

    await app.click("Try again");
    await search.send(soFar(SIX));
    await expectRoute("Searching");
    await search.die();
    await expectRoute("worker stopped");
    await app.click("Try again");
    await search.send({ result: { status: "limit", atLeast: 2, best: SIX } });
    await expectRoute("memory limit");
  });

  test("hints use an unproved route and say so, and Play can stop the search", async ({ app, page }) => {
    const search = await standInFor(page, "solve");
    await app.open(BOARD, "play");
    await search.send(soFar(FOUR));
    await expect(app.figure).toHaveText("You: 0");
    await app.click("Hint: moves left");
    await expect(app.answer).toContainText("It can be finished in 4 moves from here, and perhaps in fewer.");
    await app.click("Stop");
    expect(await search.isRunning()).toBe(false);
    await app.click("Hint: next slide");
    await expect(app.answer).toContainText("Next: R right.");
    await app.click("Show the rest");
    await expect(app.answer).toContainText("You: 4 That was one way on. There may be a shorter one.");
  });

  test("a win is not called perfect before the proof", async ({ app, page }) => {
    const search = await standInFor(page, "solve");
    await app.open(BOARD, "play");
    await search.send(soFar(FOUR));
    await app.click("Stop");
    await expect(app.answer).toContainText("The search was stopped");
    await app.press("ArrowRight", "ArrowDown");
    await expect(app.answer).toContainText("You: 2 Solved!");
    await expect(app.answer).not.toContainText(UNPROVED_WORDS);
    await search.leave();
    await app.click("Try again");
    await expect(app.answer).toContainText("You: 2 · Best: 2 Perfect!");
  });

  test("a real search offers a route, stops, and gives way to an edit", async ({ app, page }) => {
    await app.open(hardBoard(32));
    await expect(app.answer).toContainText(/\d+ moves so far.*none under \d+/i);
    await app.click("Stop");
    await expect(app.answer).toContainText(/moves so far.*The search was stopped/);
    await expect.poll(() => page.workers().length).toBe(0);
    await app.seek("end");
    expect(await app.robot()).toEqual([16, 16]);

    await app.click("Try again");
    await app.seek(0);
    await app.stroke([
      [16, 16],
      [31, 0],
    ]);
    await expect(app.figure).toHaveText("3 moves");
    await app.click("Search", "tab");
    await expect(page.locator("#search-note")).toContainText("for one robot");
  });
});
