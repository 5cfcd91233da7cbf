import { testBoards } from "ricochet-playground";
import { EXAMPLE, expect, test } from "./app.js";

const STOPS = [
  [0, 6],
  [1, 6],
  [1, 2],
  [0, 2],
  [0, 0],
  [2, 0],
  [2, 3],
  [1, 3],
];

test("the page opens on the first example, plays it to G, and sends the robot home", async ({ app, page }) => {
  await page.clock.install();
  await app.holdClock();
  await app.open();
  await expect(app.figure).toHaveText("7 moves");
  await expect(page.locator("#moves button")).toHaveText(["1 ↓", "2 ←", "3 ↑", "4 ←", "5 ↓", "6 →", "7 ↑"]);
  await page.clock.runFor(100);
  await expect(app.control("Pause")).toBeVisible();
  expect(await app.hasColor([2, 1], "accent")).toBe(false);
  await page.clock.runFor(4400);
  expect(await app.robot()).toEqual([1, 3]);
  await page.clock.runFor(1500);
  await expect(app.control("Play the animation")).toBeVisible();
  expect(await app.robot()).toEqual(STOPS[0]);
  expect(await app.hasColor([2, 1], "accent")).toBe(true);
});

test("one button cycles the speeds, and a stored speed that is not on offer still opens", async ({ app, page }) => {
  await page.addInitScript(() => localStorage.setItem("ricochet-playground/1/settings", '{"speed":16}'));
  await app.open();
  for (const speed of ["3×", "0.5×", "1×"]) {
    await expect(page.locator(".speed")).toHaveText(speed);
    await app.click(page.locator(".speed"));
  }
});

test("the robot is drawn between stops during a slide", async ({ app, page }) => {
  await page.clock.install();
  await app.open(["R......G", "........"]);
  await app.seek(0);
  await app.holdClock();
  await app.click("Play the animation");
  await page.clock.runFor(350);
  const [row, column] = await app.robot();
  expect([row, column > 1 && column < 6]).toEqual([0, true]);
});

test("stepping, scrubbing and the move list put the robot on each stop", async ({ app, page }) => {
  await app.open();
  await app.seek(0);
  for (const stop of STOPS.slice(1, 4)) {
    await app.click("Step forward");
    await expect.poll(() => app.robot()).toEqual(stop);
  }
  await app.click("Step back");
  expect(await app.robot()).toEqual(STOPS[2]);
  await page.getByRole("slider").fill("6");
  expect(await app.robot()).toEqual(STOPS[6]);
  await expect(page.locator("[aria-current=step]")).toHaveText("6 →");
  await app.click(page.getByText("4 ←"));
  expect(await app.robot()).toEqual(STOPS[4]);
});

test("an edit during playback plays the new route from its start", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.holdClock();
  await app.seek(0);
  await app.click("Play the animation");
  await page.clock.runFor(550);
  await expect(app.counter).toHaveText("2 / 7");

  await app.stroke([[1, 2]]);
  await expect(app.counter).toHaveText("0 / 2");
  expect(await app.robot()).toEqual(STOPS[0]);
  await page.clock.runFor(800);
  await expect(app.counter).toHaveText("1 / 2");
  await page.clock.runFor(1500);
  expect(await app.robot()).toEqual([1, 3]);
});

test("Pause and the steps leave the robot on the stop that the counter names", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await app.holdClock();
  await app.seek(0);
  await app.click("Play the animation");
  await page.clock.runFor(700);
  for (const [buttons, step] of [
    [["Pause"], 2],
    [["Step forward", "Step forward"], 4],
    [["Step forward", "Step back"], 4],
    [["Step back"], 3],
  ]) {
    for (const button of buttons) {
      await app.click(button);
      await page.clock.runFor(50);
    }
    await page.clock.runFor(1000);
    await expect(app.counter).toHaveText(`${step} / 7`);
    expect(await app.robot()).toEqual(STOPS[step]);
  }
});

test("in Play, the arrow keys slide the robot that was just chosen", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open(
    {
      rows: ["R.G.", "....", "...."],
      helpers: [
        [2, 3],
        [2, 0],
      ],
    },
    "play",
  );
  await app.click("A 2");
  await app.press("ArrowUp");
  expect(await app.robot("helper-1")).toEqual([0, 3]);
  await app.stroke([[2, 0]]);
  await app.press("ArrowRight");
  expect(await app.robot("helper-2")).toEqual([2, 3]);
});

test("a game is not played through again after a reload", async ({ app, page }) => {
  await page.clock.install();
  await app.holdClock();
  await app.open(EXAMPLE, "play");
  await app.press("ArrowDown", "ArrowLeft", "ArrowUp", "ArrowLeft");
  await app.reload();
  await page.clock.runFor(400);
  expect(await app.robot()).toEqual(STOPS[4]);
});

test("with reduced motion nothing plays by itself, and an idle page draws nothing", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  expect(await app.robot()).toEqual(STOPS[0]);
  await app.click("Step forward");
  expect(await app.robot()).toEqual(STOPS[1]);
  const framesInAWhile = () =>
    page.evaluate(async () => {
      const [original, calls] = [requestAnimationFrame, []];
      window.requestAnimationFrame = (callback) => calls.push(1) && original(callback);
      await new Promise((resolve) => setTimeout(resolve, 400));
      return calls.length;
    });
  await expect.poll(framesInAWhile).toBe(0);
});

test("a route of thousands of moves is listed in pages, and the view follows the robot", async ({ app, page }) => {
  const { rows, moves } = testBoards().find(({ mistake }) => mistake === "long-answer");
  await app.open(rows);
  await expect(app.figure).toHaveText(`${moves} moves`);
  for (let i = 0; i < 6; i++) await app.click("Zoom in");
  for (const step of [10, 3000, moves]) {
    await page.getByRole("slider").fill(String(step));
    await expect(page.locator("[aria-current=step]")).toContainText(String(step));
    expect(await app.findDisc("accent", 19)).toBeDefined();
  }
  expect(await page.locator("#moves button").count()).toBeLessThan(70);
});

test("every example opens with its answer", async ({ app, page }) => {
  await app.open();
  const answers = ["7 moves", "-1", "-1", "11 moves", "13 moves", "40 moves", "400 moves", "9 moves"];
  for (const [i, answer] of answers.entries()) {
    await app.openDialog("examples");
    await app.click(page.locator("#examples button").nth(i - answers.length));
    await expect(app.figure).toHaveText(answer);
  }
});
