// Only a deliberate gesture edits the board.

import { EXAMPLE, expect, PHONE, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const OPEN = ["R.....", "......", "......", ".....G"];
const LARGE = Array(40)
  .fill(".".repeat(40))
  .with(0, `R${".".repeat(38)}G`);

test.use({ reducedMotion: "reduce" });

for (const [hand, isTouch] of Object.entries({ mouse: false, finger: true })) {
  test.describe(`the second click of a ${hand} does not land on what the first brought up`, () => {
    if (isTouch) test.use(PHONE);

    test("a fix is applied once, and nothing else starts", async ({ app, page }) => {
      await app.open([".D.R", "....", ".G..", "...D"]);
      const fix = page.locator("#fixes button").first();
      await expect(fix).toHaveText("Add obstacle (2, 0) 2 moves");
      await app.doubleClick(fix, { isTouch, between: () => expect(app.figure).toHaveText("2 moves") });
      await expect(app.control("Make it harder")).toBeVisible();
      await expect(page.locator("#side :checked")).toHaveCount(0);
      expect(await app.rows()).toEqual([".D.R", "....", "DG..", "...D"]);
    });

    test("a dialog that opens stays open, and one that closes leaves the board alone", async ({ app, page }) => {
      const between = () => expect(page.getByRole("dialog")).toBeHidden();
      await app.open(LARGE);
      await app.doubleClick("New", { isTouch });
      await app.doubleClick("Make a puzzle", { isTouch, between });
      await app.press("Control+z");
      expect(await app.rows()).toEqual(LARGE);

      await app.keep("Large");
      await app.doubleClick(page.locator("#kept canvas"), { isTouch, between });
      expect(await app.rows()).toEqual(LARGE);
    });

    test("Show the rest does not go on to the next puzzle, and a hint tells one thing", async ({ app, page }) => {
      const order = await standInFor(page, "order");
      await app.open(EXAMPLE, "play");
      await app.doubleClick("#hint", { isTouch });
      await app.click("Hint: next slide");
      await app.doubleClick("Show the rest", { isTouch, between: () => expect(app.control("#hint")).toBeHidden() });
      await expect(app.answer).toContainText("That was the best way");
      expect(await order.isRunning()).toBe(false);
    });

    test("Stop does not try again", async ({ app, page }) => {
      const search = await standInFor(page, "solve");
      await app.open({ rows: OPEN, helpers: [[1, 2]] });
      await search.send({ progress: { status: "searching", atLeast: 2 } });
      await app.doubleClick("Stop", { isTouch, between: () => expect(app.control("Try again")).toBeVisible() });
      await expect(app.answer).toContainText("The search was stopped");
    });

    test("one board is deleted, not two", async ({ app, page }) => {
      await app.open();
      for (const rows of ["RG", "R.G", "R..G"]) await app.paste(rows);
      await app.openDialog("library");
      const between = () => expect(app.message).toContainText("Deleted");
      await app.doubleClick(page.getByRole("button", { name: /^Delete/ }).first(), { isTouch, between });
      await expect(page.locator("#copies .card")).toHaveCount(2);
    });
  });
}

test("a second Enter on Show the rest does not go on to the next puzzle either", async ({ app, page }) => {
  const order = await standInFor(page, "order");
  await app.open(EXAMPLE, "play");
  await app.control("#hint").focus();
  await app.press("Enter", "Enter", "Enter", "Enter");
  await expect(app.answer).toContainText("That was the best way");
  expect(await order.isRunning()).toBe(false);
});

test("an Enter that is held down presses one button", async ({ app, page }) => {
  await app.open();
  await app.control("#size-button").focus();
  await page.keyboard.down("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.down("Enter");
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a button that stays as it is takes every click", async ({ app }) => {
  await app.open();
  await app.doubleClick("Step forward");
  await expect(app.counter).toHaveText("2 / 7");
});

test("a click on the board that closes a dialog or a menu draws nothing", async ({ app, page }) => {
  await app.open(OPEN);
  const outside = (await app.grid()).at([3, 0]);
  for (const opener of ["#open-button", "#size-button", "#more", "#menu-button"]) {
    await app.click(opener);
    await app.drag([outside]);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  expect(await app.rows()).toEqual(OPEN);
  await app.drag([outside]);
  expect((await app.rows())[3]).toBe("D....G");
});

test("selected text is not imported by panning with the middle button, or by dragging it", async ({ app, page }) => {
  await app.open(OPEN);
  await page.evaluate(() => {
    document
      .querySelector("#answer-reason")
      .append(Object.assign(document.createElement("p"), { textContent: "R..G" }));
  });
  const { at } = await app.grid();
  const words = page.getByText("R..G");
  await words.click({ clickCount: 3, position: { x: 5, y: 5 } });
  await app.drag([at([1, 1]), at([2, 2])], { button: "middle" });
  await app.drag([at([1, 1])], { button: "middle" });
  await app.frames();
  expect(await app.rows()).toEqual(OPEN);

  await words.selectText();
  const { x, y, height } = await words.boundingBox();
  await app.drag([[x + 10, y + height / 2], at([1, 4]), at([1, 3])]);
  await app.frames();
  expect(await app.rows()).toEqual(OPEN);
});

test("zoomed in, neither the row numbers nor a stroke that leaves the canvas reach unseen cells", async ({ app }) => {
  await app.open(LARGE);
  for (let i = 0; i < 3; i++) await app.click("Zoom in");
  const { x, y, width, height } = await app.canvas.boundingBox();
  const middle = [x + width / 2, y + height / 2];
  await app.drag([[x + 10, middle[1]]]);
  await app.drag([[middle[0], y + 10]]);
  expect(await app.rows()).toEqual(LARGE);

  const [[row, first], [, last]] = [await app.cellAt(middle), await app.cellAt([x + width - 2, middle[1]])];
  await app.drag([middle, [x + width + 300, middle[1]], [x + width + 300, y + 50]]);
  const drawn = (await app.rows()).flatMap((cells, r) => [...cells.matchAll("D")].map(({ index }) => [r, index]));
  expect(drawn).toContainEqual([row, first]);
  expect(drawn.filter(([r, column]) => r !== row || column > last)).toEqual([]);
});

test("a key shows the cursor before it edits under it", async ({ app, page }) => {
  await app.open(OPEN);
  await app.stroke([[1, 1]]);
  await page.mouse.move(0, 0);
  await app.press("Space");
  expect((await app.rows())[1]).toBe(".D....");
  await expect(page.locator("#pointed")).toHaveText("Row 1, column 1: Obstacle");
  await app.press("Space");
  expect(await app.rows()).toEqual(OPEN);

  // The view follows the robot to G, and leaves the cursor behind.
  await app.open(LARGE);
  await app.press("ArrowDown", "+", "+", "+", "End", "Space");
  expect(await app.rows()).toEqual(LARGE);
  await app.press("Space");
  expect((await app.rows())[2][1]).toBe("D");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on a numbered stop shows its route, and draws nothing", async ({ app, page }) => {
    await app.open(OPEN);
    await app.tap("Show moves to every stop", "checkbox");
    await app.canvas.scrollIntoViewIfNeeded();
    const { at } = await app.grid();
    await app.touch([at([3, 0])]);
    await expect(page.locator("#pointed")).toContainText("Row 3, column 0");
    expect(await app.rows()).toEqual(OPEN);
    await app.touch([at([1, 2])]);
    expect((await app.rows())[1]).toBe("..D...");
  });

  test("the board holds still under a stroke, whatever the answer becomes", async ({ app }) => {
    await app.open(OPEN);
    const before = await app.canvas.boundingBox();
    await app.stroke(
      [
        [0, 2],
        [3, 2],
      ],
      { hold: true },
    );
    await expect(app.figure).toHaveText("-1");
    expect(await app.canvas.boundingBox()).toEqual(before);
  });
});
