import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { decode, encode, parse, solve } from "ricochet-playground";
import { EXAMPLE, expect, PAGE, test } from "./app.js";

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
const CORNER = ["R..", "..G"];
const BRAKE = ["..G..", ".....", "R..D."];
const [{ code: SET }] = JSON.parse(fs.readFileSync(new URL("../fixtures/v1/set-links.json", import.meta.url), "utf8"));

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const rowsInLink = (link) => parse(link).map(({ rows }) => rows);

async function playBest(app) {
  await app.press(...solve(await app.board()).slides.map(({ direction }) => KEYS[direction]));
  await expect(app.answer).toContainText("Perfect");
}

async function openLink(app, fragment) {
  await app.page.goto(PAGE + fragment);
  await app.page.waitForSelector("body[data-ready]");
}

/** Makes a set of pasted boards, and leaves its Edit tab open. */
async function makeSet(app, boards) {
  await app.open();
  await app.openDialog("sets");
  await app.click("New set");
  await app.page.fill("#set-paste", boards.map((rows) => rows.join("\n")).join("\n\n"));
  await app.click("Add what is pasted");
  await app.click("#edit-tab");
}

test("every puzzle of Learn to slide is played by keyboard, to a result that can be copied", async ({ app, page }) => {
  await app.open();
  await app.click("Your turn");
  await expect(page.locator("#lesson")).toHaveText("The robot slides until something stops it. Send it to G.");
  for (let number = 1; number <= 24; number++) {
    await expect(page.locator("#course-title")).toContainText(`${number} / 24`);
    await expect(app.figure).toHaveText("You: 0");
    await playBest(app);
    await expect(page.locator("#next-puzzle")).toBeFocused();
    await app.press("Enter");
  }
  await app.click("Copy the result");
  expect(await clipboard(page)).toBe("Learn to slide: 24 of 24 solved\n168 moves (best 168), 0 hints");
});

test("extra moves, hints and a look at the answer are counted once, across reloads", async ({ app, page }) => {
  await makeSet(app, [CORNER, BRAKE, EXAMPLE]);
  await page.fill("#set-name", "Week <b>1</b>");
  await app.click("#puzzles-tab");
  await app.click("Play");

  await app.click("#hint");
  await app.reload();
  await app.press("ArrowRight", "ArrowLeft", "ArrowRight", "ArrowDown");
  await app.click("#next-puzzle");
  await playBest(app);
  await app.click("#solution-tab");
  await app.click("#play-tab");
  await app.click("#next-puzzle");
  await app.click("#solution-tab");

  await openLink(app, "");
  await app.openDialog("sets");
  await app.click("Details: Week <b>1</b>");
  expect(await page.locator("#set-result").textContent()).toBe(
    [
      "Week <b>1</b>: 2 of 3 solved",
      "6 moves (best 4), 1 hint",
      "Puzzle 1: 4 moves (best 2), 1 hint",
      "Puzzle 3: not solved, answer seen",
    ].join("\n"),
  );
  await app.click("Clear progress");
  await expect(page.locator("#set-result")).toBeHidden();
  await app.click(page.locator("#set .message button"));
  await app.click("Continue");
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("a set is filled, reordered, given a note and sent as a link or a file", async ({ app, page }) => {
  await app.open(BRAKE);
  await app.openDialog("library");
  await page.fill("#keep-name", "Brake");
  await app.press("Enter", "Escape");
  await app.example("Official example 1");
  await app.openDialog("sets");
  await app.click("New set");
  await app.click("Add the board on screen");
  await app.click(page.locator("#set-saved button", { hasText: "Brake" }));
  await page.fill("#set-paste", "R.X\n..G");
  await app.click("Add what is pasted");
  await expect(page.locator("#set .message")).toContainText("X");
  await expect(page.locator("#set-paste")).toHaveValue("R.X\n..G");
  await page.fill("#set-paste", `#board=${encode(CORNER)}`);
  await app.click("Add what is pasted");

  await app.click("#edit-tab");
  await app.click("Move earlier: Puzzle 3");
  await app.press("Enter");
  await expect(app.control("Move earlier: Puzzle 1")).toBeFocused();
  await page.getByLabel("Note: Puzzle 1").pressSequentially("Go <b>down</b>");
  await app.click("Remove: Puzzle 2");
  await app.click(page.locator("#set .message button"));

  await app.click(page.locator("#set").getByRole("tab", { name: "Share" }));
  await app.click("Copy link");
  expect(rowsInLink(await clipboard(page))).toEqual([CORNER, EXAMPLE, BRAKE]);
  const file = String(await app.download("Set file"));

  await page.evaluate(() => localStorage.clear());
  await openLink(app, "");
  await app.paste(file);
  await expect(page.locator("#course-title")).toHaveText("Unnamed set1 / 3");
  await expect(page.locator("#lesson")).toHaveText("Go <b>down</b>");
  expect(await app.rows()).toEqual(CORNER);
});

test("a set is made to order without telling its answers, and is then what Share offers", async ({ app, page }) => {
  await app.open();
  await app.click("#new-button");
  await app.click("#set-tab");
  await app.click("Make a set");
  await expect(page.locator("#set-name")).toHaveValue("10 puzzles");
  await expect(page.locator("#set-order .quiet")).toHaveText(Array(10).fill(/ · Puzzle$/));
  await app.press("Escape");
  await app.click("#share-button");
  await app.click("Copy link");
  const lengths = parse(await clipboard(page)).map((board) => solve(board).moves);
  expect(lengths).toEqual([3, 4, 6, 7, 8, 10, 11, 12, 14, 15]);
});

test("a puzzle with no route is pointed out to the maker, and does not hold the player up", async ({ app, page }) => {
  await makeSet(app, [["RG."], CORNER]);
  await expect(page.locator("#set-no-route")).toContainText("Puzzle 1 has no route");
  await app.click("#puzzles-tab");
  await app.click("#play-set");
  await app.click("#course-title");
  await app.click("Continue");
  await playBest(app);
  await app.click("See the result");
  await expect(page.locator("#set-result")).toContainText("Puzzle 1: no route");
});

test("a set that comes again under another name has its progress, and a win offers what is left", async ({
  app,
  page,
}) => {
  await makeSet(app, [CORNER, BRAKE, EXAMPLE]);
  await app.click("#set-order .card:nth-child(2) canvas");
  await playBest(app);
  await expect(page).toHaveURL(/#set=/);
  const link = new URL(page.url()).hash;
  await app.click("#course-title");
  await app.click("#edit-tab");
  await page.fill("#set-name", "Renamed");

  await page.goto("about:blank");
  await page.addInitScript(() => sessionStorage.clear());
  await openLink(app, link);
  await expect(page.locator("#solved")).toHaveText("✓ Solved in 2 moves");
  await app.click("Previous puzzle");
  await playBest(app);
  await app.click("#next-puzzle");
  await expect(page.locator("#course-title")).toHaveText("Unnamed set3 / 3");
});

test("with storage blocked a set can be played, under a warning that offers its progress as a file", async ({
  app,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }));
  await app.open();
  await app.click("#play-tab");
  await expect(page.locator(".storage-warning")).toBeEmpty();
  await app.click("#your-turn");
  await playBest(app);
  const { progress } = JSON.parse(await app.download("Save all to a file"));
  expect(progress).toEqual([{ code: encode(await app.board()), moves: 1, best: 1 }]);
});

test("a set that is saved as a page opens on its first puzzle", async ({ app, page }, { outputDir }) => {
  await openLink(app, `#set=${SET}&puzzle=3`);
  await app.click("#share-button");
  const saved = path.join(outputDir, "set.html");
  fs.mkdirSync(outputDir, { recursive: true });
  fs.writeFileSync(saved, await app.download("Save as a page"));
  await page.goto(pathToFileURL(saved).href);
  await expect(page.locator("#course-title")).toHaveText('Week 1: "ice" & 얼음1 / 3');
});

test("the address follows the set, and drawing leaves it until Undo", async ({ app, page }) => {
  await openLink(app, `#set=${SET}&puzzle=2`);
  await expect(page.locator("#course-title")).toContainText("2 / 3");
  await app.click("Previous puzzle");
  await expect(page).toHaveURL(`${PAGE}#set=${SET}&puzzle=1`);
  expect(await app.board()).toEqual(decode(SET.split(".")[2]));

  await app.click("#solution-tab");
  await app.stroke([[0, 0]]);
  await app.click("#play-tab");
  await expect(page.locator("#course")).toBeHidden();
  await app.click("#solution-tab");
  await app.press("Control+z");
  await app.click("#play-tab");
  await app.click("Leave the set");
  await expect(page).toHaveURL(/#play=/);
});

test("a link that was cut between two boards is an error, not a shorter set", async ({ app, page }) => {
  await openLink(app, `#set=${SET.split(".").slice(0, -2).join(".")}`);
  await expect(page.locator("#notice")).toContainText("cut short");
  await expect(page.locator("#course")).toBeHidden();
});

test("Edit shows answers only when asked and counts them as seen, and the set is in the file of all boards", async ({
  app,
  page,
}) => {
  await openLink(app, `#set=${SET}`);
  await app.click("#course-title");
  await app.click("Edit", "tab");
  await expect(page.locator("#set-order .quiet").first()).toHaveText(/^\d+×\d+ · Puzzle$/);
  await app.click("#set-answers");
  await expect(page.locator("#set-order .quiet").first()).toHaveText("5×7 · 7 moves");
  await app.click("#puzzles-tab");
  await expect(page.locator("#set-result")).toContainText("Puzzle 1: not solved, answer seen");
  await app.press("Escape");

  await app.openDialog("library");
  const file = await app.download("Save all to a file");
  await page.evaluate(() => localStorage.clear());
  await app.press("Escape");
  await app.importFile(file);
  await expect(app.message).toHaveText("Restored 0 boards and 1 set.");
});

test("a set of large boards is read in the worker, and is refused whole if one is faulty", async ({ app, page }) => {
  const puzzles = ["R", ".R"].map((start) => ({
    format: "ricochet-playground",
    version: 1,
    rows: [start.padEnd(120, "."), ...Array(118).fill(".".repeat(120)), "G".padEnd(120, ".")],
  }));
  const file = JSON.stringify({ format: "ricochet-playground-set", version: 1, name: "Large", puzzles });
  await app.open();
  await app.paste(file.replace(".R", ".."));
  await expect(app.message).toContainText("Board 2");
  await app.paste(file);
  await expect(page.locator("#course-title")).toHaveText("Large1 / 2");
});
