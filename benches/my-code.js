// The time from a press of Run to the paused recording on screen, once the language is loaded.

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/browser.js";
import { startHost } from "../tests/engines/host.js";
import { learner } from "../tests/learners/index.js";
import { asTime, quantile } from "./support.js";

const ROUNDS = 3;
/** After a verdict, the code runs on the user's own board. A press of Run during that would restart Python. */
const PAUSE_MS = 1500;
/** The last four show only on some boards, and the last two wait out time limits. */
const MISTAKES = {
  none: "None",
  "counts-passing": "Counts passing over G",
  "key-collision": "Joins row and column into one key",
  "long-answer": "Fails only on a long answer",
  "marks-late": "Marks cells late, and runs out of time",
  "no-visited": "Marks nothing, and never ends",
};

/** Runs in the page. */
function timeRun() {
  const [progress, start] = [document.getElementById("code-progress"), performance.now()];
  document.getElementById("code-run").click();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!progress.hidden) return;
      observer.disconnect();
      // A task that a frame's callback queues runs once that frame has been drawn.
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(progress, { attributeFilter: ["hidden"] });
  });
}

async function write(page, source) {
  await page.locator("#code-source").press("Control+a");
  await page.keyboard.insertText(source);
}

export async function myCode() {
  const [host, browser] = [await startHost(), await chromium.launch(await launchOptions())];
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(host.url);
  await page.getByRole("tab", { name: "My code" }).click();
  await page.locator(".cm-editor").waitFor();

  const rows = Object.values(MISTAKES).map((words) => ({ Mistake: words }));
  for (const [language, heading] of Object.entries({ javascript: "JavaScript", python: "Python" })) {
    // The first run loads the language.
    await write(page, learner(language));
    await page.evaluate(timeRun);
    for (const [row, mistake] of Object.keys(MISTAKES).entries()) {
      await write(page, learner(language, mistake));
      const times = [];
      while (times.length < ROUNDS) {
        await page.waitForTimeout(PAUSE_MS);
        times.push(await page.evaluate(timeRun));
      }
      await page.locator("#code-waiting").waitFor();
      rows[row][heading] = asTime(quantile(times, 0.5));
    }
  }
  await browser.close();
  host.close();
  return rows;
}
