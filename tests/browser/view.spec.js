// The view goes where you are working, and shows what you did.

import { expect, square, test } from "./app.js";

/** A robot on cells this large is the only thing with its colour so far round. */
const ROBOT_PIXELS = 14;

test.use({ reducedMotion: "reduce" });

test("the wheel keeps the cell under the pointer, on the largest board and during playback", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open(square(1000, { R: [40, 60], G: [999, 999] }));
  await app.holdClock();
  const point = (await app.grid()).at([40, 60]).map(Math.round);
  await app.seek(0);
  await app.click("Play the animation");
  const aimed = await app.cellAt(point);
  for (let notch = 0; notch < 16; notch++) {
    await page.mouse.wheel(0, -100);
    await page.clock.runFor(40);
  }
  await expect(app.control("Fit the board")).toBeVisible();
  await expect(app.control("Pause")).toBeVisible();
  expect(await app.cellAt(point)).toEqual(aimed);
});

test("a zoomed view goes to the start, to the keyboard's cursor and to a fix", async ({ app, page }) => {
  await app.open(square(40, { R: [1, 1], G: [39, 39] }));
  for (let i = 0; i < 3; i++) await app.click("Zoom in");
  expect(await app.findDisc("accent", ROBOT_PIXELS)).toBeUndefined();
  await app.seek(0);
  expect(await app.cellAt(await app.findDisc("accent", ROBOT_PIXELS))).toEqual([1, 1]);

  async function cursorCell() {
    const { x, y, width, height } = await app.find("ink");
    return app.cellAt([x + width / 2, y + height / 2]);
  }
  await app.canvas.focus();
  await app.press("Control+ArrowRight", "Control+ArrowRight", "Control+ArrowDown", "Control+ArrowDown");
  expect(await cursorCell()).toEqual([21, 21]);
  await page.mouse.move(0, 0);
  await app.press("Space", "Control+ArrowRight", "+", "+");
  expect(await cursorCell()).toEqual([21, 31]);

  await app.open(square(40, { R: [0, 0], G: [0, 3] }));
  for (let i = 0; i < 3; i++) await app.click("Zoom in");
  await page.getByRole("button", { name: "Add obstacle (0, 4)" }).hover();
  expect(await cursorCell()).toEqual([0, 4]);
});

test("zoom buttons show only when cells are small", async ({ app }) => {
  await app.open();
  await expect(app.control("Zoom in")).toBeHidden();
  await app.resize(40, 40);
  await expect(app.control("Zoom in")).toBeVisible();
});

test("a click on a fitted 1000×1000 board leaves a mark, which stays after the next", async ({ app, page }) => {
  await app.open(square(1000, { R: [0, 0], G: [500, 100] }));
  const { at } = await app.grid();
  const [x, y] = at([300, 700]);
  const area = { x: x - 8, y: y - 8, width: 16, height: 16 };
  await app.drag([[x, y]]);
  await page.mouse.move(0, 0);
  expect(await app.find("accent", 0, area)).toBeDefined();
  await app.drag([at([600, 600])]);
  expect(await app.find("obstacle", 0, area)).toBeDefined();
});
