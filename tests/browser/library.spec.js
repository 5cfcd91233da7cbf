// Nothing is lost: recent work, named boards, the file of all boards, and puzzles that stay puzzles.

import { encode } from "ricochet-playground";
import { read } from "../package/support.js";
import { App, EXAMPLE, expect, test } from "./app.js";

const DRAWN = EXAMPLE.with(4, "D.D....");
const PUZZLE = ["R..", "...", "..G"];

test.use({ reducedMotion: "reduce" });

const details = (page, shelf) => page.locator(`#${shelf} .card .quiet`);
const storedCodes = (page) => page.evaluate(() => Object.values(localStorage).map((entry) => JSON.parse(entry).code));

/** Takes all the room that the browser has left. */
function fillStorage() {
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
    } catch {
      // Too much, so try half as much.
    }
  }
}

async function expectPuzzle(app, rows) {
  await expect(app.figure).toHaveText("You: 0");
  expect(await app.rows()).toEqual(rows);
}

test("a saved board shows its answer, and is renamed, replaced and deleted, and all of it can be restored", async ({
  app,
  page,
}) => {
  const card = page.locator("#kept .card");
  await app.open();
  await app.keep("First");
  await expect(card).toHaveText("First5×7 · 7 moves");
  await app.click("Rename: First");
  await page.keyboard.type("Second");
  await app.press("Enter");
  await expect(card).toHaveText("Second5×7 · 7 moves");

  await app.paste("RG.");
  await app.openDialog("library");
  for (const _ of ["once", "again"]) await app.click("Replace with the board on screen: Second");
  await expect(card).toHaveText("Second1×3 · -1");
  await app.click("Delete: Second");
  await expect(app.message).toContainText("30 days");
  await app.click("Restore");
  await expect(card).toHaveText("Second1×3 · -1");

  await app.reload();
  await app.openDialog("library");
  await app.click("#recently-deleted summary");
  await app.click("#deleted canvas");
  await expect(card).toHaveText(["Second1×3 · -1", "Second (2)5×7 · 7 moves"]);
  await expect(page.locator("#recently-deleted")).toBeHidden();
});

test("of 1,000 boards a few are shown at a time, and any can be found by name", async ({ app, page }) => {
  await page.addInitScript((code) => {
    for (let number = 1; number <= 1000; number++)
      localStorage[`ricochet-playground/1/board/Board ${number}`] = JSON.stringify({ code, savedAt: number });
  }, encode(PUZZLE));
  await app.open();
  await app.openDialog("library");
  await expect(page.locator("#kept .card")).toHaveCount(24);
  await app.click("Show more (976 left)");
  await expect(page.locator("#kept .card > button").nth(24)).toBeFocused();
  await page.fill("#find-board", "board 17");
  await expect(page.locator("#kept .card").last()).toHaveText("Board 173×3 · 2 moves");
});

test("a half-typed name outlives a save in another tab", async ({ app, page, context }) => {
  await app.open();
  await app.keep("First");
  await app.click("Rename: First");
  await page.keyboard.type("Seco");

  const other = await new App(await context.newPage()).open(PUZZLE);
  await other.keep("Other");
  await expect(page.locator("#kept .card")).toHaveCount(2);
  await expect(page.locator("#kept input")).toHaveValue("Seco");
  await page.locator("#kept input").press("Enter");
  await expect(page.locator("#kept .card", { hasText: "Seco" })).toHaveText("Seco5×7 · 7 moves");
  await expect(page.locator("#kept input")).toHaveCount(0);
});

test("in full storage nothing is lost, and the warning lasts as long as its cause", async ({ app, page }) => {
  const warning = page.locator(".storage-warning").last();
  await app.open(PUZZLE);
  await app.keep("A board with a long name, which makes room for a draft");
  await app.press("Escape");
  await app.open(EXAMPLE);
  await page.evaluate(fillStorage);
  await app.stroke([[4, 0]]);
  await expect(warning).toContainText("can't save");
  await app.reload();
  await app.click("#code-tab");
  const { boards } = JSON.parse(await app.download("Save all to a file"));
  expect(boards.map(({ code }) => code)).toEqual([encode(PUZZLE), encode(DRAWN)]);

  await app.openDialog("library");
  await expect(page.locator("dialog .storage-warning")).toContainText("can't save");
  await app.click(page.getByRole("button", { name: /^Delete: A board/ }));
  await app.click("#recently-deleted summary");
  await app.click("Delete for good");
  await app.click("Really delete?");
  await expect(warning).toBeEmpty();
  await page.evaluate(() => localStorage.removeItem("filler"));
  expect(await storedCodes(page)).toEqual([encode(DRAWN)]);
});

test("the file of all boards restores them after the browser has cleared its storage", async ({ app, page }) => {
  await app.open();
  await app.stroke([[4, 0]]);
  await app.open(PUZZLE, "play");
  await app.keep("Homework");
  const stored = () => page.evaluate(() => Object.values(localStorage).sort());
  const [before, buffer] = [await stored(), await app.download("Save all to a file")];

  await page.evaluate(() => localStorage.clear());
  await app.press("Escape");
  await app.importFile(buffer);
  await expect(app.message).toContainText("Restored 2 boards");
  expect(await stored()).toEqual(before);
});

test("a file of all boards of version 1 opens", async ({ app, page }) => {
  await app.open();
  await app.importFile(read("fixtures/v1/all-boards.json"));
  await expect(page.locator("#kept .card")).toHaveText("숙제2×2 · Puzzle");
  await expect(details(page, "drafts")).toHaveText("2×3 · 2 moves");
  await expect(details(page, "copies")).toHaveText("1×4 · 1 move");
});

test("stored puzzles, copies and a game in progress of version 1 open", async ({ app, page }) => {
  await page.addInitScript(
    ({ local, session }) => {
      for (const [key, value] of Object.entries(local)) localStorage[key] = JSON.stringify(value);
      for (const [key, value] of Object.entries(session)) sessionStorage[key] = JSON.stringify(value);
    },
    JSON.parse(read("fixtures/v1/puzzle-storage.json")),
  );
  await app.open();
  await expect(app.figure).toHaveText("You: 3 · Best: 2");
  expect(await app.robot()).toEqual([2, 0]);
  await app.openDialog("library");
  await expect(details(page, "kept")).toHaveText("2×2 · Puzzle");
  await expect(details(page, "drafts")).toHaveText("2×3 · 2 moves");
  await expect(details(page, "copies")).toHaveText(["3×3 · Puzzle", "1×4 · 1 move"]);
});

test.describe("a puzzle keeps its answer hidden", () => {
  test("when it comes as a file", async ({ app }) => {
    await app.open(PUZZLE, "play");
    await app.click("Share");
    const files = [await app.download("Board file"), `Try this: ${app.page.url()}`];
    for (const file of files) {
      await app.paste(EXAMPLE.join("\n"));
      await expect(app.figure).toHaveText("7 moves");
      await app.importFile(file);
      await expectPuzzle(app, PUZZLE);
    }
  });

  test("on a later visit, and from My boards", async ({ app, context }) => {
    await app.open(["R.", ".G"], "play");
    await app.keep("Homework");
    await app.paste(`#play=${encode(PUZZLE)}`);

    const later = await new App(await context.newPage()).open();
    await expectPuzzle(later, PUZZLE);
    for (const [shelf, rows] of Object.entries({ kept: ["R.", ".G"], copies: PUZZLE })) {
      await later.open(EXAMPLE);
      await later.openDialog("library");
      await expect(details(later.page, shelf)).toContainText("Puzzle");
      await later.click(later.page.locator(`#${shelf} canvas`));
      await expectPuzzle(later, rows);
    }
  });

  test("when Back, or undoing an import, returns to it", async ({ app, page }) => {
    await app.open(PUZZLE, "play");
    await app.open(EXAMPLE);
    await expect(app.figure).toHaveText("7 moves");
    await page.goBack();
    await expectPuzzle(app, PUZZLE);

    await app.paste("R.G");
    await expect(app.figure).toHaveText("1 move");
    await app.click(app.message.getByRole("button", { name: "Undo" }));
    await expectPuzzle(app, PUZZLE);
  });

  test("when Ctrl+Z returns to it from a board whose answer is on show", async ({ app }) => {
    await app.open(PUZZLE, "play");
    await app.paste("R.G");
    await expect(app.figure).toHaveText("1 move");
    await app.press("Control+z");
    await expectPuzzle(app, PUZZLE);
  });

  test("and its moves across a link, Back, and a reload on another view", async ({ app, page }) => {
    await app.open(EXAMPLE, "play");
    await app.press("ArrowDown", "ArrowLeft");
    await app.open(PUZZLE);
    await expect(app.figure).toHaveText("2 moves");
    await page.goBack();
    await expect(app.figure).toHaveText("You: 2");
    await app.click("#search-tab");
    await app.reload();
    await app.click("#play-tab");
    await expect(app.figure).toHaveText(/^You: 2/);
    expect(await app.robot()).toEqual([1, 2]);
    await app.click("Take back");
    expect(await app.robot()).toEqual([1, 6]);
  });
});
