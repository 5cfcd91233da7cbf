import { encode, generate, parse } from "ricochet-playground";
import { App, EXAMPLE, expect, PAGE, test } from "./app.js";

const GAME = {
  rows: ["R..", "..G"],
  walls: [[0, 1, "down"]],
  helpers: [[1, 0]],
  rules: { anyRobot: true, mustTurn: true },
};
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a paste opens the board and can be undone; a faulty one changes nothing", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => navigator.clipboard.writeText('String[] b = {"R.D", "..G"};'));
  await app.press("Control+v");
  await expect.poll(() => app.rows()).toEqual(["R.D", "..G"]);
  await app.paste("R.D\n.xG");
  await expect(page.locator("#notice")).toContainText("Unknown symbol “x” in row 2, column 2");
  await app.paste(".".repeat(9e6));
  await expect(page.locator("#notice")).toContainText("over 8 MB");
  await app.click("Undo");
  expect(await app.rows()).toEqual(EXAMPLE);
});

test("of several boards the first opens, and the others are offered", async ({ app, page }) => {
  await app.open();
  await app.paste('[["RG"], ["R.", ".G"]]');
  expect(await app.rows()).toEqual(["RG"]);
  await page.getByRole("button", { name: "Board 2" }).click();
  expect(await app.rows()).toEqual(["R.", ".G"]);
});

test("the Import box previews as one types", async ({ app, page }) => {
  await app.open();
  await app.click("Import");
  await page.keyboard.type("R..\n.G");
  await expect(page.getByRole("dialog")).toContainText("has 2 cells; the others have 3");
  await page.keyboard.type("D");
  await expect(page.locator("#found")).toContainText("2×3");
  expect(await app.rows()).toEqual(EXAMPLE);
  await app.click("Open");
  expect(await app.rows()).toEqual(["R..", ".GD"]);

  await app.click("Import");
  await page.fill("#import-text", `${PAGE}#play=${encode(EXAMPLE)}`);
  await app.click("Open");
  await expect(app.figure).toHaveText("You: 0");
});

test("files open when chosen or dropped, in UTF-16 too", async ({ app, page }) => {
  await app.open();
  await page.setInputFiles("#import-file", {
    name: "b.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("\ufeffR.\r\nDG", "utf16le"),
  });
  await expect.poll(() => app.rows()).toEqual(["R.", "DG"]);
  const dataTransfer = await page.evaluateHandle(() => {
    const data = new DataTransfer();
    data.items.add(new File(["G,.\n.,R"], "b.csv"));
    return data;
  });
  await page.dispatchEvent("#board", "drop", { dataTransfer });
  await expect.poll(() => app.rows()).toEqual(["G.", ".R"]);
});

test("everything copied or saved comes back unchanged", async ({ app, page }) => {
  await app.open();
  await app.click("Share");
  for (const style of ["Copy link", "Plain rows", "Python · JavaScript", "Java", "C++", "Kotlin", "Swift"]) {
    await app.click(style);
    expect(parse(await clipboard(page)).map(({ rows }) => rows)).toEqual([EXAMPLE]);
  }
  await app.click("Moves");
  expect(await clipboard(page)).toMatch(/^1\. down to \(1, 6\)\n.*\n7\. up to \(1, 3\)$/s);

  await app.paste(JSON.stringify(GAME));
  await app.click("Share");
  await expect(page.getByRole("dialog")).toContainText("can't hold walls, helpers or rules");
  expect(parse(String(await app.download("Board file")))).toEqual([GAME]);
  await app.click("Share as a puzzle, with the answer hidden", "checkbox");
  const friend = new App(await page.context().newPage());
  await friend.page.goto(await page.inputValue("#link"));
  await expect(friend.figure).toHaveText("You: 0");
  expect(await friend.board()).toEqual(GAME);
});

test("a cut link is an error; edits follow in the address without filling the history", async ({ app, page }) => {
  await page.goto(`${PAGE}#board=${encode(GAME).slice(0, -2)}`);
  await expect(page.locator("#notice")).toContainText("cut short or altered");
  const length = await page.evaluate(() => history.length);
  for (const column of [0, 1, 3]) await app.stroke([[4, column]]);
  await expect(page).toHaveURL(`${PAGE}#board=${encode(await app.board())}`);
  expect(await page.evaluate(() => history.length)).toBe(length);
});

/** Decodes with the browser's own decoder, and finds R in the first and last frames. */
function decoded(page, bytes, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const robots = [];
      for (const frameIndex of [0, frameCount - 1]) {
        const { image } = await decoder.decode({ frameIndex });
        // Shrunk, only the robot is still solid blue.
        const small = new OffscreenCanvas(31, 25).getContext("2d");
        small.imageSmoothingQuality = "high";
        small.drawImage(image, 0, 0, 31, 25);
        const { data } = small.getImageData(0, 0, 31, 25);
        const blueness = Array.from({ length: 31 * 25 }, (_, i) => data[4 * i + 2] - data[4 * i]);
        const bluest = blueness.indexOf(Math.max(...blueness));
        robots.push([Math.floor(bluest / 31), bluest % 31].map((at) => Math.floor((at - 1.5) / 4)));
      }
      return { frameCount, loops: repetitionCount === Infinity, robots };
    },
    [bytes.toString("base64"), type],
  );
}

test("the PNG and the GIF decode, and show the robot's journey", async ({ app, page }) => {
  await app.open();
  await app.click("Share");
  expect((await decoded(page, await app.download("Picture (PNG)"), "image/png")).robots[0]).toEqual([0, 6]);
  const gif = await app.download("Animation (GIF)");
  expect(gif.length).toBeLessThan(500_000);
  expect(await decoded(page, gif, "image/gif")).toEqual({
    frameCount: 99,
    loops: true,
    robots: [
      [0, 6],
      [1, 3],
    ],
  });
});

test("a very long route's GIF is bounded, and says so", async ({ app, page }) => {
  await app.open(generate({ height: 16, width: 16, moves: 80, seed: 1 }));
  await app.click("Share");
  expect((await decoded(page, await app.download("Animation (GIF)"), "image/gif")).frameCount).toBe(361);
  await expect(page.getByRole("dialog")).toContainText("first 60 of 80 moves");
});
