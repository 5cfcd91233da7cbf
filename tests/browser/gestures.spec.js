// The board has two layers, and only the floor is under a press. A gesture is a draft until it ends well.

import { EXAMPLE, expect, PHONE, square, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const OPEN = ["R.....", "......", "......", ".....G"];
const LARGE = square(40, { R: [0, 0], G: [0, 39] });

test.use({ reducedMotion: "reduce" });

test("a stroke that starts under the sliding robot draws", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.holdClock();
  await app.open(["R......G", "........"]);
  await page.clock.runFor(300);
  const column = Math.round((await app.robot())[1]);
  expect([column > 0, column < 7]).toEqual([true, true]);
  await app.stroke([
    [0, column],
    [1, column],
  ]);
  const draw = (row) => [...row].with(column, "D").join("");
  expect(await app.rows()).toEqual(["R......G", "........"].map(draw));
});

test("a press sends a paused robot home, and acts on the cell where it stood", async ({ app, page }) => {
  await app.open();
  await app.seek(3);
  expect(await app.robot()).toEqual([0, 2]);
  await app.stroke([[0, 2]], { hold: true });
  expect(await app.robot()).toEqual([0, 6]);
  await page.mouse.up();
  expect(await app.rows()).toEqual(EXAMPLE.with(0, "..DD..R"));

  await app.click("#undo");
  await app.seek("end");
  await app.stroke([
    [1, 3],
    [4, 6],
  ]);
  expect(await app.rows()).toEqual(EXAMPLE.with(1, ".D.....").with(4, "..D...G"));
});

test("a click on a pad moves nothing, and a click beside the board keeps the playback's place", async ({ app }) => {
  await app.open();
  await app.seek(3);
  await app.stroke([[-0.6, 2]]);
  await expect(app.counter).toHaveText("3 / 7");
  await app.pick("Robot");
  await app.stroke([[0.2, 6.2]]);
  await expect(app.counter).toHaveText("0 / 7");
  await expect(app.control("#undo")).toBeDisabled();
});

async function expectOneEdit(app) {
  expect(await app.rows()).toEqual(OPEN.with(1, ".D...."));
  await app.click("#undo");
  await expect(app.control("#undo")).toBeDisabled();
}

test("a double click is one edit", async ({ app }) => {
  await app.open(OPEN);
  await app.doubleClick((await app.grid()).at([1, 1]));
  await expectOneEdit(app);
});

test("a held Space is one edit", async ({ app, page }) => {
  await app.open(OPEN);
  await app.canvas.focus();
  await app.press("ArrowDown", "ArrowRight");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expectOneEdit(app);
});

test("a drop that is refused or off the board, and Esc, each leave the board as it was", async ({ app, page }) => {
  const rows = ["R.D..G", "......"];
  await app.open(rows);
  const overObstacle = [
    [0, 0],
    [0, 2],
  ];
  await app.stroke([...overObstacle, [0, 5]]);
  await expect(app.message).toContainText("R and G need cells of their own");
  await app.stroke([...overObstacle, [-1, 2]]);
  for (const cells of [overObstacle, overObstacle.map(([, column]) => [1, column])]) {
    await app.stroke(cells, { hold: true });
    await app.press("Escape");
    await page.mouse.up();
  }
  expect(await app.rows()).toEqual(rows);
  await expect(app.control("#undo")).toBeDisabled();
});

test("picking the tool that is already in hand ends Move the view", async ({ app }) => {
  await app.open(LARGE);
  await app.click("Zoom in");
  await app.click("Move the view");
  await app.pick("Obstacle");
  await app.canvas.click();
  expect((await app.rows()).join("")).toContain("D");
});

test("the route waits while the slider's thumb is held", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.holdClock();
  await app.open();
  await page.clock.runFor(100);
  const { x, y, width, height } = await page.getByRole("slider").boundingBox();
  await app.drag([[x + 8 + (width - 16) / 7, y + height / 2]], { hold: true });
  await page.clock.runFor(2000);
  await expect(app.counter).toHaveText("1 / 7");
});

test("undoing in the middle of Make it harder says nothing false", async ({ app, page }) => {
  const hardening = await standInFor(page, "harden");
  await app.open();
  await app.click("Make it harder");
  await hardening.started();
  await app.press("Control+z");
  await expect(app.control("Make it harder")).toBeVisible();
  await expect(app.message).toBeEmpty();
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("on a fitted 100×100 board, the whole of a pad takes the press", async ({ app }) => {
  await app.open(square(100, { R: [20, 20], G: [60, 60] }));
  const { at } = await app.grid();
  const beside = ([x, y]) => [x + 7, y];
  await app.drag([beside(at([20, 20])), at([30, 40])]);
  await app.drag([beside(at([60, 60])), at([70, 50])]);
  expect(await app.rows()).toEqual(square(100, { R: [30, 40], G: [70, 50] }));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap is one edit", async ({ app }) => {
    await app.open(OPEN);
    await app.doubleClick((await app.grid()).at([1, 1]), { isTouch: true });
    await expectOneEdit(app);
  });

  test("a pinch edits nothing and keeps the playback's place, wherever its fingers land", async ({ app, page }) => {
    await app.open();
    await app.seek(3);
    const { at } = await app.grid();
    const counter = await app.counter.boundingBox();
    const below = [counter.x + 5, counter.y + 5];
    await app.touch([below], [below, at([3, 2])], [below, at([3, 4])], [below, at([3, 2])]);
    await app.touch([at([3, 2])], [at([3, 1])], [at([3, 1]), below], [at([2, 0]), below]);
    await app.touch([at([3, 2])], [at([3, 1])], [at([3, 1]), at([3, 4])], [at([3, 0]), at([3, 6])]);
    await expect(page.getByRole("button", { name: "Fit the board" })).toBeVisible();
    await expect(app.counter).toHaveText("3 / 7");
    await expect(app.control("#undo")).toBeDisabled();
  });

  test("a swipe from beside the board scrolls the page, and one from on it draws", async ({ app, page }) => {
    const rows = ["R..", ...Array(8).fill("..."), "..G"];
    await app.open(rows);
    const { at } = await app.grid();
    const swipe = (column) => app.touch(...[8, 7, 6, 5, 4, 3].map((row) => [at([row, row < 7 ? 1 : column])]));
    const scrolled = () => page.evaluate(() => scrollY);
    await swipe(1);
    expect([(await app.rows())[5], await scrolled()]).toEqual([".D.", 0]);
    await app.tap("#undo");
    await swipe(-1);
    await expect.poll(scrolled).toBeGreaterThan(0);
    expect(await app.rows()).toEqual(rows);
  });
});
