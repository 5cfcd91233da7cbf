// Drives the built page as a user would. What it knows of the canvas, it reads from the pixels.

import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { decode, encode } from "ricochet-playground";
import { rimOf } from "../../www/render/frame.js";

export { EXAMPLE } from "../package/support.js";

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** An empty square with the pieces, given as `{ R: [row, column] }`. */
export function square(side, pieces) {
  const cells = Array.from({ length: side }, () => Array(side).fill("."));
  for (const [letter, [row, column]] of Object.entries(pieces)) cells[row][column] = letter;
  return cells.map((row) => row.join(""));
}

/** The page ignores a second click this soon and this near, on the board or if the first one put something new under it. */
const DOUBLE_CLICK = { ms: 520, pixels: 32 };

const FRAME_MS = 17;

/** Runs in the page, and gives it `msUntilCalm(x, y, limits)`: how long a press there would still count as stray. */
function watchPresses() {
  const controlAt = (x, y) => {
    const element = document.elementFromPoint(x, y);
    return element?.closest("button, label") ?? element;
  };
  let last;
  function note({ clientX: x, clientY: y, timeStamp }) {
    const control = controlAt(x, y);
    last = { x, y, timeStamp, control, face: control?.textContent };
  }
  addEventListener("pointerdown", note, { capture: true });
  addEventListener("pointerup", ({ timeStamp }) => Object.assign(last ?? {}, { timeStamp }), { capture: true });
  window.msUntilCalm = (x, y, { ms, pixels }) => {
    if (!last || Math.hypot(x - last.x, y - last.y) > pixels) return 0;
    const control = controlAt(last.x, last.y);
    const isSameCell = control?.matches("canvas") && Math.hypot(x - last.x, y - last.y) < 12;
    if (control === last.control && control?.textContent === last.face && !isSameCell) return 0;
    // An event's time is real even while a test holds the page's clock.
    return last.timeStamp + ms - new Event("now").timeStamp;
  };
}

/** Runs in the page. Finds the pixels that have a colour at most points of a ring around them, and at least `share`. */
function findColor(canvas, { color, reach, share, area }) {
  const probe = new OffscreenCanvas(1, 1).getContext("2d");
  probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${color}`);
  probe.fillRect(0, 0, 1, 1);
  const [wanted] = new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer);
  const [place, scale] = [canvas.getBoundingClientRect(), 1 / devicePixelRatio];
  const part = area ?? place;
  const [width, height] = [part.width, part.height].map((length) => Math.round(length / scale));
  const copy = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  copy.drawImage(canvas, Math.round((place.x - part.x) / scale), Math.round((place.y - part.y) / scale));
  const pixels = new Uint32Array(copy.getImageData(0, 0, width, height).data.buffer);

  const [points, radius] = [reach > 0 ? 24 : 1, reach * devicePixelRatio];
  const ring = Array.from({ length: points }, (_, i) => {
    const angle = (2 * Math.PI * i) / points;
    return Math.round(radius * Math.sin(angle)) * width + Math.round(radius * Math.cos(angle));
  });
  let most = Math.ceil(share * points);
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i + ring[0]] !== wanted && pixels[i - ring[0]] !== wanted) continue;
    const count = ring.reduce((sum, offset) => sum + (pixels[i + offset] === wanted), 0);
    if (count < most) continue;
    if (count > most) [most, left, top, right, bottom] = [count, width, height, -1, -1];
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  }
  if (right < 0) return undefined;

  const [x, y] = [part.x + left * scale, part.y + top * scale];
  const box = { x, y, width: (right - left) * scale, height: (bottom - top) * scale };
  return { box, middle: [x + (box.width + scale) / 2, y + (box.height + scale) / 2] };
}

export class App {
  constructor(page) {
    this.page = page;
    this.faults = [];
    this.answer = page.getByRole("status");
    this.figure = page.locator("#answer-figure");
    this.canvas = page.locator("#board");
    this.counter = page.locator("#transport .counter");
    /** The message in the open dialog, or else on the page. */
    this.message = page.locator(".message").last();
  }

  async open(board, kind = "board") {
    await this.page.goto(board ? `${PAGE}#${kind}=${encode(board)}` : PAGE);
    await this.page.waitForSelector("body[data-ready]");
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
  }

  /** `target` is a control's exact name, a selector that starts with `#`, or a locator. */
  control(target, role = "button") {
    if (typeof target !== "string") return target;
    if (target.startsWith("#")) return this.page.locator(target);
    return this.page.getByRole(role, { name: target, exact: true }).last();
  }

  /** Waits, if need be, until a press at a point cannot be taken for the second half of a double click. */
  async calm([x, y]) {
    const ms = await this.page.evaluate((where) => window.msUntilCalm?.(...where), [x, y, DOUBLE_CLICK]);
    if (ms > 0) await this.page.waitForTimeout(ms);
  }

  /** The middle of a control, once it is in view and a press there would count. */
  async aim(target, role) {
    const point = await this.control(target, role).evaluate((element) => {
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      return width > 0 && [x + width / 2, y + height / 2];
    });
    if (!point)
      return this.control(target, role)
        .waitFor()
        .then(() => this.aim(target, role));
    await this.calm(point);
    return point;
  }

  /** One deliberate click. Playwright's own can come fast enough to be ignored. */
  async click(target, role) {
    await this.aim(target, role);
    await this.control(target, role).click();
  }

  async tap(target, role) {
    await this.aim(target, role);
    await this.control(target, role).tap();
  }

  /**
   * Two clicks or taps on one control or point, with `between` awaited after the first. They are stamped 50 ms apart,
   * so they are a double click however long that takes.
   */
  async doubleClick(target, { between, isTouch = false } = {}) {
    const [x, y] = Array.isArray(target) ? target : await this.aim(target);
    const session = await this.devTools();
    const start = Date.now() / 1000;
    async function click(clickCount, timestamp) {
      if (isTouch) {
        await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
        await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      }
      for (const type of isTouch ? [] : ["mousePressed", "mouseReleased"])
        await session.send("Input.dispatchMouseEvent", { type, x, y, button: "left", clickCount, timestamp });
    }
    await click(1, start);
    await between?.();
    await this.frames();
    await click(2, start + 0.05);
    await this.frames();
  }

  devTools() {
    this.session ??= this.page.context().newCDPSession(this.page);
    return this.session;
  }

  /** After `page.clock.install()`: from now on, the page's time passes only by `page.clock.runFor`. */
  async holdClock() {
    await this.page.clock.pauseAt(Date.now() + 600_000);
    this.isClockHeld = true;
  }

  /** Waits until the page has drawn what it was last told. */
  frames() {
    if (this.isClockHeld) return this.page.clock.runFor(FRAME_MS);
    return this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Moves the playback's slider to a step, or to its end. */
  async seek(step) {
    const slider = this.page.getByRole("slider");
    await slider.evaluate((input, wanted) => {
      input.value = wanted === "end" ? input.max : wanted;
      input.dispatchEvent(new Event("input"));
    }, step);
  }

  /** Picks a language or a theme from the header's menu, by its label. */
  async choose(label) {
    await this.click("#menu-button");
    await this.click(label, "radio");
    await this.press("Escape");
  }

  /** Picks a tool or switches a rule, from behind More if that is where it is. */
  async pick(name) {
    if (["Obstacle", "Erase", "Robot", "Goal"].includes(name)) return this.click(name, "radio");
    await this.click("#more");
    if (["Wall", "Helper"].includes(name)) return this.click(`#${name.toLowerCase()}-tool`);
    await this.click(name, "checkbox");
    await this.press("Escape");
  }

  /** The board, as this tab saved it. */
  async board() {
    return decode(await this.page.evaluate(() => JSON.parse(sessionStorage["ricochet-playground/1/tab"]).code));
  }

  async rows() {
    return (await this.board()).rows;
  }

  /** The box around the pixels of one of the theme's colours, on the page. `solid` skips thin lines. */
  async find(color, solid = 0, area = undefined) {
    await this.frames();
    return (await this.canvas.evaluate(findColor, { color, reach: solid, share: 1, area }))?.box;
  }

  /** The middle of the disc of a colour that reaches so many pixels. Its face may cover part of it. */
  async findDisc(color, reach) {
    await this.frames();
    return (await this.canvas.evaluate(findColor, { color, reach, share: 0.7 }))?.middle;
  }

  /** Whether a colour is drawn in the middle of a cell. */
  async hasColor(cell, color) {
    const { side, at } = await this.grid();
    const [x, y] = at(cell);
    const area = { x: x - side / 4, y: y - side / 4, width: side / 2, height: side / 2 };
    return (await this.canvas.evaluate(findColor, { color, reach: 0, share: 1, area })) !== undefined;
  }

  /** Finds the whole board by its rim, which has the obstacles' colour. */
  async grid() {
    const [{ x, y, height }, rows] = [await this.find("obstacle"), await this.rows()];
    const rim = rimOf({ cell: height / (rows.length + 0.32) });
    const side = (height + 1 - 2 * rim) / rows.length;
    return { side, at: ([row, column]) => [x + rim + (column + 0.5) * side, y + rim + (row + 0.5) * side] };
  }

  /** Where R, or the robot of another colour, is drawn: in cells, to the nearest tenth. */
  async robot(color = "accent") {
    const { side, at } = await this.grid();
    const [middle, [x, y]] = [await this.findDisc(color, side * 0.31), at([0, 0])];
    return middle && [middle[1] - y, middle[0] - x].map((offset) => Math.round((offset / side) * 10) / 10 + 0);
  }

  /** Presses on the first cell and jumps through the rest, with no events in between. */
  async stroke(cells, options) {
    await this.drag(cells.map((await this.grid()).at), options);
  }

  /** The same, for points on the page. */
  async drag([first, ...rest], { hold = false, button = "left" } = {}) {
    await this.calm(first);
    await this.page.mouse.move(...first);
    await this.page.mouse.down({ button });
    for (const point of rest) await this.page.mouse.move(...point);
    if (!hold) await this.page.mouse.up({ button });
  }

  /** The cell that the page names when the mouse is at a point. Unlike `grid`, this works in a zoomed view. */
  async cellAt(point) {
    await this.page.mouse.move(point[0] + 1, point[1]);
    await this.page.mouse.move(...point);
    return (await this.page.locator("#pointed").textContent()).match(/\d+/g)?.map(Number);
  }

  /** Each step lists the fingers that are down, as points on the page. */
  async touch(...steps) {
    await this.calm(steps[0][0]);
    const session = await this.devTools();
    for (const [i, points] of [...steps, []].entries()) {
      const type =
        points.length === 0 ? "touchEnd" : points.length > (steps[i - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
  }

  async paste(text) {
    await this.page.evaluate((pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  /** Chooses a file with this content under Open, Import. */
  async importFile(content, name = "file.json") {
    await this.openDialog("import");
    await this.page.setInputFiles("#import-file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
  }

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return fs.readFileSync(await download.path());
  }

  async resize(height, width) {
    await this.click("#size-button");
    await this.page.fill("#size-height", `${height}`);
    await this.page.fill("#size-width", `${width}`);
    await this.click("Resize");
  }

  /** Saves the board on screen under a name, and leaves My boards open. */
  async keep(name) {
    await this.openDialog("library");
    await this.page.fill("#keep-name", name);
    await this.press("Enter");
  }

  /** Shows a tab of the Open dialog, such as `examples`, `library` or `import`. */
  async openDialog(tab) {
    await this.click("#open-button");
    await this.click(`#${tab}-tab`);
  }

  async example(name) {
    await this.openDialog("examples");
    await this.click(this.page.locator("#examples button", { hasText: name }));
  }
}

/** Any uncaught error, refusal by the security policy, or request to the network fails the test. */
export const test = base.extend({
  app: async ({ page, context }, use) => {
    const app = new App(page);
    const { faults } = app;
    await context.addInitScript(watchPresses);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(app);
    expect(faults).toEqual([]);
  },
});

export { expect };
