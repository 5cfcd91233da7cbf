import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { decode, encode, generate, parse } from "ricochet-playground";
import { App, EXAMPLE, expect, PAGE, test } from "./app.js";
import { standInFor } from "./stand-in.js";

const GAME = {
  rows: ["R..", "..G"],
  walls: [[0, 1, "down"]],
  helpers: [[1, 0]],
  rules: { anyRobot: true, mustTurn: true, goalStops: false },
};
const LINK = `${PAGE}#board=${encode(EXAMPLE)}`;
const fixture = (name) => JSON.parse(fs.readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const counter = (page) => page.locator(".counter");
const stored = (page) => page.evaluate(() => JSON.parse(localStorage["ricochet-playground/1/settings"]));

async function share(app, section) {
  await app.click("#share-button");
  await app.click(section, "tab");
}

/** The file that Share shows, and the words that describe it. */
async function preview(page, type = "png") {
  const image = page.locator(`#preview img[src^="data:image/${type}"]`);
  await image.waitFor({ timeout: 80_000 });
  return { base64: (await image.getAttribute("src")).split(",")[1], caption: await image.getAttribute("alt") };
}

/** Decodes with the browser's own decoder, and finds the example's R in the first and last frames. */
function decoded(page, base64, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (c) => c.charCodeAt(0)), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const robots = [];
      for (const frameIndex of [0, frameCount - 1]) {
        const { image } = await decoder.decode({ frameIndex });
        // At this width a cell is 64 pixels. The robot's has the most blue.
        const copy = new OffscreenCanvas(500, 346).getContext("2d");
        copy.drawImage(image, 0, 0, 500, (500 * image.displayHeight) / image.displayWidth);
        const blues = Array.from({ length: 35 }, (_, cell) => {
          const { data } = copy.getImageData(26 + 64 * (cell % 7), 26 + 64 * Math.floor(cell / 7), 64, 64);
          return data.filter((red, at) => at % 4 === 0 && data[at + 2] - red > 120).length;
        });
        const bluest = blues.indexOf(Math.max(...blues));
        robots.push([Math.floor(bluest / 7), bluest % 7]);
      }
      return { frameCount, loops: repetitionCount === Infinity, robots };
    },
    [base64, type],
  );
}

test("everything copied or saved comes back unchanged", async ({ app, page }) => {
  await app.open();
  await share(app, "Link");
  await expect(page.locator("#link-note")).toContainText("of no use to a friend");
  await app.click("Copy link");
  expect(parse(await clipboard(page)).map(({ rows }) => rows)).toEqual([EXAMPLE]);
  await app.click("Text", "tab");
  for (const format of ["rows", "python", "java", "cpp", "kotlin", "swift", "json"]) {
    await page.selectOption("#copy-style", format);
    await app.click("Copy");
    await expect(page.getByRole("dialog")).toContainText("Copied.");
    expect(parse(await clipboard(page)).map(({ rows }) => rows)).toEqual([EXAMPLE]);
  }

  await app.open(GAME);
  await share(app, "Text");
  await expect(page.getByRole("dialog")).toContainText("can't hold walls, helpers or rules");
  await app.click("Link", "tab");
  expect(parse(String(await app.download("Board file")))).toEqual([GAME]);
  await expect(page.getByRole("dialog")).toContainText("was asked to save");
});

test("the moves are those of the route on show", async ({ app, page }) => {
  await page.goto(`${LINK}&route=2`);
  const moves = page.locator("#solution-panel ol button");
  await expect(moves).toHaveCount(7);
  const shown = await moves.allTextContents();
  await share(app, "Text");
  await page.selectOption("#copy-style", "moves");
  const ways = (await page.inputValue("#shared-text")).match(/up|down|left|right/g);
  expect(ways.map((way, i) => `${i + 1} ${{ up: "↑", down: "↓", left: "←", right: "→" }[way]}`)).toEqual(shown);
  expect(ways.join()).not.toBe("down,left,up,left,down,right,up");
});

test("a route that is not proved says so wherever it goes", async ({ app, page }) => {
  const search = await standInFor(page, "solve");
  await app.open({ rows: ["R..", "...", "..G"], helpers: [[1, 1]] });
  const best = [
    { robot: 0, direction: "right", from: 0, to: 2 },
    { robot: 0, direction: "down", from: 2, to: 8 },
  ];
  await search.send({ progress: { status: "searching", atLeast: 1, best } });
  await share(app, "Picture");
  expect((await preview(page)).caption).toMatch(/^2 moves so far/);
  await app.click("Text", "tab");
  await page.selectOption("#copy-style", "moves");
  await expect(page.locator("#shared-text")).toHaveValue(/\n2\. R down to \(2, 2\)\n.*not proved/);
  await search.send({ result: { status: "solved", route: best } });
  await expect(page.locator("#shared-text")).toHaveValue(/\(2, 2\)$/);
});

test("a refused copy is not called copied, and leaves the text selected", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await share(app, "Link");
  await app.click("Copy link");
  await expect(page.getByRole("dialog")).toContainText("would not copy");
  expect(await page.evaluate(() => String(getSelection()))).toContain(LINK);
  await app.click("Picture", "tab");
  await preview(page);
  await app.click("Copy picture");
  await expect(page.getByRole("dialog")).toContainText("would not copy");
});

test("a puzzle leaves without its answer or its moves, even once it is won", async ({ app, page, context }) => {
  await app.open(["R..", "..G"], "play");
  await app.press("ArrowRight");
  await share(app, "Picture");
  const halfWay = await preview(page);
  await app.press("Escape");
  await expect(page.locator("#share")).toHaveCount(0);
  await app.press("ArrowDown");
  await expect(app.figure).toContainText("2");
  await share(app, "Picture");
  const afterWin = await preview(page);
  expect(afterWin.base64).toBe(halfWay.base64);
  expect(afterWin.caption).not.toMatch(/\d/);
  await expect(page.getByRole("radio", { name: "GIF" })).toBeHidden();
  await app.click("Text", "tab");
  await expect(page.locator("#copy-style")).not.toContainText("Moves");
  await app.click("Link", "tab");
  const [link, file] = [await page.inputValue("#link"), await app.download("Board file")];

  const friend = new App(await context.newPage());
  await friend.page.goto(link);
  await expect(friend.figure).toHaveText("You: 0");
  await friend.open(["R..", "..G"]);
  await share(friend, "Picture");
  await friend.click("#as-puzzle");
  await expect.poll(async () => (await preview(friend.page)).base64).toBe(afterWin.base64);
  await friend.open(EXAMPLE);
  await friend.paste(String(file));
  await expect(friend.figure).toHaveText("You: 0");
});

test("each view has a picture of its own, which says what it shows", async ({ app, page }) => {
  const captions = {
    [`${LINK}&step=7`]: /^7 moves · Step 7 of 7/,
    [`${LINK}&step=3`]: /Step 3 of 7/,
    [`${LINK}&route=2&step=3`]: /Step 3 of 7/,
    [`${LINK}&overlay=distances&step=3`]: /A number is the fewest moves/,
    [`${LINK}&tab=search&step=9`]: /It is new: note 2 moves.*Queue, front first \(2\)/,
    [`${PAGE}#board=${encode([".D.R", "....", ".G..", "...D"])}`]: /^-1 · Nothing can stop the robot on G/,
  };
  const pictures = new Set();
  for (const [link, caption] of Object.entries(captions)) {
    await page.goto(link);
    await expect(page.getByRole("dialog")).toBeHidden();
    await share(app, "Picture");
    await expect(page.locator("#preview img")).toHaveAttribute("alt", caption);
    pictures.add((await preview(page)).base64);
  }
  expect(pictures.size).toBe(6);
});

test("a code verdict is shared with the board that it is about", async ({ app, page }) => {
  await page.goto(`${LINK}&tab=code`);
  await app.click("#code-samples");
  await app.click("Marks too much");
  await app.click("#code-run");
  await page.locator("#code-open").waitFor({ timeout: 60_000 });
  const figure = await app.figure.textContent();
  await share(app, "Picture");
  expect((await preview(page)).caption).toContain(figure);
  await app.click("Text", "tab");
  const rows = (await page.inputValue("#shared-text")).trim().split("\n");
  await app.press("Escape");
  await app.click("#code-open");
  expect(await app.rows()).toEqual(rows);
});

test("an answer that the referee hides stays hidden", async ({ app, page }) => {
  await page.goto(`${PAGE}#board=${fixture("v2/links").find(({ table }) => table).code}`);
  await share(app, "Link");
  await expect(page.locator("#link")).toHaveValue(/#play=/);
  await app.click("#as-puzzle");
  await app.click("Picture", "tab");
  expect((await preview(page)).caption).toMatch(/^\? · Round 1 · The answer is hidden/);
  await app.click("Text", "tab");
  await expect(page.locator("#copy-style")).not.toContainText("Moves");
});

test("the PNG and the GIF decode, show the robot's journey, and leave the playback alone", async ({ app, page }) => {
  await page.goto(`${LINK}&step=3`);
  await share(app, "Picture");
  const { base64 } = await preview(page);
  expect((await app.download("Save")).toString("base64")).toBe(base64);
  expect((await decoded(page, base64, "image/png")).robots[0]).toEqual([0, 2]);
  await app.click("Copy picture");
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);

  await app.click("Animation (GIF)", "radio");
  const gif = await preview(page, "gif");
  expect(gif.base64.length).toBeLessThan(500_000);
  expect(await decoded(page, gif.base64, "image/gif")).toEqual({
    frameCount: 99,
    loops: true,
    robots: [
      [0, 6],
      [1, 3],
    ],
  });
  await expect(counter(page)).toHaveText("3 / 7");
});

test("a search makes a GIF too; a long one says that it is cut, and can be cancelled", async ({ app, page }) => {
  await page.goto(`${PAGE}#board=${encode(["RG"])}&tab=search`);
  await share(app, "Picture");
  await app.click("Animation (GIF)", "radio");
  const steps = Number((await counter(page).textContent()).split("/")[1]);
  expect((await decoded(page, (await preview(page, "gif")).base64, "image/gif")).frameCount).toBe(14 * steps + 1);

  await page.goto(`${PAGE}#board=${encode(generate({ height: 16, width: 16, moves: 80, seed: 1 }))}&tab=search`);
  await share(app, "Picture");
  await app.click("Animation (GIF)", "radio");
  await expect(page.getByRole("dialog")).toContainText("shows the first 180 of");
  await expect.poll(() => page.locator("#preview progress").evaluate(({ value }) => value)).toBeGreaterThan(0);
  await app.click("Cancel");
  await preview(page, "png");
  await expect(page.locator("#share .message")).toBeEmpty();
});

test("links open on their view", async ({ app, page }) => {
  for (const { link, tab, counter: count, overlays, says } of fixture("v2/views")) {
    await page.goto(PAGE + link);
    await expect(app.control(tab, "tab")).toHaveAttribute("aria-selected", "true");
    await expect(counter(page)).toContainText(count);
    await expect(page.getByRole("tabpanel")).toContainText(says);
    for (const name of overlays ? ["distances", "dead-ends"] : []) {
      await expect(page.locator(`#show-${name}`)).toBeChecked({ checked: overlays.includes(name) });
    }
  }
});

test("a link shows its sender's view, and the reader keeps their own settings", async ({ app, page }) => {
  await page.goto(`${LINK}&step=5`);
  await app.click("Next route");
  await app.click("Step forward");
  await share(app, "Link");
  const plain = await page.inputValue("#link");
  expect(plain).toBe(`${LINK}&overlay=none&route=2&step=1`);
  await app.press("Escape");
  await app.click("#show-distances");

  await page.goto(plain);
  await expect(page.locator("#show-distances")).not.toBeChecked();
  await app.reload();
  await expect(page.locator("#show-distances")).not.toBeChecked();
  await page.goto(`${LINK}&overlay=dead-ends`);
  await expect(page.locator("#show-dead-ends")).toBeChecked();
  expect(await stored(page)).toEqual({ showDistances: true });

  // A link from before links had views says nothing of overlays.
  await app.open(["R.G"]);
  await expect(page.locator("#show-distances")).toBeChecked();
  await expect(page.locator("#show-dead-ends")).not.toBeChecked();
});

test("Back and Forward return to each board and its view", async ({ app, page }) => {
  await app.open();
  await app.open(["R.G"]);
  await app.click("Search", "tab");
  await expect(page).toHaveURL(/&tab=search$/);
  await app.open(GAME, "play");
  await expect(app.figure).toHaveText("You: 0");

  await page.goBack();
  await expect(page.locator("#search-panel")).toBeVisible();
  expect(await app.rows()).toEqual(["R.G"]);
  await page.goBack();
  await expect(app.figure).toHaveText("7 moves");
  await expect(page.locator("#solution-panel")).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(app.figure).toHaveText("You: 0");
  expect(await app.board()).toEqual(GAME);
});

test("a cut link is an error; edits follow in the address without filling the history", async ({ app, page }) => {
  await page.goto(`${PAGE}#board=${encode(GAME).slice(0, -2)}`);
  await expect(page.locator("#notice")).toContainText("cut short or altered");
  const length = await page.evaluate(() => history.length);
  for (const column of [0, 1, 3]) await app.stroke([[4, column]]);
  await expect(page).toHaveURL(`${PAGE}#board=${encode(await app.board())}`);
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test("a saved page opens on its board or set, and can save the next", async ({ app, page }, info) => {
  async function saveAndOpen(name) {
    const content = String(await app.download("Save as a page"));
    fs.writeFileSync(info.outputPath(name), content);
    await page.goto(pathToFileURL(info.outputPath(name)).href);
    await page.waitForSelector("body[data-ready]");
    return content;
  }
  await page.goto(`${LINK}&tab=search&step=9`);
  await share(app, "Link");
  const first = await saveAndOpen("first.html");
  await expect(counter(page)).toHaveText("9 / 92");
  await expect(page.locator("#blocked")).toBeHidden();

  await app.paste(JSON.stringify(GAME));
  await app.reload();
  expect(await app.board()).toEqual(GAME);
  await share(app, "Link");
  await app.click("#as-puzzle");
  const second = await saveAndOpen("second.html");
  await expect(app.figure).toHaveText("You: 0");
  expect(await app.board()).toEqual(GAME);
  expect(decode(/<html[^>]* data-link="#play=([^"]*)"/.exec(second)[1])).toEqual(GAME);

  const [set] = fixture("v1/set-links");
  await page.goto(`${PAGE}#set=${set.code}`);
  await app.click("#share-button");
  const third = await saveAndOpen("third.html");
  expect(third).toContain(`data-link="#set=${set.code}"`);
  await expect(page.locator("#side")).toContainText(set.name);

  const original = fs.readFileSync(new URL(PAGE), "utf8");
  const [policy, notices] = [/<meta http-equiv[^>]*>/, /<!--.*?-->/s].map((part) => part.exec(original)[0]);
  expect([policy, notices, '<p id="blocked">'].map((part) => second.includes(part))).toEqual([true, true, true]);
  const withoutLink = (content) => content.replace(/data-link="[^"]*"/, "");
  expect(withoutLink(second) === withoutLink(first)).toBe(true);
});
