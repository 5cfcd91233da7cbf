import fs from "node:fs";
import { encode } from "ricochet-playground";
import { EXAMPLE, expect, PAGE, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const message = (page) => page.locator(".message:not(:empty)");

/** Drops a file of these bytes on the board. */
async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(content)], "board"));
      return data;
    },
    [...Buffer.from(bytes)],
  );
  await page.dispatchEvent("#board", "drop", { dataTransfer });
}

function pasteHtml(page, html, plain) {
  return page.locator("body").evaluate(
    (target, copy) => {
      const clipboardData = new DataTransfer();
      for (const [type, text] of Object.entries(copy)) clipboardData.setData(type, text);
      target.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    { "text/html": html, "text/plain": plain },
  );
}

test("a paste opens the board and can be undone; a faulty one says why and changes nothing", async ({ app, page }) => {
  await app.open();
  await app.paste('String[] b = {"R.D", "..G"};');
  expect(await app.rows()).toEqual(["R.D", "..G"]);
  await app.click(message(page).getByRole("button", { name: "Undo" }));
  for (const [text, why] of [
    ["R.D\n.xG", "Unknown symbol “x” in row 2, column 2"],
    ["R.D.\n. .G", "Unknown symbol (space) in row 2, column 2"],
    ["R.D.\n.\u3164.G", "(invisible character U+3164)"],
    ['["R.G", "...", D.."]', "Row 3 (counting from 1) is not written like"],
    ['{ rows: ["R.G"], helper: [[0, 1]] }', "“helper” where “helpers” belongs"],
    ["R.G\n\n".repeat(20_000), "over 10,000 boards"],
    [".".repeat(9e6), "over 8 MB"],
  ]) {
    await app.paste(text);
    await expect(message(page)).toContainText(why);
  }
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("of several boards the first opens, and each is offered once", async ({ app, page }) => {
  await app.open();
  await app.paste("R.\n.G\n\nR.\n.G");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await app.paste('[["RG"], ["R.", "DG"], ["RG"]]');
  expect(await app.rows()).toEqual(["RG"]);
  await expect(page.locator("#found .card")).toHaveCount(2);
  await app.click(page.getByRole("button", { name: "Board 2" }));
  expect(await app.rows()).toEqual(["R.", "DG"]);
});

test("the Import box previews as one types, and starts empty each time", async ({ app, page }) => {
  await app.open();
  await app.openDialog("import");
  await page.locator("#import-text").pressSequentially("R..\n.G");
  await expect(message(page)).toContainText("has 2 cells; the others have 3");
  await page.keyboard.type("D");
  await expect(page.locator("#found")).toContainText("2×3");
  expect(await app.rows()).toEqual(EXAMPLE);
  await app.click("#import-open");
  expect(await app.rows()).toEqual(["R..", ".GD"]);

  await app.openDialog("import");
  await expect(page.locator("#import-text")).toHaveValue("");
  await page.fill("#import-text", `${PAGE}#play=${encode(EXAMPLE)}`);
  await app.click("#import-open");
  await expect(page.getByRole("tab", { name: "Play" })).toHaveAttribute("aria-selected", "true");
});

test("another judge's board says what was read, the rule, and how that judge counts", async ({ app, page }) => {
  await app.open();
  await app.paste("S.F.\n.0..");
  await expect(message(page)).toContainText("ice puzzle (S start, F finish, 0 rock). “G stops the robot” is on");
  expect((await app.board()).rules.goalStops).toBe(true);
  await app.paste("maze = [[0,0],[1,0]], start = [0,0], destination = [1,1]");
  await expect(message(page)).toContainText("505 counts cells");
  await app.paste("2 3 2 7\n1.W\n2.X");
  await expect(message(page)).toContainText("NO SOLUTION past 7 moves");
  await app.choose("한국어");
  await expect(message(page)).toContainText("7번을 넘으면");
});

test("for unknown symbols, the user says what each means", async ({ app, page }) => {
  await app.open();
  await app.paste("A--x\n-x-Z");
  await expect(page.locator("#symbols td")).toHaveText([..."A--x-x-Z"]);
  expect(await app.rows()).toEqual(EXAMPLE);

  await page.getByLabel("“A” ×1").selectOption("Goal");
  await expect(page.locator("#symbols")).toContainText("second G");
  await expect(page.locator("#import-open")).toHaveAttribute("aria-disabled", "true");
  await page.getByLabel("“Z” ×1").selectOption("Robot");
  await app.click("#import-open");
  expect(await app.rows()).toEqual(["G..D", ".D.R"]);

  // One odd symbol is more likely a typo, so the question waits behind a button.
  await app.paste("S.0\n.xF");
  await expect(message(page)).toContainText("Unknown symbol “x” in row 2");
  await app.paste("R.X\n..G");
  await app.click("Other symbols…");
  await app.click("#import-open");
  expect(await app.rows()).toEqual(["R.D", "..G"]);
});

test("the page shows what it took, unless the text was a clean board", async ({ app, page }) => {
  const marks = page.locator(".marked-text mark");
  await app.open();
  await app.paste("R.D\n..G");
  await expect(message(page)).toContainText("Board imported");
  await expect(marks).toHaveCount(0);

  await app.paste("R,,D,\n,,G,");
  await expect(message(page)).toContainText("a board of 2×4. The table’s empty cells are floor.");
  await app.paste(`${"Some words.\n".repeat(50)}\nR.\n.G\n\n<i>--</i> &lt;x&gt;`);
  await expect(marks).toHaveText(["R.", ".G"]);
  await expect(marks.last()).toBeInViewport();
  await expect(page.locator(".marked-text")).toContainText("-- <x>");

  await app.paste("R.D.\n...G\nWALL");
  await expect(message(page)).toContainText("put a blank line between");
  await app.openDialog("import");
  await page.fill("#import-text", 'f(["RG", "D."])');
  await expect(marks).toHaveText(['"RG"', '"D."']);
});

test("a copy's plain text comes first, and its table only if that text has lost the cells", async ({ app, page }) => {
  const row = (...cells) => `<tr>${cells.map((cell) => `<td><p>${cell}</p></td>`).join("")}</tr>`;
  await app.open();
  await pasteHtml(page, `<pre>R.\n.G</pre><table>${row("x", "y")}${row("0", "1")}</table>`, "R.\n.G\n\nx\ty\n0\t1");
  expect(await app.rows()).toEqual(["R.", ".G"]);
  await pasteHtml(page, `<table>${row("R", "G")}</table>`, "R\tG\r\n\t\r\n\t\r\n");
  expect(await app.rows()).toEqual(["RG", "..", ".."]);
  await pasteHtml(page, `<style>td {}</style><table>${row("R", "&nbsp;", "D")}${row("", "G", "")}</table>`, "R\nD\nG");
  expect(await app.rows()).toEqual(["R.D", ".G."]);
});

test("files open when chosen or dropped; one in another encoding says so", async ({ app, page }) => {
  await app.open();
  await app.openDialog("import");
  const buffer = Buffer.from("\ufeffR.\r\nDG", "utf16le");
  await page.setInputFiles("#import-file", { name: "b.txt", mimeType: "text/plain", buffer });
  await expect.poll(() => app.rows()).toEqual(["R.", "DG"]);

  await drop(page, Buffer.from("R\x85\n...G", "latin1"));
  await expect(message(page)).toContainText("not valid UTF-8");
  await drop(page, "G,\n,R");
  await expect.poll(() => app.rows()).toEqual(["G.", ".R"]);
  await drop(page, `<!doctype html>\n<html lang="en" data-link="#board=${encode(EXAMPLE)}&amp;tab=search">["RG"]`);
  await expect.poll(() => app.rows()).toEqual(EXAMPLE);

  await drop(page, fs.readFileSync(new URL("../fixtures/v2/saved-file.json", import.meta.url)));
  await expect(page.getByRole("tab", { name: "Play" })).toHaveAttribute("aria-selected", "true");
});

test("a long text is read in the worker, and a later paste takes its place", async ({ app, page }) => {
  const rows = Array(500).fill(".".repeat(500));
  const long = rows.with(0, `R${".".repeat(498)}G`).join("\n");
  const reading = await standInFor(page, "read");
  await app.open();
  await app.paste(long);
  await reading.started();
  await app.paste("R.\n.G");
  expect(await reading.isRunning()).toBe(false);
  await expect(app.figure).toHaveText("2 moves");

  await reading.leave();
  await app.paste(`${long.slice(0, -1)}x`);
  await expect(app.message).toContainText(/row 500/i);
  await app.paste(long);
  await expect(app.figure).toHaveText("1 move");
});
