// The time to open My boards, with few saved boards and with many.

import { chromium } from "@playwright/test";
import { encode } from "ricochet-playground";
import { launchOptions } from "../scripts/browser.js";
import { PAGE } from "../tests/browser/app.js";
import { asRatio, asTime, quantile, randomRows } from "./support.js";

const VISITS = 7;
const SIDE = 16;

/** Runs in the page. Half of the boards have names, and half are drafts. */
function storeBoards(codes) {
  for (const [index, code] of codes.entries()) {
    const entry = { code, savedAt: Date.now() - index, ...(index % 2 === 0 && { name: `Board ${index}` }) };
    localStorage[`ricochet-playground/1/${entry.name ? "board" : "draft"}/${index}`] = JSON.stringify(entry);
  }
}

/** Runs in the page. Gives the time until the list is drawn, and until every card in it has its picture and answer. */
async function openLibrary() {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  document.getElementById("open-button").click();
  await drawn();
  const start = performance.now();
  document.getElementById("library-tab").click();
  await drawn();
  const list = performance.now() - start;
  while (document.getElementById("library-panel").textContent.includes("…")) await drawn();
  return { list, cards: performance.now() - start };
}

async function medianTimes(browser, count) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await page.goto(PAGE);
  const codes = Array.from({ length: count }, () => encode(randomRows(SIDE, 0.15)));
  await page.evaluate(storeBoards, codes);
  const times = [];
  while (times.length < VISITS) {
    await page.reload();
    await page.waitForSelector("body[data-ready]");
    times.push(await page.evaluate(openLibrary));
  }
  await page.close();
  const median = (name) =>
    quantile(
      times.map((time) => time[name]),
      0.5,
    );
  return { count, list: median("list"), cards: median("cards") };
}

export async function library() {
  const browser = await chromium.launch(await launchOptions());
  const results = [await medianTimes(browser, 50), await medianTimes(browser, 1000)];
  await browser.close();
  return results.map(({ count, list, cards }) => ({
    Boards: count.toLocaleString("en"),
    "The list": asTime(list),
    "Its pictures and answers": asTime(cards),
    "Ratio of the list to 50": asRatio(list / results[0].list),
  }));
}
