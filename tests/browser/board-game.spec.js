import { fitted } from "../../www/render/frame.js";
import { engine } from "../page/support.js";
import { expect, PAGE, PHONE, test } from "./app.js";

const { core } = engine;
const TILES = [7, 6, 5, 0];
const ROBOTS = [0xe2, 0x30, 0x2b, 0x12];
/** Cells are written as in an ID: the row's digit, then the column's. */
const [BLUE_CIRCLE, GREEN_SQUARE] = [0x65, 0x31];
const ID = "7650+42+E2302B12+65";
const GAME = core.setUpGame(TILES, ROBOTS, BLUE_CIRCLE);
const KEYS = { red: "1", green: "2", blue: "3", yellow: "4" };
const ARROW_KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

test.use({ reducedMotion: "reduce" });

async function openGame(app, board = GAME) {
  await app.page.goto(`${PAGE}#board=${core.codeOf(board)}`);
  await app.page.waitForSelector("body[data-ready]");
}

async function openSetUp(app) {
  for (const step of ["#new-button", "#game-tab", "Set up my game"]) await app.click(step);
}

/** The board as this tab saved it, with its game. */
const saved = async ({ page }) =>
  core.boardOfCode(await page.evaluate(() => JSON.parse(sessionStorage["ricochet-playground/1/tab"]).code));
const savedId = async (app) => core.gameId(await saved(app))?.id;
const places = ({ attachment, robots }) => Object.fromEntries(attachment.colours.map((it, i) => [it, robots[i]]));
const routeOf = (board) => engine.runNow("solve", { board, played: [] }).result.route;
const face = (page, name) => page.getByRole("button", { name: `Tile ${name}:` });

/** A cell's side, and the middle of each cell on the page. */
async function grid({ canvas }) {
  const box = await canvas.boundingBox();
  const { x, y, cell: side } = fitted(GAME, box.width, box.height, 0);
  return { side, at: (cell) => [box.x + x + ((cell % 16) + 0.5) * side, box.y + y + ((cell >> 4) + 0.5) * side] };
}

/** One cell is a tap, and more are a swipe. */
async function touch(app, ...cells) {
  const { at } = await grid(app);
  await app.touch(...cells.map((cell) => [at(cell)]));
}

async function enter(app, board, route) {
  for (const { robot, direction } of route)
    await app.press(KEYS[board.attachment.colours[robot]], ARROW_KEYS[direction]);
}

async function expectRound(app, round) {
  await expect(app.page.locator("#round")).toHaveText(`Round ${round}`);
  await expect.poll(async () => (await saved(app)).attachment?.round).toBe(round);
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 560 } });

  async function expectAllInView(app) {
    expect((await grid(app)).side * 16).toBeGreaterThanOrEqual(320);
    expect(await app.page.evaluate(() => document.documentElement.scrollHeight)).toBe(560);
  }

  test("a set-up fits the screen, survives a swipe and a reload, and starts with the answer hidden", async ({
    app,
    page,
  }) => {
    await app.open();
    await openSetUp(app);
    await expectAllInView(app);
    for (const name of ["4B", "3B", "2B", "1A"]) await app.tap(face(page, name));
    await touch(app, 0xa5, 0x85, 0x45);
    for (const cell of ROBOTS.slice(0, 2)) await touch(app, cell);
    await app.reload();
    await expectAllInView(app);
    // The last tap misses its target by a cell.
    for (const cell of [...ROBOTS.slice(2), BLUE_CIRCLE + 1]) await touch(app, cell);
    await app.tap("Start");

    await expect.poll(() => savedId(app)).toBe(ID);
    await expectAllInView(app);
    await expect(page.locator("#round-answer")).toBeEmpty();
    await app.tap("Show number");
    await expect(page.locator("#round-answer")).toHaveText("8 moves");
    await app.tap("Show route");
    await expect(page.locator(".counter")).toHaveText("0 / 8");
    await expectAllInView(app);
  });

  test("a tap takes the nearest target, a swipe draws nothing, and Undo takes the tap back", async ({ app }) => {
    await openGame(app);
    await touch(app, 0xc5, 0xa5, 0x55);
    await touch(app, GREEN_SQUARE + 0x10);
    await expect.poll(() => savedId(app)).toBe("7650+41+E2302B12+31");
    await app.tap("Undo");
    await expect.poll(() => savedId(app)).toBe(ID);
  });

  test("the winner is dragged onto its target, and the next round starts as the robots stand", async ({
    app,
    page,
  }) => {
    await openGame(app);
    await touch(app, 0x2b, 0x49, BLUE_CIRCLE);
    await expect(page.locator("#round-sentence")).toContainText("leave and come back");
    await app.tap("Next round");
    await expect(app.control("As they stand")).toHaveAttribute("aria-pressed", "true");
    await touch(app, 0xe2, 0xe4, 0xe6);
    await app.tap("Start round 2");
    await expectRound(app, 2);
    expect(places(await saved(app))).toEqual({ ...places(GAME), blue: BLUE_CIRCLE, red: 0xe6 });
  });

  test("a claim that slides straight onto the target is told to turn", async ({ app, page }) => {
    await openGame(app, core.setUpGame(TILES, [0xe2, 0x34, 0x2b, 0x12], GREEN_SQUARE));
    await app.tap("Try a claim");
    await touch(app, 0x34, 0x33, 0x32);
    await expect(page.locator("#round-sentence")).toContainText("Green must turn on the way");
    await expectAllInView(app);
  });
});

test("the next round starts where the winning claim ended, and is taken back after a reload", async ({ app, page }) => {
  await openGame(app);
  // Red steps aside first, for nothing.
  await app.press("1", "ArrowRight");
  await enter(app, GAME, routeOf(GAME));
  await expect(page.locator("#round-sentence")).toHaveText("The claim wins in 9 moves.");
  await app.click("Show number");
  await expect(page.locator("#round-sentence")).toContainText("It can be done in 1 fewer.");
  await app.click("Show route");
  await app.click("Next round");
  await expectRound(app, 2);
  const { red, blue } = places(await saved(app));
  expect([red === ROBOTS[0], blue]).toEqual([false, BLUE_CIRCLE]);
  await expect(page.locator("#round-answer")).toBeEmpty();

  await app.press("3");
  await expect(app.control("Blue 3")).toHaveAttribute("aria-pressed", "true");
  await app.reload();
  await app.click("Back to round 1");
  await expect.poll(() => savedId(app)).toBe(ID);
  await expect(page.locator("#round-sentence")).toHaveText("The claim wins in 9 moves.");
});

test("dragged robots outlast a reload, and a round that is taken back comes again the same", async ({ app, page }) => {
  await openGame(app);
  await app.click("Next round");
  await app.press("Escape");
  await app.click("Next round");
  const { at } = await grid(app);
  await page.mouse.move(...at(0xe2));
  await page.mouse.down();
  await page.mouse.move(...at(0xe6), { steps: 3 });
  await page.mouse.up();
  await app.reload();
  await app.click("Start round 2");
  await expectRound(app, 2);
  const second = await saved(app);
  expect(places(second).red).toBe(0xe6);

  await app.click("#take-back");
  await expectRound(app, 1);
  for (const step of ["Next round", "Start round 2"]) await app.click(step);
  await expectRound(app, 2);
  expect(await saved(app)).toEqual(second);
});

test("a tile is corrected in round 2, which My boards then shows", async ({ app, page }) => {
  await openGame(app);
  for (const step of ["Next round", "After the route", "Start round 2", "Set-up"]) await app.click(step);
  await app.click(face(page, "4C"));
  await app.drag([(await grid(app)).at(0xed)]);
  await app.click("Done");
  await expect.poll(async () => (await saved(app)).attachment.tiles).toEqual([11, 6, 5, 0]);
  await expectRound(app, 2);
  expect(places(await saved(app)).blue).toBe(BLUE_CIRCLE);
  await app.click("Targets");
  await expect(app.control("Blue circle, already played")).toBeVisible();
  await app.press("Escape");
  await app.openDialog("library");
  await expect(page.locator("dialog .card")).toHaveText([/16×16 · Round 2/]);
});

test("the keyboard alone sets up five robots", async ({ app, page }) => {
  await app.open();
  await openSetUp(app);
  for (const name of ["4B", "3B", "2B", "1A"]) await face(page, name).press("Enter");
  await expect(app.canvas).toBeFocused();
  await app.press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
  await page.locator("#piece-silver").press("Enter");
  await app.press("ArrowRight", "Enter", "ArrowDown", "ArrowLeft", "ArrowLeft", "Enter");
  await app.control("Start").press("Enter");
  await expect.poll(() => savedId(app)).toBe("7650+50+0001020304+12");
});

test("every target shows its fewest moves on request", async ({ app, page }) => {
  await openGame(app, core.setUpGame(TILES, [0x00, 0x0f, 0xf0, 0xff], BLUE_CIRCLE));
  await app.click("Targets");
  await app.click("#show-fewest");
  await expect(page.locator("#target-grid b")).toHaveText(Array(17).fill(/^\d+$/));
  const target = page.getByRole("button", { name: /^Green square/ });
  const moves = await target.innerText();
  await app.click(target);
  await app.click("Show number");
  await expect(page.locator("#round-answer")).toHaveText(`${moves.trim()} moves`);
});

test("a pasted ID is offered again, until a rule is changed in the editor", async ({ app, page }) => {
  await app.open();
  await app.paste(`Try this one: ${ID}. Good luck!`);
  await expectRound(app, 1);
  await app.click("#share-button");
  await expect(page.locator("#game-id")).toHaveText(ID);
  await app.press("Escape");

  await app.click("Edit");
  await expect(app.figure).toHaveText("?");
  await app.pick("Must turn on the way");
  await app.click("Back to the game");
  await app.click("Show number");
  await expect(page.locator("#round-sentence")).toContainText("Blue must stop on");
  await app.click("#share-button");
  await expect(page.locator("#no-game-id")).toContainText("printed rules");
});

test("practice opens in Play with the colours' keys, and the next puzzle keeps the floor and the rules", async ({
  app,
}) => {
  await openGame(app);
  for (const step of ["#new-button", "#game-tab", "Practice"]) await app.click(step);
  await app.click("Easy", "radio");
  await app.click("Make a puzzle");
  await expect(app.figure).toHaveText("You: 0");
  await expect.poll(async () => routeOf(await saved(app)).length).toBe(4);
  const puzzle = await saved(app);
  await expect(app.canvas).toBeFocused();
  await enter(app, puzzle, routeOf(puzzle));
  await app.click("Next puzzle");
  await expect.poll(async () => routeOf(await saved(app)).length).toBe(5);
  expect(await saved(app)).toMatchObject({ cells: GAME.cells, rules: GAME.rules });
  await expect(app.figure).toHaveText("You: 0");
});
