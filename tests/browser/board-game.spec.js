import AxeBuilder from "@axe-core/playwright";
import { engine } from "../page/support.js";
import { expect, PAGE, test } from "./app.js";

const { core } = engine;
const TILES = [7, 6, 5, 0];
const ROBOTS = [0xe2, 0x30, 0x2b, 0x12];
/** Cells are written as in an ID: the row's digit, then the column's. */
const [BLUE_CIRCLE, GREEN_SQUARE, RED_HEXAGON, VORTEX] = [0x65, 0x31, 0x12, 0x73];
const ID = "7650+42+E2302B12+65";
const GAME = core.firstRound(TILES, ROBOTS, BLUE_CIRCLE);

test.use({ reducedMotion: "reduce" });

async function openGame(app, board = GAME) {
  await app.page.goto(`${PAGE}#board=${core.codeOf(board)}`);
  await app.page.waitForSelector("body[data-ready]");
}

/** The board as this tab saved it, table and all. */
const saved = async ({ page }) =>
  core.boardOfCode(await page.evaluate(() => JSON.parse(sessionStorage["ricochet-playground/1/tab"]).code));
const savedId = async (app) => core.gameId(await saved(app));
const seats = ({ table, robots }) => Object.fromEntries(table.colours.map((colour, i) => [colour, robots[i]]));
const routeOf = (board) => engine.runNow("solve", { board, played: [] }).result.route;
const face = (page, name) => page.getByRole("button", { name: `Tile ${name}:` });

async function openSetUp(app, press = "click") {
  await app[press]("#new-button");
  await app[press]("#game-tab");
}

async function onFloor(page, cell) {
  const { x, y, width } = await page.locator("#set-up-floor").boundingBox();
  return [x + ((cell % 16) + 0.5) * (width / 16), y + ((cell >> 4) + 0.5) * (width / 16)];
}

async function playRoute(app, route) {
  for (const { robot, direction } of route) {
    await app.page.locator("#players button").nth(robot).press("Enter");
    await app.page.locator(`#pad .${direction}`).press("Enter");
  }
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("twelve taps set a game up, and its round is in view without scrolling", async ({ app, page }) => {
    await app.open();
    await expect(page.locator("#rounds")).toBeHidden();
    await openSetUp(app, "tap");
    expect((await page.locator("#quarters button").first().boundingBox()).height).toBeGreaterThanOrEqual(44);
    for (const name of ["4B", "3B", "2B", "1A"]) await app.tap(face(page, name));
    // The last tap misses its target by a cell.
    for (const cell of [...ROBOTS, BLUE_CIRCLE + 1]) await app.touch([await onFloor(page, cell)]);
    await app.tap("Start");

    await expect(app.figure).toHaveText("8 moves");
    expect(await savedId(app)).toBe(ID);
    await expect(page.locator("#moves button").first()).toHaveText("1 Blue→");
    await expect(page.locator("#rounds")).toBeInViewport({ ratio: 1 });
    expect((await app.grid()).side).toBeGreaterThan(16);
  });

  test("a finger that misses a target or swipes across a game draws nothing, until a tool is picked", async ({
    app,
  }) => {
    await openGame(app);
    const { at } = await app.grid();
    await app.touch([at([10, 10])]);
    await app.touch([at([6, 5])], [at([10, 5])], [at([12, 5])]);
    await app.touch([at([12, 6])], [at([10, 6])], [at([5, 6])]);
    await app.touch([at([3, 1])]);
    await expect.poll(() => savedId(app)).toBe("7650+41+E2302B12+31");

    await app.tap("Obstacle", "radio");
    await app.touch([at([10, 10])]);
    await expect.poll(() => savedId(app)).toBeUndefined();
  });
});

test("a shuffled game outlasts its dialog", async ({ app, page }) => {
  await app.open();
  await openSetUp(app);
  await app.click("Shuffle");
  await app.press("Escape");
  await openSetUp(app);
  await app.click("Start");
  await expect(page.locator("#open-targets")).toHaveText("Round 1");
  await expect.poll(() => savedId(app)).toMatch(/^\w{4}\+4\w\+\w{8}\+\w\w$/);
});

test("the keyboard alone sets up five robots, and a robot can be dragged", async ({ app, page }) => {
  await app.open();
  await openSetUp(app);
  for (const name of ["4B", "3B", "2B", "1A"]) await face(page, name).press("Enter");
  await expect(page.locator("#set-up-floor")).toBeFocused();
  await app.press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
  await page.locator("#piece-silver").press("Enter");
  await page.locator("#set-up-floor").press("ArrowRight");
  await app.press("Enter", "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter");

  await page.mouse.move(...(await onFloor(page, 0x00)));
  await page.mouse.down();
  for (const cell of [0x66, 0x77]) await page.mouse.move(...(await onFloor(page, cell)));
  await page.mouse.up();
  await app.click("Start");
  await expect.poll(() => savedId(app), "red stops short of the centre").toBe("7650+50+6601020304+12");
});

test("the next round starts where the route ended; Undo and a reload keep the rounds", async ({ app, page }) => {
  await openGame(app);
  await expect(app.figure).toHaveText("8 moves");
  await app.click("Next round");
  await app.click("Vortex");
  await expect(page.locator("#open-targets")).toHaveText("Round 2");
  await expect(page.locator("#answer-reason")).toHaveText("One robot must stop on the vortex.");
  await expect.poll(async () => (await saved(app)).goal).toBe(VORTEX);
  expect(seats(await saved(app)).blue).toBe(BLUE_CIRCLE);

  await app.click("Next round");
  await expect(page.getByRole("button", { name: "Blue circle, already played" })).toBeVisible();
  await app.click("Draw a target");
  await expect(page.locator("#open-targets")).toHaveText("Round 3");
  await app.click("Undo");
  await expect.poll(async () => (await saved(app)).goal).toBe(VORTEX);
  const second = await saved(app);
  await expect(page).toHaveURL(`${PAGE}#board=${core.codeOf(second)}`);
  await app.reload();
  await expect(page.locator("#open-targets")).toHaveText("Round 2");
  expect(await saved(app)).toEqual(second);
  await app.openDialog("library");
  await expect(page.locator("dialog .card")).toHaveText([/16×16 · Round 2/]);
});

test("an answer stays hidden until asked for, and a claim is compared in Play", async ({ app, page }) => {
  await openGame(app);
  await app.click("Hide answer");
  await app.reload();
  await expect(app.figure).toHaveText("?");
  await app.click("Play", "tab");
  // Red steps aside first, for nothing.
  await playRoute(app, [{ robot: 1, direction: "right" }, ...routeOf(GAME)]);
  await expect(app.figure).toHaveText("You: 9");
  await app.click("Show number");
  await expect(app.figure).toHaveText("You: 9 · Best: 8");

  await app.click("#next-puzzle");
  await expect(page.getByLabel("Where my 9 moves ended")).toBeChecked();
  await app.click("Green square");
  await expect.poll(async () => (await saved(app)).goal).toBe(GREEN_SQUARE);
  expect(seats(await saved(app)).red).not.toBe(ROBOTS[0]);

  await app.click("Solution", "tab");
  await expect(app.figure).toHaveText("?");
  await app.click("Show number");
  await expect(app.figure).toHaveText(/^\d+ moves$/);
  await expect(page.locator("#moves button")).toHaveCount(0);
  await app.click("Show route");
  await expect(page.locator("#moves button").first()).toBeVisible();
});

test("a robot that starts on its target has to leave and come back", async ({ app, page }) => {
  const board = core.firstRound(TILES, [RED_HEXAGON, 0x30, 0x2b, 0xe2], RED_HEXAGON);
  await openGame(app, board);
  await expect(app.figure).toHaveText(`${routeOf(board).length} moves`);
  await expect(page.locator("#answer-reason")).toContainText("leave and come back");
  await app.click("#share-button");
  const file = await app.download(page.getByRole("button", { name: /file/i }).first());
  await openGame(app);
  await app.paste(file.toString());
  await expect.poll(() => savedId(app)).toBe(core.gameId(board));
});

test("every target shows its fewest moves on request", async ({ app, page }) => {
  await openGame(app, core.firstRound(TILES, [0x00, 0x0f, 0xf0, 0xff], BLUE_CIRCLE));
  await app.click("#open-targets");
  await app.click("#show-fewest");
  await expect(page.locator("#target-grid b")).toHaveText(Array(17).fill(/^\d+$/));
  const target = page.getByRole("button", { name: /^Green square/ });
  const moves = await target.innerText();
  await app.click(target);
  await expect(app.figure).toHaveText(`${moves.trim()} moves`);
});

test("a pasted ID is offered again until a wall is drawn; a tap takes a target", async ({ app, page }) => {
  await app.open();
  await app.paste(`Try this one: ${ID}. Good luck!`);
  await expect(app.figure).toHaveText("8 moves");
  await app.stroke([[3, 1]]);
  await app.click("#share-button");
  await expect(page.locator("#game-id")).toHaveText("7650+41+E2302B12+31");
  await app.press("Escape");

  await app.pick("Wall");
  await app.stroke([[10, 7.5]]);
  await expect.poll(() => savedId(app)).toBeUndefined();
  expect(seats(await saved(app))).toEqual(seats(GAME));
  await app.click("#share-button");
  await expect(page.locator("#game-id")).toHaveCount(0);
});

test("practice opens in Play, and the next puzzle keeps the floor and the rules", async ({ app, page }) => {
  await openGame(app);
  await openSetUp(app);
  await app.click("Practice");
  await app.click("Easy", "radio");
  await app.click("Make a puzzle");
  await expect(app.figure).toHaveText("You: 0");
  await expect.poll(async () => routeOf(await saved(app)).length).toBe(4);
  await app.reload();
  await playRoute(app, routeOf(await saved(app)));
  await app.click("Next puzzle");
  await expect.poll(async () => routeOf(await saved(app)).length).toBe(5);
  const { cells, rules } = await saved(app);
  expect({ cells, rules }).toEqual({ cells: GAME.cells, rules: GAME.rules });
  await expect(page.locator("#play-tab")).toHaveAttribute("aria-selected", "true");
});

test("after a board with helpers, the next puzzle has four robots and the same rules", async ({ app }) => {
  await app.open({ rows: ["R..G", "....", "...."], helpers: [[2, 0]], rules: { anyRobot: true } }, "play");
  const first = await saved(app);
  await playRoute(app, routeOf(first));
  await app.click("Next puzzle");
  await expect.poll(async () => routeOf(await saved(app)).length).toBe(2);
  const { robots, rules } = await saved(app);
  expect([robots.length, rules]).toEqual([4, first.rules]);
});

for (const [colorScheme, locale] of [
  ["light", "en-US"],
  ["dark", "ko-KR"],
]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale, viewport: { width: 360, height: 800 } });

    test("axe finds nothing in a game or its dialogs", async ({ app, page }) => {
      await openGame(app);
      for (const steps of [[], ["#open-next-round"], ["#new-button", "#game-tab"], ["#shuffle"], ["#open-practice"]]) {
        if (steps[0] === "#new-button") await app.press("Escape");
        for (const step of steps) await app.click(step);
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect.soft(violations.map(({ id, nodes }) => `${id} ${nodes.map((node) => node.target)}`)).toEqual([]);
      }
    });
  });
}
