// Every message is true, visible and current.

import { EXAMPLE, expect, PAGE, PHONE, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const RAGGED = "R..\n.G\n...";

test.use({ reducedMotion: "reduce" });

test("an error ends when the board, the tab or the dialog changes", async ({ app, page }) => {
  await app.open();
  for (const moveOn of [
    () => app.stroke([[4, 0]]),
    () => app.press("Control+z"),
    () => app.example("Spiral"),
    () => app.open(["RG"]),
    () => app.click("Search", "tab"),
    () => app.click("New"),
  ]) {
    await app.paste(RAGGED);
    await expect(app.message).toContainText("2 cells");
    await moveOn();
    await expect(page.getByText("2 cells")).toHaveCount(0);
  }
});

test("an error follows the language", async ({ app, page }) => {
  await page.goto(`${PAGE}#board=AQUHAAoGAAgBNEQAAQFX`);
  await expect(app.message).toContainText(/link/);
  await app.choose("한국어");
  await expect(app.message).toContainText("링크");
  await app.paste(RAGGED);
  await expect(app.message).toContainText(/2번째 줄.*2칸.*3칸/);
});

for (const [screen, options] of Object.entries({
  "a desktop": {},
  "a phone": PHONE,
  "a phone on its side": { ...PHONE, viewport: { width: 640, height: 360 } },
})) {
  test.describe(`on ${screen}`, () => {
    test.use(options);

    test("an error is in view and covers no control, on the page and in a dialog", async ({ app }) => {
      async function expectClear(words) {
        await expect(app.message).toContainText(words);
        await expect(app.message).toBeInViewport({ ratio: 0.98 });
        const covered = await app.message.evaluate((message) => {
          const { x, y, width, height } = message.getBoundingClientRect();
          const points = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => [x + share * width, y + height / 2]);
          const under = points.flatMap((point) => document.elementsFromPoint(...point));
          const around = message.closest("dialog, main");
          return under.filter((one) => one.matches("button, input") && around.contains(one) && !message.contains(one));
        });
        expect(covered).toEqual([]);
      }
      await app.open();
      await app.paste(RAGGED);
      await expectClear("2 cells");
      await app.openDialog("import");
      await app.page.fill("#import-text", RAGGED);
      await expectClear("2 cells");
      await app.press("Escape");
      await app.click("New");
      await app.page.fill("#new-moves", "999");
      await app.click("Make a puzzle");
      await expectClear("No board of that size");
    });
  });
}

test("a wasteful finish after Show the rest is not called the best way", async ({ app }) => {
  await app.open(["R..", "...", "..G"], "play");
  for (const hint of ["Hint: moves left", "Hint: next slide", "Show the rest"]) await app.click(hint);
  await expect(app.answer).toContainText("That was the best way on");
  await app.click("Take back");
  await app.click("Take back");
  await app.press("ArrowDown", "ArrowUp", "ArrowRight", "ArrowDown");
  await expect(app.answer).toHaveText("You: 4 · Best: 2 Solved! It can be done in 2 moves fewer.");
});

const OVERSHOT = Array(110)
  .fill(".".repeat(110))
  .with(0, `R.G${".".repeat(107)}`);

for (const [task, prepare, mended] of [
  ["fixes", async () => {}, "Add obstacle (0, 3)"],
  ["survey", (app) => app.click("Show dead ends", "checkbox"), "4 dead ends"],
  ["recordings", (app) => app.click("Search", "tab"), "The search starts at"],
]) {
  test(`when the worker for the ${task} dies, Try again has a button that works`, async ({ app, page }) => {
    const worker = await standInFor(page, task);
    await app.open(OVERSHOT);
    await prepare(app);
    await worker.die();
    await expect(page.getByText("worker stopped")).toBeVisible();
    await worker.leave();
    await app.click("Try again");
    await expect(page.getByText(mended)).toBeVisible();
    await expect(page.getByText("worker stopped")).toHaveCount(0);
  });
}

test("an order that is placed while hardening runs is delivered", async ({ app, page }) => {
  const hardening = await standInFor(page, "harden");
  await app.open();
  await app.click("Make it harder");
  await hardening.started();
  await app.click("New");
  await app.click("Hard", "radio");
  await app.click("Make a puzzle");
  await expect(app.figure).toHaveText("30 moves");
  expect(await hardening.isRunning()).toBe(false);
});

test("hardening that finds nothing says so, and is no step to undo", async ({ app, page }) => {
  await standInFor(page, "harden");
  await app.open();
  await app.stroke([[4, 0]]);
  const drawn = await app.rows();
  await app.click("Make it harder");
  await app.click("Stop here");
  await expect(app.message).toContainText("nothing was changed");
  expect(await app.rows()).toEqual(drawn);
  await app.press("Control+z");
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("Import starts empty each time", async ({ app, page }) => {
  await app.open();
  for (const rows of ["R.G", "G..R"]) {
    await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
    await app.openDialog("import");
    await app.press("Control+v");
    await expect(page.locator("#import-text")).toHaveValue(rows);
    await app.click("#import-open");
    expect(await app.rows()).toEqual([rows]);
  }
});
