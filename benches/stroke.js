// The time from a pointer event to the new route on the canvas, in Chromium.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { App } from "../tests/browser/app.js";
import { asTime, quantile, randomRows, sizeOf } from "./support.js";

/** Runs in the page. Only events that reach another cell count, and reading a pixel forces the drawing. */
function record() {
  const canvas = document.getElementById("board");
  const times = [];
  let [start, hasChanged] = [0, false];
  new MutationObserver(() => {
    hasChanged = true;
  }).observe(document.getElementById("pointed"), { childList: true, characterData: true, subtree: true });
  const begin = () => {
    [start, hasChanged] = [performance.now(), false];
  };
  addEventListener("pointermove", begin, true);
  addEventListener("pointermove", () =>
    requestAnimationFrame(() => {
      canvas.getContext("2d").getImageData(0, 0, 1, 1);
      if (hasChanged) times.push(performance.now() - start);
    }),
  );
  return times;
}

export async function stroke() {
  const browser = await chromium.launch(await launchOptions());
  const results = [];
  for (const side of [100, 1000]) {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    const app = await new App(page).open();
    await app.paste(randomRows(side, 0.15, true).join("\n"));
    await app.message.getByText("imported").waitFor();
    const { x, y, width, height } = await app.canvas.boundingBox();
    const at = (step) => [x + width / 2 - 250 + step * 8, y + height / 2 + 200 * Math.sin(step / 9)];
    await page.mouse.move(...at(0));
    await page.mouse.down();
    const recorded = await page.evaluateHandle(record);
    for (let step = 1; step <= 60; step++) {
      await page.mouse.move(...at(step));
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    const times = await recorded.jsonValue();
    const [median, slow] = [0.5, 0.95].map((share) => asTime(quantile(times, share)));
    results.push({ Board: sizeOf(side), Median: median, "95th percentile": slow });
    await page.close();
  }
  await browser.close();
  return results;
}
