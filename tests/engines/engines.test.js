// A short run of the built page in Firefox and WebKit. tests/browser has the long one, in Chromium.

import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { encode, solution, solve } from "ricochet-playground";
import { reasonToSkip } from "../../scripts/optional.js";
import { SAMPLES } from "../../www/modes/code/samples.js";
import { learner } from "../learners/index.js";
import { EXAMPLE, hardBoard } from "../package/support.js";
import { workerLoad } from "./busy.js";
import { startHost } from "./host.js";
import { Playground } from "./playground.js";
import { Browser, LAUNCHERS, until } from "./webdriver.js";

const PAGE_ON_DISK = new URL("../../dist/index.html", import.meta.url).href;
/** Shares of a core. A working thread gets more than the first even on a very busy machine. */
const [WORKING, IDLE] = [0.03, 0.005];

const LONGER_THAN_A_SLIDE_MS = 1000;

const figureFor = (moves) => new RegExp(`^${moves} moves?$`);
const emptyFloor = (side) => hardBoard(side).rows;

for (const [engine, launch] of Object.entries(LAUNCHERS)) {
  describe(engine, { skip: reasonToSkip(engine) }, () => {
    let browser;
    let host;
    let page;
    before(async () => {
      [browser, host] = [new Browser(), await startHost()];
      page = new Playground(browser);
      await launch(browser);
    });
    after(async () => {
      host.close();
      await browser.close();
    });

    test("the page loads under a sub-path, answers, and draws its board", async () => {
      await page.open(host.url);
      await page.shows(figureFor(solution(EXAMPLE)));
      await until(async () => (await page.colourCount()) > 10);
    });

    test("a pasted board is drawn on, saved, and back after a reload", async () => {
      await page.open(host.url);
      await page.paste('board = ["..R..", ".....", ".....", ".....", "..G.."]');
      await page.shows(figureFor(1));

      await page.stroke([2, 1], [2, 3]);
      const drawn = ["..R..", ".....", ".DDD.", ".....", "..G.."];
      await page.shows(/-1/);
      await page.has(drawn.join(" "));

      await page.reload();
      await page.shows(/-1/);
      assert.deepEqual(await page.rows(), drawn);
      const stored = await browser.evaluate(() => JSON.stringify(localStorage));
      assert.ok(stored.includes(encode(drawn)));
    });

    const openRows = (rows) => page.open(`${host.url}#board=${encode(rows.split(" "))}`);

    test("a stroke that starts under the paused robot draws, and the pads can be dragged", async () => {
      await page.open(`${host.url}#board=${encode(["R...", "....", "...G"])}&step=1`);
      await page.shows(/1 \/ 2/, ".counter");
      await page.stroke([2, 0], [2, 1]);
      await page.has("R... .... DD.G");
      await page.stroke([0, 0], [2, 0], [1, 1]);
      await page.stroke([2, 3], [0, 2]);
      await page.has("..G. .R.. DD..");
    });

    test("a double click is one edit, and so is a held Space", async () => {
      await openRows("R... .... ...G");
      await page.point("mouse", [[1, 1], "down", "up", "down", "up"]);
      await page.has("R... .D.. ...G");
      await browser.press("ArrowRight");
      await browser.press("Space", 4);
      await page.has("R... .DD. ...G");
      await page.click("Undo");
      await page.has("R... .D.. ...G");
      await page.click("Undo");
      await page.has("R... .... ...G");
    });

    test("a drop that is refused, and Esc, each leave the board as it was", async () => {
      await openRows("R.D.G .....");
      await page.stroke([0, 0], [0, 2], [0, 4]);
      await page.point("mouse", [[1, 0], "down", [1, 2]]);
      await page.has("R.D.G .....");
      await browser.press("Escape");
      await page.point("mouse", ["up"]);
      await page.stroke([1, 4]);
      await page.has("R.D.G ....D");
    });

    test("the route waits while the slider's thumb is held", async () => {
      await page.open(`${host.url}#board=${encode(EXAMPLE)}`);
      const { x, y, width, height } = await page.boxOf("#transport input");
      await browser.point("mouse", [[x + (width * 3) / 7, y + height / 2], "down"]);
      await page.shows(/3 \/ 7/, ".counter");
      await sleep(LONGER_THAN_A_SLIDE_MS);
      await page.shows(/3 \/ 7/, ".counter");
      await browser.point("mouse", ["up"]);
    });

    // WebKitGTK's driver plays a touch as the mouse.
    if (engine === "Firefox") {
      test("a finger draws, and a pinch with one finger below the board does not", async () => {
        await openRows("R... .... ...G");
        const below = [[2.6, 1], "down", "wait", "wait", "up"];
        await page.point("touch", [[1, 0], "wait", "down", [1, 2], "up"], below);
        await page.point("touch", [[0, 2], "down", [0, 3], "up"]);
        await page.has("R.DD .... ...G");
      });
    }

    test("opened from disk, a worker solves a board with helpers", async () => {
      const board = hardBoard(8);
      await page.open(`${PAGE_ON_DISK}#board=${encode(board)}`);
      await page.shows(figureFor(solve(board).moves));
    });

    test("a wrong search opens paused at its first wrong step, with the line marked in the editor", async () => {
      await page.open(host.url);
      await page.run(SAMPLES.crossed());
      await page.shows(/line \d+ had marked it when passing over/, "#verdict");
      await page.shows(/visited/, ".cm-line.blamed");
    });

    test("Python runs and is recorded, from the folder beside the page", async () => {
      await page.open(host.url);
      await page.run(learner("python", "counts-passing"));
      await page.shows(/but line \d+ adds/, "#verdict");
    });

    test("a learner's JavaScript runs, and cannot import from another origin", async (t) => {
      const other = await startHost();
      t.after(other.close);
      await page.open(host.url);
      await page.run(`import("${other.url}python/pyodide.mjs").catch(() => {});\n${learner("javascript")}`);
      await page.shows(/All right/, "#verdict");
      assert.deepEqual(other.requests, []);
    });

    // WebKit does not interrupt a worker's wasm when the page ends that worker.
    if (engine !== "WebKit") return;

    async function assertStopsWithinASecond(stopButton) {
      await until(async () => (await workerLoad(browser.driver.pid)) > WORKING);
      await page.click(stopButton);
      await sleep(1000);
      const load = await workerLoad(browser.driver.pid);
      assert.ok(load < IDLE, `workers still use ${load} of a core`);
    }

    test("hardening has ceased a second after each Stop", async () => {
      await page.open(`${host.url}#board=${encode(emptyFloor(30))}`);
      await page.click("How much harder");
      await page.click("The longest possible");
      for (let round = 0; round < 3; round++) {
        await page.click("Make it harder");
        await assertStopsWithinASecond("Stop here");
      }
    });

    test("a long search has ceased a second after Stop", async () => {
      await page.open(`${host.url}#board=${encode(hardBoard(64))}`);
      await assertStopsWithinASecond("Stop");
    });
  });
}
