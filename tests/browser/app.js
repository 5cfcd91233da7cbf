// Drives the built page as a user would. What it knows of the canvas, it reads from the pixels.

import fs from "node:fs";
import { test as base, expect } from "@playwright/test";
import { decode, encode } from "ricochet-playground";

export { EXAMPLE } from "../package/support.js";

export const PAGE = new URL("../../dist/index.html", import.meta.url).href;

export class App {
  constructor(page) {
    this.page = page;
    this.answer = page.getByRole("status");
    this.figure = page.locator("#answer-figure");
    this.canvas = page.locator("#board");
  }

  async open(board, kind = "board") {
    await this.page.goto(board ? `${PAGE}#${kind}=${encode(board)}` : PAGE);
    await this.page.waitForSelector("body[data-ready]");
    return this;
  }

  click(name, role = "button") {
    return this.page.getByRole(role, { name, exact: true }).last().click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** The board, as this tab saved it. */
  async board() {
    return decode(await this.page.evaluate(() => JSON.parse(sessionStorage["ricochet-playground/1/tab"]).code));
  }

  async rows() {
    return (await this.board()).rows;
  }

  /** The box around the pixels of one of the theme's colours, on the page. `solid` skips thin lines. */
  find(color, solid = 0) {
    return this.canvas.evaluate(
      async (canvas, [name, reach]) => {
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
        const probe = new OffscreenCanvas(1, 1).getContext("2d");
        probe.fillStyle = getComputedStyle(canvas).getPropertyValue(`--${name}`);
        probe.fillRect(0, 0, 1, 1);
        const [wanted] = new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer);
        const { width, height } = canvas;
        const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
        // A robot's letter is in its middle, so look at a ring around each pixel.
        const ring = Array.from(
          { length: 12 },
          (_, i) => Math.round(reach * Math.sin(i * 0.524)) * width + Math.round(reach * Math.cos(i * 0.524)),
        );
        let [left, top, right, bottom] = [width, height, -1, -1];
        for (let i = 0; i < pixels.length; i++) {
          if (pixels[i + ring[0]] !== wanted || !ring.every((offset) => pixels[i + offset] === wanted)) continue;
          const [x, y] = [i % width, Math.floor(i / width)];
          [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
        }
        const [box, scale] = [canvas.getBoundingClientRect(), 1 / devicePixelRatio];
        if (right < 0) return undefined;
        return {
          x: box.x + left * scale,
          y: box.y + top * scale,
          width: (right - left) * scale,
          height: (bottom - top) * scale,
        };
      },
      [color, solid],
    );
  }

  /** Finds the board by its frame, which has the obstacles' colour. */
  async grid() {
    const [{ x, y, height }, rows] = [await this.find("obstacle"), await this.rows()];
    const side = (height - 1) / rows.length;
    return { side, at: ([row, column]) => [x + 1 + (column + 0.5) * side, y + 1 + (row + 0.5) * side] };
  }

  /** Where R is drawn, in cells, to the nearest tenth. */
  async robot() {
    const { side, at } = await this.grid();
    const [box, [x, y]] = [await this.find("accent", side * 0.28), at([0, 0])];
    return (
      box &&
      [box.y + box.height / 2 - y, box.x + box.width / 2 - x].map((offset) => Math.round((offset / side) * 10) / 10 + 0)
    );
  }

  /** Presses on the first cell and jumps through the rest, with no events in between. */
  async stroke(cells, { hold = false, button = "left" } = {}) {
    const { at } = await this.grid();
    await this.page.mouse.move(...at(cells[0]));
    await this.page.mouse.down({ button });
    for (const cell of cells.slice(1)) await this.page.mouse.move(...at(cell));
    if (!hold) await this.page.mouse.up({ button });
  }

  /** Each step lists the fingers that are down, as points on the page. */
  async touch(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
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

  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
    return fs.readFileSync(await download.path());
  }

  async resize(height, width) {
    await this.page.click("#size-button");
    await this.page.fill("#size-height", `${height}`);
    await this.page.fill("#size-width", `${width}`);
    await this.click("Resize");
  }

  async example(name) {
    await this.click("Examples");
    await this.click(name);
  }
}

/** Any uncaught error, refusal by the security policy, or request to the network fails the test. */
export const test = base.extend({
  app: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
