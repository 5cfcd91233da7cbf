// A seeded random run through everything on the page. STRESS_STEPS makes it longer, and STRESS_SEED different.

import { generate, solve } from "ricochet-playground";
import { read } from "../package/support.js";
import { expect, PAGE, PHONE, test } from "./app.js";

const STEPS = Number(process.env.STRESS_STEPS ?? 120);
const SEED = Number(process.env.STRESS_SEED ?? 1);
const CHECK_EVERY = 20;
const KEYS =
  "Control+z Control+z Control+y ArrowUp ArrowLeft Shift+ArrowDown ArrowRight Space r g h Delete p . + 0 End 2".split(
    " ",
  );
const TYPED = ["", "  ", "<b>이름</b>", "R..G", "R.\n.G\n\nG.\nR.", "function solution(board) { return 1; }"];

const LINKS = [
  ...JSON.parse(read("fixtures/v2/links.json")).flatMap(({ code }) => [`board=${code}`, `play=${code}`]),
  ...JSON.parse(read("fixtures/v1/set-links.json")).map(({ code }) => `set=${code}`),
];

function randomFrom(seed) {
  let state = seed;
  function below(end) {
    state = (state * 48271) % 2147483647;
    return state % end;
  }
  return { below, among: (choices) => choices[below(choices.length)] };
}

/** Runs in the page. Focuses one of the controls that can be used now, and describes it. */
function focusControl(pick) {
  const layer = document.querySelector("dialog[open]") ?? document.body;
  const controls = [...layer.querySelectorAll("button, summary, select, input, textarea")].filter(
    (control) => control.checkVisibility() && !control.disabled,
  );
  const control = controls[pick % controls.length];
  control.focus();
  control.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return {
    name: control.id || control.ariaLabel || control.textContent || control.value,
    kind: control.readOnly ? "read-only" : control.type,
    options: control.options?.length,
    point: [x + width / 2, y + height / 2],
  };
}

/** Runs in the page. What is wrong with it, whatever it is showing. */
function faults() {
  return [
    document.body.textContent.match(/.{0,40}(undefined|NaN|\[object).{0,40}/)?.[0],
    document.documentElement.scrollWidth > innerWidth && "The page scrolls sideways.",
    document.querySelectorAll("dialog").length > 1 && "Two dialogs are open.",
  ].filter(Boolean);
}

/** The things that a user may do, each listed as often as it should happen. Each returns what it did. */
function actionsOn(app, { below, among }) {
  const { page } = app;

  async function stroke() {
    const { x, y, width, height } = await app.canvas.boundingBox();
    const points = Array.from({ length: 1 + below(3) }, () => [x + below(width | 0), y + below(height | 0)]);
    await app.drag(points, { hold: true });
    if (below(8) === 0) await app.press("Control+z");
    await page.mouse.up();
    return "stroke";
  }

  async function useControl() {
    const { name, kind, options, point } = await page.evaluate(focusControl, below(1e6));
    const [focused, clicks] = [page.locator(":focus"), below(3)];
    if (kind === "select-one") await focused.selectOption({ index: below(options) });
    else if (kind === "number") await focused.fill(among(["", "0", "1", "2", "6", "12"]));
    else if (kind === "text" || kind === "textarea") await focused.fill(among(TYPED));
    else if (clicks > 0) await page.mouse.click(...point, { clickCount: clicks });
    else {
      await app.press("Space");
      await expect(focused, `the focus after ${name}`).toBeAttached();
    }
    return `${name} ×${clicks}`;
  }

  async function pressKey() {
    const key = among(KEYS);
    await app.canvas.focus();
    await app.press(key);
    return key;
  }

  async function paste() {
    const board = () => generate({ height: 4 + below(5), width: 4 + below(5), moves: 1 + below(6), seed: below(1e6) });
    const text = among(
      [1, 1, 2].map((count) => Array.from({ length: count }, () => board().rows.join("\n")).join("\n\n")),
    );
    await app.paste(below(5) ? text : text.replace("\n", "x\n"));
    return "paste";
  }

  async function openMenu() {
    const menu = among(["#open-button", "#new-button", "#share-button"]);
    await app.press("Escape");
    await app.control(menu).press("Enter");
    return menu;
  }

  /** Board games and sets, which chance alone would seldom reach. */
  async function openLink() {
    const link = among(LINKS);
    await page.goto(`${PAGE}#${link}`);
    await app.frames();
    return link.slice(0, 12);
  }

  return [stroke, pressKey, pressKey, paste, openMenu, openLink, ...Array(12).fill(useControl)];
}

/** Stops whatever is going on, and compares the answer on screen with the package's, before and after a reload. */
async function checkAnswer(app, reloads) {
  await app.press("Escape");
  // The board game's screens have no tabs.
  for (const tab of ["#search-tab", "#solution-tab"]) {
    if (await app.control(tab).isVisible()) await app.control(tab).press("Enter");
  }
  const board = await app.board();
  if (reloads) await app.reload();
  expect(await app.board()).toEqual(board);
  // With helpers, the answer may be hidden, or take long to prove.
  if (board.helpers?.length || !(await app.control("#solution-tab").isVisible())) return;
  await expect(app.figure).toHaveText(new RegExp(`^(${solve(board).moves}(\\D|$)|\\?)`));
}

async function memoryOf(app) {
  // The browser holds on to what was just removed until it has drawn a frame without it.
  await app.frames();
  const session = await app.devTools();
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  return { kilobytes: Math.round(usedSize / 1000), nodes, listeners: jsEventListeners };
}

async function useAtRandom(app, seed) {
  test.setTimeout(60_000 + STEPS * 1000);
  const random = randomFrom(seed);
  const actions = actionsOn(app, random);
  const done = [];

  await app.open();
  try {
    for (let step = 1; step <= STEPS; step++) {
      done.push(await random.among(actions)());
      expect(await app.page.evaluate(faults)).toEqual([]);
      expect(app.faults).toEqual([]);
      if (step % CHECK_EVERY === 0) await checkAnswer(app, random.below(3) === 0);
    }
  } catch (error) {
    error.message += `\nSeed ${seed}, step ${done.length}, after: ${done.slice(-12).join(" | ")}`;
    throw error;
  }
}

for (const [screen, options, seed] of [
  ["a desktop", {}, SEED],
  ["a phone", PHONE, SEED + 1000],
]) {
  test.describe(`on ${screen}`, () => {
    test.use(options);
    test("random use raises no error, keeps the focus, and keeps answer and board together", ({ app }) =>
      useAtRandom(app, seed));
  });
}

test("going through every tab and dialog again and again holds memory level", async ({ app, page }) => {
  /** Runs in the page. */
  async function goRound(times) {
    const use = async (control) => {
      control.click();
      await new Promise((done) => setTimeout(done));
    };
    for (let time = 0; time < times; time++) {
      for (const tab of [...document.querySelectorAll("#side [role=tab]")].reverse()) await use(tab);
      for (const opener of document.querySelectorAll("nav button, #size-button")) {
        await use(opener);
        for (const tab of document.querySelectorAll("dialog [role=tab]")) await use(tab);
        await use(document.querySelector(".dialog-head button"));
      }
    }
  }
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await page.evaluate(goRound, 2);
  const before = await memoryOf(app);
  await page.evaluate(goRound, 6);
  await expect(async () => {
    const after = await memoryOf(app);
    expect(after.kilobytes - before.kilobytes).toBeLessThan(1000);
    expect(after.nodes - before.nodes).toBeLessThan(50);
    expect(after.listeners - before.listeners).toBeLessThan(6);
  }).toPass({ timeout: 5000 });
  expect(page.workers().length).toBeLessThan(3);
});
