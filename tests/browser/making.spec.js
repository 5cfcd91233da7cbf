import { solution } from "ricochet-playground";
import { EXAMPLE, expect, test } from "./app.js";

test("a play link hides the answer; any optimal route is perfect; a next puzzle follows", async ({ app, page }) => {
  await app.open(["R..", "...", "..G"], "play");
  await expect(app.figure).toHaveText("You: 0");
  await expect(page.locator("#moves")).toBeHidden();
  await app.press("ArrowRight", "ArrowDown");
  await expect(app.answer).toHaveText("You: 2 · Best: 2 Perfect! No route is shorter.");
  await expect.poll(() => app.robot()).toEqual([2, 2]);
  await app.click("Next puzzle");
  await expect(app.figure).toHaveText("You: 0");
  expect(solution(await app.board())).toBe(3);
  await expect(app.canvas).toBeFocused();
});

test("taps and swipes slide; a dead end is named; moves are taken back", async ({ app }) => {
  await app.open(["DGRD", "DD.D", "...."]);
  await app.click("Play", "tab");
  await app.stroke([[2, 2]]);
  await app.stroke([
    [1, 3],
    [1, 0],
  ]);
  await expect(app.answer).toContainText("You: 2 · Best: 1 G can no longer be reached");
  await app.click("Take back");
  await expect(app.answer).toContainText("You: 1 · Best: 1 Come to rest");
  await app.click("Restart");
  await expect(app.figure).toHaveText("You: 0 · Best: 1");
  expect(await app.rows()).toEqual(["DGRD", "DD.D", "...."]);
});

test("hints are graded, and start from where the robot is", async ({ app }) => {
  await app.open(EXAMPLE, "play");
  await app.press("ArrowDown");
  await app.click("Hint: moves left");
  await expect(app.answer).toContainText("6 moves left from here.");
  await app.click("Hint: next slide");
  await expect(app.answer).toContainText("Next: left.");
  await app.click("Show the rest");
  await expect(app.answer).toContainText("You: 7 · Best: 7 That was the best way");
});

test("helpers can be played, and must-turn counts the slides made", async ({ app }) => {
  await app.open({ rows: ["R.G.", "...."], helpers: [[1, 3]], rules: { mustTurn: true } }, "play");
  await app.canvas.focus();
  await app.press("2", "ArrowUp", "1", "ArrowRight", "h");
  await expect(app.answer).toContainText("2 moves left");
  await app.press("ArrowDown", "ArrowUp");
  await expect(app.answer).toContainText("You: 4 · Best: 3 Solved! It can be done in 1 move fewer.");
});

test("New makes boards to order, and explains one that it cannot", async ({ app, page }) => {
  await app.open();
  await app.click("New");
  await page.fill("#new-moves", "99");
  await app.click("Make a puzzle");
  await expect(page.getByRole("dialog")).toContainText("No board of that size takes more than 60 moves.");
  await app.click("Hard", "radio");
  await app.click("Make a puzzle");
  await expect(app.figure).toHaveText("30 moves");
});

test("closing New cancels its work", async ({ app, page }) => {
  await app.open();
  await app.click("New");
  for (const [id, value] of Object.entries({ height: "1000", width: "1000", moves: "9000" }))
    await page.fill(`#new-${id}`, value);
  await app.click("Make a puzzle");
  await expect(page.getByRole("dialog")).toContainText(/longest so far takes \d\d+ moves/);
  await app.press("Escape");
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("R wins by resting on G, on a board too large to search with a helper", async ({ app }) => {
  const rows = Array(70)
    .fill(".".repeat(70))
    .with(0, `R${".".repeat(68)}G`);
  await app.open({ rows, helpers: [[5, 5]] }, "play");
  await app.press("ArrowRight");
  await expect(app.answer).toContainText(/You: 1.* (Solved|Perfect)!/);
  await expect(app.control("Next puzzle")).toBeVisible();
});
