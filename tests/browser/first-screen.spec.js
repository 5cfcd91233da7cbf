// The first screen teaches, fits a phone, and can be worked by keyboard.

import { EXAMPLE, expect, PHONE, square, test } from "./app.js";

const LEAST_TOUCH_TARGET = 44;

async function expectAllInView(page, selectors) {
  for (const selector of selectors) await expect(page.locator(selector).first()).toBeInViewport({ ratio: 0.98 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

test("it gives the rule and the problem's name, and has three menus", async ({ app, page }) => {
  await app.open();
  await expect(app.answer).toHaveText("7 moves The robot slides until it hits something, and must stop on G.");
  await expect(page.getByText("Programmers 169199 · 리코쳇 로봇")).toBeInViewport();
  await expect(page.locator("nav button")).toHaveText(["Open", "New", "Share"]);
  const background = (selector) => page.locator(selector).evaluate((one) => getComputedStyle(one).backgroundColor);
  expect(await background("#share-button")).toBe(await background("#open-button"));
  await app.click("Open");
  await expect(page.getByRole("dialog").getByRole("tab")).toContainText(["Examples", "My boards", "Import"]);
});

test("a win throws confetti, which then clears", async ({ app, page }) => {
  await page.clock.install();
  await app.open(["R..", "...", "..G"], "play");
  await app.holdClock();
  const { side } = await app.grid();
  await app.press("ArrowRight", "ArrowDown");
  await page.clock.runFor(1100);
  await expect(page.locator("#verdict")).toHaveAttribute("data-tone", "win");
  expect((await app.find("helper-3")).width).toBeGreaterThan(side / 2);
  await page.clock.runFor(2000);
  expect(await app.find("helper-3")).toBeUndefined();
});

test("on a 16×16 board, nothing but the robot is a disc of its colour", async ({ app }) => {
  await app.open();
  await app.example("Pinball");
  await app.seek("end");
  const { side } = await app.grid();
  const { width, height } = (await app.find("accent", 5)) ?? { width: 0, height: 0 };
  expect(Math.max(width, height)).toBeLessThan(side);
  expect(await app.robot()).toBeDefined();
});

for (const locale of ["en-US", "ko-KR"]) {
  test.describe(`at 360×640, ${locale}`, () => {
    test.use({ ...PHONE, locale, reducedMotion: "reduce" });

    test("the board shares the screen with the search's sentence and queue, or the fixes", async ({ app, page }) => {
      await app.open();
      await app.tap("#search-tab");
      await page.getByRole("slider").fill("9");
      await expectAllInView(page, ["#board", "#transport .primary", "#search-step", "#waiting"]);
      await app.tap("#solution-tab");
      await app.open([".D.R", "....", ".G..", "...D"]);
      await expect(app.figure).toHaveText("-1");
      await expectAllInView(page, ["#board", "#answer", "#fixes button", "#fixes button:last-child"]);
    });

    test("the main touch targets are large enough", async ({ app, page }) => {
      const targets = page.locator(":is(header, #bar, #transport, [role=tablist]) :is(button, label):visible");
      await app.open();
      for (const tab of ["#solution-tab", "#play-tab"]) {
        await app.tap(tab);
        const small = await targets.evaluateAll(
          (all, least) =>
            all
              .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < least)
              .map((one) => `${one.ariaLabel ?? one.textContent} ${one.offsetWidth}×${one.offsetHeight}`),
          LEAST_TOUCH_TARGET,
        );
        expect(small).toEqual([]);
      }
    });
  });
}

const EIGHT = square(8, { R: [0, 0], G: [7, 7] });

/** Runs in the page. The pairs of controls or texts that overlap, and those that stick out sideways. */
function collisions() {
  const parts = "h1, header button, #bar :is(label, button), #board, #transport :is(button, input, .counter), #answer";
  const boxes = [...document.querySelectorAll(parts)]
    .map((part) => ({ name: part.id || part.ariaLabel || part.textContent, part, box: part.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 1);
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
  return boxes.flatMap(({ name, part, box }, index) => [
    ...(box.right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 2 ? [`${name} sticks out`] : []),
    ...boxes
      .slice(0, index)
      .filter((other) => shared(box, other.box, "left", "right") && shared(box, other.box, "top", "bottom"))
      .map((other) => `${name} on ${other.name}`),
  ]);
}

test.describe("on a small phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 }, reducedMotion: "reduce" });

  test("an 8×8 board is 280 px a side, with the answer and playback, and More takes none of it", async ({
    app,
    page,
  }) => {
    await app.open(EIGHT);
    await app.tap("#more");
    expect((await app.grid()).side * 8).toBeGreaterThanOrEqual(280);
    await expectAllInView(page, ["#board", "#answer", "#transport", "#more-menu"]);
  });

  test("Play's controls fit with five robots, and it names no keys or coordinates", async ({ app, page }) => {
    await app.open({ rows: EIGHT, helpers: [1, 2, 3, 4].map((column) => [4, column]) }, "play");
    await app.tap("#hint");
    await app.tap("Hint: next slide");
    await expect(app.answer).toContainText(/Next: R \w+\.$/);
    await expectAllInView(page, ["#board", "#answer", "#pad", "#attempt-bar"]);
    expect(await page.locator("main").innerText()).not.toMatch(/key/);
    expect(await app.find("muted")).toBeUndefined();
  });

  test("nothing overlaps, upright or on its side, in either language or with large text", async ({ app, page }) => {
    await app.open(EIGHT);
    for (const language of ["English", "한국어"]) {
      await page.locator("#menu-button").dispatchEvent("click");
      await page.getByRole("radio", { name: language }).dispatchEvent("click");
      await app.press("Escape");
      for (const [width, height, text] of [
        [320, 568, "100%"],
        [320, 568, "200%"],
        [568, 320, "100%"],
        [568, 320, "150%"],
        [860, 600, "150%"],
      ]) {
        await page.setViewportSize({ width, height });
        await page.locator("html").evaluate((html, size) => html.style.setProperty("font-size", size), text);
        for (const tab of ["#solution-tab", "#play-tab"]) {
          await page.locator(tab).dispatchEvent("click");
          await page.locator("#side").evaluate((side) => side.scrollTo(0, 0));
          expect(await page.evaluate(collisions), `${language} ${width}×${height} ${text} ${tab}`).toEqual([]);
        }
      }
    }
  });
});

test.describe("on a phone on its side", () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  test("the playback controls stay in view, and Help explains touch", async ({ app, page }) => {
    await app.open();
    await expectAllInView(page, ["#board", "#answer", "#transport .primary", "#transport input"]);
    await app.tap("#menu-button");
    await app.tap("#help-button");
    await expect(page.locator("#gestures")).toContainText(/Tap.*Two fingers.*Swipe/);
  });
});

test.describe("by keyboard", () => {
  test.use({ reducedMotion: "reduce" });

  test("the focus never drops to the body when its control goes away", async ({ app, page }) => {
    async function use(target) {
      await app.control(target).press("Enter");
      await app.frames();
      await expect(page.locator(":focus"), `after ${target}`).toBeVisible();
    }
    await app.open([".D.R", "....", ".G..", "...D"]);
    await use(page.locator("#fixes button").first());
    for (const target of ["#undo", "#redo", "Make it harder"]) await use(target);
    await expect(app.message).toContainText("It now takes");
    await use(app.message.getByRole("button", { name: "Undo" }));
    await app.canvas.press("+");
    await use("Fit the board");

    for (const target of ["#size-button", "Clear the board", "#open-button", "#library-tab"]) await use(target);
    await use(page.getByRole("button", { name: /^Delete/ }).first());
    await use(app.message.getByRole("button"));
    await use(page.locator("#drafts .card > button").first());
    await app.paste(EXAMPLE.join("\n"));
    await use(app.message.getByRole("button", { name: "Close" }));

    for (const target of ["#play-tab", "#hint", "#hint", "#hint", "Restart", "#hint", "#hint", "#hint", "#next-puzzle"])
      await use(target);
    await expect(app.figure).toHaveText("You: 0");
    await expect(app.canvas).toBeFocused();
  });

  test("the arrow keys move through tabs, cards, fixes and moves", async ({ app, page }) => {
    await app.open();
    for (const items of ["#moves button", "#side [role=tab]"]) {
      await page.locator(items).first().press("ArrowRight");
      await expect(page.locator(items).nth(1)).toBeFocused();
    }
    await expect(page.locator("#search-step")).toBeVisible();
    await app.press("Home");

    await app.control("Open").press("Enter");
    await page.getByRole("button", { name: "Official example 2" }).press("ArrowRight");
    await app.press("Enter");
    await expect(app.control("#open-button")).toBeFocused();
    await page.locator("#fixes button").first().press("ArrowDown");
    await expect(page.locator("#fixes button").nth(1)).toBeFocused();
  });
});
