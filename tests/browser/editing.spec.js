import { EXAMPLE, expect, test } from "./app.js";

const OPEN = ["R.....", "......", "......", ".....G"];

test("a fast stroke leaves no gaps, skips G, and undoes as one step", async ({ app }) => {
  await app.open(["R.....", "......", "...G..", "......"]);
  await app.stroke([
    [2, 0],
    [2, 5],
  ]);
  expect((await app.rows())[2]).toBe("DDDGDD");
  await app.stroke([
    [2, 1],
    [2, 4],
  ]);
  expect((await app.rows())[2]).toBe("D..G.D");
  await app.click("Undo");
  expect((await app.rows())[2]).toBe("DDDGDD");
  await app.press("Control+z");
  expect((await app.rows())[2]).toBe("...G..");
  await app.press("Control+Shift+z", "Control+y");
  expect((await app.rows())[2]).toBe("D..G.D");
});

test("the answer follows a stroke before it ends, quietly", async ({ app, page }) => {
  await app.open(OPEN);
  await expect(app.figure).toHaveText("2 moves");
  await app.stroke(
    [
      [0, 2],
      [3, 2],
    ],
    { hold: true },
  );
  await expect(app.answer).toContainText("-1 No slide that the robot can make even touches G.");
  await expect(app.answer).toHaveAttribute("aria-live", "off");
  await page.mouse.up();
  await expect(app.answer).toHaveAttribute("aria-live", "polite");
  await expect(page.locator("#announcer")).toHaveText("Changed. Row 3, column 2: Obstacle");
});

test("R and G are dragged, spare what they cross, and never replace each other", async ({ app }) => {
  await app.open(["R.D...", "......", "......", ".....G"]);
  await app.stroke([
    [0, 0],
    [0, 2],
    [0, 5],
  ]);
  await app.stroke([
    [3, 5],
    [0, 5],
    [3, 0],
  ]);
  expect(await app.rows()).toEqual(["..D..R", "......", "......", "G....."]);
  await expect(app.figure).toHaveText("2 moves");
  await app.seek(0);
  expect(await app.robot()).toEqual([0, 5]);
  await app.seek("end");
  expect(await app.robot()).toEqual([3, 0]);
});

test("the tools place and erase", async ({ app }) => {
  await app.open(["R.DD..", "....D.", "......", ".....G"]);
  for (const [tool, cells] of [
    ["Robot", [[1, 1]]],
    ["Goal", [[0, 2]]],
    [
      "Erase",
      [
        [0, 3],
        [0, 0],
      ],
    ],
  ]) {
    await app.pick(tool);
    await app.stroke(cells);
  }
  await app.click("Obstacle", "radio");
  await app.stroke([[1, 4]], { button: "right" });
  expect(await app.rows()).toEqual(["..G...", ".R....", "......", "......"]);
});

test("the keyboard does it all, under a Korean input method too", async ({ app, page }) => {
  await app.open(OPEN);
  while (!(await app.canvas.evaluate((canvas) => canvas === document.activeElement))) await app.press("Tab");
  await app.press("ArrowDown", "Space", "ArrowRight", "ArrowDown");
  await expect(page.locator("#announcer")).toHaveText("Row 2, column 1: Empty");
  await page.keyboard.down("Shift");
  await app.press("ArrowRight", "ArrowRight");
  await page.keyboard.up("Shift");
  await app.press("ArrowUp", "g", "Control+ArrowRight");
  await app.canvas.dispatchEvent("keydown", { key: "ㄱ", code: "KeyR" });
  expect(await app.rows()).toEqual(["......", "D..G.R", ".DDD..", "......"]);
  await app.press("Control+z", "Control+z", "Control+z");
  expect(await app.rows()).toEqual(["R.....", "D.....", "......", ".....G"]);
  await app.canvas.dispatchEvent("keydown", { key: "Process", code: "Slash", shiftKey: true });
  await expect(page.getByRole("dialog", { name: "Help and shortcuts" })).toBeVisible();
});

test("resizing keeps the drawing and both pieces; clearing can be undone", async ({ app }) => {
  await app.open();
  await app.resize(3, 4);
  expect(await app.rows()).toEqual(["..RD", ".D.G", "...."]);
  await app.click("#size-button");
  await app.click("Clear the board");
  expect(await app.rows()).toEqual(["..R.", "...G", "...."]);
  await app.press("Control+z", "Control+z");
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("Clear the board takes the size that was just typed", async ({ app, page }) => {
  await app.open();
  await app.click("#size-button");
  await page.fill("#size-height", "3");
  await page.fill("#size-width", "8");
  await app.click("Clear the board");
  expect(await app.rows()).toEqual(["......R.", "...G....", "........"]);
});

test("a refused edit says why", async ({ app }) => {
  const board = {
    rows: ["R...G", ".....", "....."],
    helpers: [
      [2, 0],
      [2, 1],
      [2, 2],
      [2, 3],
    ],
  };
  await app.open(board);
  for (const [tool, cells, reason] of [
    ["Robot", [[0, 4]], "R and G need cells of their own"],
    ["Helper", [[1, 1]], "at most four helpers"],
    ["Goal", [[0, 0]], "R and G need cells of their own"],
    ["Erase", [[0, 0]], "moved, but not erased"],
    [
      "Obstacle",
      [
        [0, 0],
        [0, 4],
      ],
      "R and G need cells of their own",
    ],
    [
      "Obstacle",
      [
        [0, 0],
        [2, 0],
      ],
      "Another robot starts on that cell",
    ],
  ]) {
    await app.pick(tool);
    await app.stroke(cells);
    await expect(app.message).toContainText(reason);
  }
  expect(await app.board()).toMatchObject(board);
});

test("the largest board can be zoomed into and edited", async ({ app, page }) => {
  await app.open();
  await app.resize(1000, 1000);
  await expect(page.locator("#answer-note")).toContainText("3 to 100");
  await app.seek(0);
  for (let i = 0; i < 9; i++) await app.click("Zoom in");
  await app.canvas.click();
  const [row, column] = (await page.locator("#pointed").textContent()).match(/\d+/g).map(Number);
  expect(Math.abs(row - 500) + Math.abs(column - 500)).toBeLessThan(10);
  expect((await app.rows())[row][column]).toBe("D");
});

test("walls, helpers and rules are behind More, and are kept", async ({ app, page }) => {
  await app.open(["R.....", "......", "......", "...G.."]);
  await expect(page.locator("#wall-tool")).toBeHidden();
  await app.pick("Wall");
  await app.stroke([
    [2, 3.45],
    [3, 3.6],
  ]);
  await expect(app.figure).toHaveText("2 moves");
  await app.canvas.press("Shift+ArrowUp");
  await app.pick("Helper");
  for (const cell of [
    [3, 1],
    [0, 5],
    [0, 5],
  ])
    await app.stroke([cell]);
  await app.pick("Any robot may finish");
  await expect(app.figure).toHaveText("1 move");
  await expect(page.locator("#answer-rules")).toHaveText("Any robot may finish · No turn required");
  await expect(page.locator("#moves")).toHaveText("1 A→");
  await app.reload();
  expect(await app.board()).toMatchObject({
    walls: [
      [2, 3, "right"],
      [2, 4, "down"],
      [3, 3, "right"],
    ],
    helpers: [[3, 1]],
    rules: { anyRobot: true, mustTurn: false, goalStops: false },
  });
});

test("a wall stroke that starts at a corner follows the drag", async ({ app }) => {
  await app.open(OPEN);
  await app.pick("Wall");
  await app.stroke([
    [1.58, 0.52],
    [1.58, 2.3],
  ]);
  expect((await app.board()).walls).toEqual([
    [1, 1, "down"],
    [1, 2, "down"],
  ]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("the board, its answer and the play button fit, crisply", async ({ app, page }) => {
    await app.open();
    for (const part of [app.canvas, app.answer, page.locator("#transport .primary")])
      await expect(part).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expect(app.canvas).toHaveJSProperty("width", 1080);
  });

  test("one finger draws; two zoom, and draw nothing", async ({ app }) => {
    await app.open(OPEN);
    const { at } = await app.grid();
    await app.touch([at([1, 1])], [at([1, 4])]);
    await app.touch([at([2, 2])], [at([2, 2]), at([2, 3])], [at([2, 1]), at([2, 4])]);
    expect(await app.rows()).toEqual(["R.....", ".DDDD.", "......", ".....G"]);
    await app.click("Fit the board");
  });
});
