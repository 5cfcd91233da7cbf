// The time from opening the page to its first answer.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { PAGE } from "../tests/browser/app.js";
import { asTime, quantile } from "./support.js";

const VISITS = 11;

/** Runs in the page, before its own code. */
function watchForAnswer() {
  window.answerTime = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!/\d/.test(document.getElementById("answer-figure")?.textContent ?? "")) return;
      observer.disconnect();
      // A task that a frame's callback queues runs once that frame has been drawn.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, characterData: true, subtree: true });
  });
}

/** Each visit is a first one: nothing is cached or stored. */
async function visit(browser, slowdown) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(watchForAnswer);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.goto(PAGE);
  const time = await page.evaluate(() => window.answerTime);
  await page.close();
  return time;
}

export async function startUp() {
  const browser = await chromium.launch(await launchOptions());
  const row = {};
  for (const [heading, slowdown] of Object.entries({ "Full speed": 1, "Processor slowed 4×": 4 })) {
    const times = [];
    while (times.length < VISITS) times.push(await visit(browser, slowdown));
    row[heading] = asTime(quantile(times, 0.5));
  }
  await browser.close();
  return [row];
}
