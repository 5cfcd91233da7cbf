// A seeded random run. STRESS_STEPS makes it longer, and STRESS_SEED different.

import { generate, solve } from "ricochet-playground";
import { expect, test } from "./app.js";

const STEPS = Number(process.env.STRESS_STEPS ?? 200);
const BUTTONS = "main :is(button, [type=radio], [type=checkbox]):visible:enabled:not([data-opens])";
const KEYS =
  "Control+z Control+z Control+y ArrowUp ArrowLeft Shift+ArrowDown ArrowRight Space r g h Delete p . + 0".split(" ");

test("random use raises no error, keeps answer and board together, and holds memory level", async ({ app, page }) => {
  test.setTimeout(60_000 + STEPS * 400);
  let state = Number(process.env.STRESS_SEED ?? 1);
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  const box = async () => {
    const { x, y, width, height } = await app.canvas.boundingBox();
    return () => [x + below(Math.floor(width)), y + below(Math.floor(height))];
  };
  const actions = [
    async () => {
      const point = await box();
      await page.mouse.move(...point());
      await page.mouse.down();
      for (let moves = below(3); moves > 0; moves--) await page.mouse.move(...point());
      if (below(8) === 0) await app.press("Control+z");
      await page.mouse.up();
    },
    () => page.locator(BUTTONS).evaluateAll((buttons, pick) => buttons[pick % buttons.length].click(), below(1e6)),
    () => app.canvas.press(KEYS[below(KEYS.length)]),
    () =>
      app.paste(
        generate({ height: 4 + below(5), width: 4 + below(5), moves: 1 + below(6), seed: below(1e6) }).rows.join(
          below(5) ? "\n" : "x\n",
        ),
      ),
  ];

  const session = await page.context().newCDPSession(page);
  async function memory() {
    await session.send("HeapProfiler.collectGarbage");
    const [{ usedSize }, { nodes }] = [
      await session.send("Runtime.getHeapUsage"),
      await session.send("Memory.getDOMCounters"),
    ];
    return { kilobytes: Math.round(usedSize / 1000), nodes, workers: page.workers().length };
  }

  await app.open();
  const samples = [];
  for (let step = 1; step <= STEPS; step++) {
    await actions[[0, 0, 0, 1, 1, 1, 1, 2, 2, 3][below(10)]]();
    if (step % 10 === 0) {
      await app.click("Solution", "tab");
      await page.evaluate(() => document.querySelector("#stop-hardening")?.click());
      const { moves } = solve(await app.board());
      await expect(app.figure, `step ${step}`).toHaveText(new RegExp(`^${moves}( |$)`));
    }
    if (step % (STEPS / 4) === 0) samples.push(await memory());
  }
  if (process.env.STRESS_STEPS) console.table(samples);
  expect(samples[3].kilobytes - samples[1].kilobytes).toBeLessThan(2000);
  expect(samples[3].nodes - samples[1].nodes).toBeLessThan(500);
  expect(samples[3].workers).toBeLessThan(4);
});
