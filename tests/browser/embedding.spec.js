// The page on someone else's site: in a sandboxed frame, under a sub-path, and under the host's own security policy.

import fs from "node:fs";
import http from "node:http";
import { test as base, expect } from "@playwright/test";
import { encode } from "ricochet-playground";
import { EXAMPLE, PAGE } from "./app.js";

const EMBEDS = JSON.parse(fs.readFileSync(new URL("../fixtures/v2/embeds.json", import.meta.url)));
const CODE = encode(EXAMPLE);
const PATH = "/lessons/robots/";

const test = base.extend({
  /** Serves the page under `PATH`, with `site.policy` if that is set, and `site.article` at any other address. */
  site: async ({ context }, use) => {
    const site = {};
    const server = http.createServer(({ url }, response) => {
      const policy = site.policy && { "content-security-policy": site.policy };
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...policy });
      response.end(url === PATH ? fs.readFileSync(new URL(PAGE)) : site.article);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.origin = `http://127.0.0.1:${server.address().port}`;
    const faults = [];
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    await use(site);
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
  },

  /** Opens a long article with a frame in it, so many pixels down, and gives the frame. */
  publish: async ({ page, site }, use) => {
    await use(async (markup, top = 0) => {
      site.article = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: ${top}px 0 3000px">${markup}`;
      await page.goto(`${site.origin}/article`);
      const frame = page.frameLocator("iframe");
      await frame.locator("body[data-ready]").waitFor({ state: "attached" });
      return frame;
    });
  },
});

const framed = (link, sandbox = 'sandbox="allow-scripts"') =>
  `<iframe ${sandbox} src="${PATH}${link}" width="640" height="420" style="border: 0"></iframe>`;
const scrolled = (page) => page.evaluate(() => scrollY);

/** Waits until the browser has told the embed that it is in view, or that it is not. */
function untilInView(frame, isInView) {
  return frame.locator("#board").evaluate(
    (board, isInView) =>
      new Promise((resolve) => {
        const note = (changes) => changes.at(-1).isIntersecting === isInView && resolve();
        new IntersectionObserver(note).observe(board);
      }),
    isInView,
  );
}

/** The browser sends a touch to the article or to the embed by what it last drew. */
function untilDrawn(frame) {
  return frame
    .locator("#board")
    .evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

test("each kind of embed works in a sandbox, with two thirds of the frame for the board", async ({ publish, site }) => {
  for (const { link, says, fullPage } of EMBEDS) {
    const frame = await publish(framed(link));
    for (const words of says) await expect(frame.locator("main")).toContainText(words);
    const { width, height } = await frame.locator("#board").boundingBox();
    expect(width * height).toBeGreaterThan((640 * 420 * 2) / 3);
    await expect(frame.locator("#full-page")).toHaveAttribute("href", site.origin + PATH + fullPage);
  }
  const withHelper = await publish(framed(`#embed=${encode({ rows: ["R..G."], helpers: [[0, 4]] })}`));
  await expect(withHelper.locator("#answer-figure")).toHaveText("1 move");
  const damaged = await publish(framed(`#embed=${CODE.slice(0, -2)}`));
  await expect(damaged.getByRole("alert")).toContainText("cut short or altered");
});

test("it plays only while in view, and leaves the wheel to the article", async ({ page, publish }) => {
  await page.clock.install();
  const frame = await publish(framed(`#embed=${CODE}&tab=search`), 1500);
  const counter = frame.locator(".counter");
  await untilInView(frame, false);
  await page.clock.runFor(3000);
  await expect(counter).toHaveText("0 / 92");

  await page.evaluate(() => scrollTo(0, 1500));
  await expect(counter).not.toHaveText("0 / 92");
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 900);
  await expect.poll(() => scrolled(page)).toBe(2400);
  await untilInView(frame, false);
  const left = await counter.textContent();
  await page.clock.runFor(3000);
  await expect(counter).toHaveText(left);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a puzzle leaves vertical swipes to the article until it is tapped", async ({ page, publish }) => {
    const frame = await publish(framed(`#embed=${encode(["...", "...", "R.G"])}&tab=play`), 300);
    const session = await page.context().newCDPSession(page);
    async function swipeUp() {
      await untilDrawn(frame);
      const { x, y, width } = await frame.locator("#board").boundingBox();
      const touch = (type, touchPoints, timestamp) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      await touch("touchStart", [{ x: x + width / 2, y: y + 200 }]);
      for (const down of [180, 160, 140, 120]) await touch("touchMove", [{ x: x + width / 2, y: y + down }]);
      // A finger that seems to have rested before it lifts does not fling.
      await touch("touchEnd", [], Date.now() / 1000 + 0.2);
    }
    await swipeUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await expect(frame.locator("#answer-figure")).toHaveText("You: 0");

    await frame.locator("#board").tap();
    await expect(frame.locator("#embed-lines")).toContainText("or swipe");
    const before = await scrolled(page);
    await swipeUp();
    await expect(frame.locator("#answer-figure")).toHaveText("You: 1");
    expect(await scrolled(page)).toBe(before);
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("ArrowDown");
    await expect(frame.locator("#verdict")).toHaveAttribute("data-tone", "win");
  });
});

test("it never touches storage, even where it could", async ({ page, publish }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get: () => Object.assign(top, { touched: name }) && undefined });
    }
  });
  const frame = await publish(framed(`#embed=${CODE}`, ""));
  await frame.getByLabel("Speed").click();
  await expect(frame.getByLabel("Speed")).toHaveText("3×");
  expect(await page.evaluate(() => window.touched)).toBeUndefined();
});

test("Share's iframe shows the view and opens the full page; a stricter sandbox offers the link", async ({
  page,
  site,
  publish,
}) => {
  await page.goto(`${site.origin}${PATH}#board=${CODE}&tab=search&step=9`);
  await page.click("#share-button");
  await page.click("#embed-tab");
  const frame = await publish(await page.inputValue("#embed-code"));
  await expect(frame.locator(".counter")).toHaveText("9 / 92");
  const [tab] = await Promise.all([page.waitForEvent("popup"), frame.locator("#full-page").click()]);
  await expect(tab.locator("#search-panel")).toContainText("It is new");

  const strict = await publish(framed(`#embed=${CODE}`));
  await strict.locator("#full-page").click();
  await expect(strict.locator("#link")).toHaveValue(`${site.origin}${PATH}#board=${CODE}`);
  await strict.getByRole("link", { name: "Open it in this frame" }).click();
  await expect(strict.locator("#share-button")).toBeVisible();
  await expect(strict.locator("#answer-figure")).toHaveText("7 moves");
});

test("a host's policy that blocks the script, the style or the wasm gets a plain sentence", async ({ page, site }) => {
  const blocking = ["default-src 'self'", "script-src 'none'", "style-src 'self'", "script-src 'unsafe-inline'"];
  for (const policy of blocking) {
    site.policy = policy;
    await page.goto(site.origin + PATH);
    await expect(page.locator("#blocked"), policy).toBeVisible();
    await expect(page.locator("#blocked")).toContainText(/security policy blocks it.*보안 정책/s);
  }
  site.policy = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'";
  await page.goto(site.origin + PATH);
  await expect(page.locator("#answer-figure")).toHaveText("7 moves");
  await expect(page.locator("#blocked")).toBeHidden();
});
