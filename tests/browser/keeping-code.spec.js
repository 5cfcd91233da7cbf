// A learner's code outlives other tabs, samples, pastes and its own deletion.

import { App, expect, test } from "./app.js";

const MINE = "def solution(board): return 7";

async function openTab(app) {
  await app.open();
  await app.click("#code-tab");
  await app.page.locator(".cm-editor").waitFor();
  return app;
}

async function write(app, source) {
  await app.page.locator("#code-source").press("Control+End");
  await app.page.keyboard.insertText(source);
}

async function pick(app, menu, name) {
  await app.click(menu);
  await app.click(name);
}

const box = (app) => app.page.locator("#code-source");
const earlier = (app) => app.page.getByRole("button", { name: /^Python, 1 line/ });

test("picking a language in another tab leaves the code alone", async ({ app, context }) => {
  const other = await openTab(new App(await context.newPage()));
  await write(await openTab(app), MINE);
  await pick(other, "#code-language", "Java");
  await app.reload();
  await expect(box(app)).toHaveText(MINE);
  await expect(box(await openTab(new App(await context.newPage())))).toHaveText(MINE);
});

test("code outlives a sample that is edited, and can be deleted and restored", async ({ app }) => {
  await write(await openTab(app), MINE);
  await pick(app, "#code-samples", "Uses a stack");
  await write(app, " ");
  await pick(app, "#code-samples", "Joins its keys");

  await app.click("#code-earlier");
  await app.click(earlier(app).locator("+ button"));
  await expect(earlier(app)).toHaveCount(0);
  await app.reload();
  await app.openDialog("library");
  await app.click("#recently-deleted summary");
  await app.click(app.page.locator("#deleted .card > button", { hasText: MINE }));
  await app.click("Close");
  await pick(app, "#code-earlier", earlier(app));
  await expect(box(app)).toHaveText(MINE);
});

test("a pasted board that calls solution is a board, and a backup that holds code is a backup", async ({ app }) => {
  await write(await openTab(app), MINE);
  for (const rows of [["R.G"], ["R.", ".G"]]) {
    await app.paste(`board = ${JSON.stringify(rows)}\nprint(solution(board))`);
    await expect.poll(() => app.rows()).toEqual(rows);
  }
  await app.openDialog("library");
  const backup = String(await app.download("Save all to a file"));
  await app.click("Close");
  await app.paste(backup);
  await expect(app.message).toContainText("3 were already here");
  await expect(box(app)).toHaveText(MINE);
});
