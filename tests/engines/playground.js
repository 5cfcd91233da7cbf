// What the short run does on the page, in terms of a WebDriver browser.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { decode } from "ricochet-playground";
import { centreOf, fitted, RULER } from "../../www/render/frame.js";
import { until } from "./webdriver.js";

/** Longer than a double click, whose second half the page would ignore. */
const BETWEEN_CLICKS_MS = 550;

/** Runs in the page. */
function findControl(name) {
  const controls = [...document.querySelectorAll("button, label, [role=tab]")];
  const isNamed = (control) => (control.ariaLabel ?? control.textContent.trim()) === name;
  return controls.find((control) => isNamed(control) && control.getClientRects().length > 0);
}

export class Playground {
  constructor(browser) {
    this.browser = browser;
  }

  async open(url) {
    // Going to an address that differs only after the # would not load the page afresh.
    await this.browser.send("url", { url: "about:blank" });
    await this.browser.send("url", { url });
    await this.#ready();
  }

  async reload() {
    await this.browser.send("refresh");
    await this.#ready();
  }

  #ready() {
    return until(() => this.browser.evaluate(() => "ready" in document.body.dataset));
  }

  async click(name) {
    await sleep(BETWEEN_CLICKS_MS);
    await this.browser.click(findControl, name);
  }

  paste(text) {
    return this.browser.evaluate((pasted) => {
      // Firefox empties the data that a script gives a ClipboardEvent.
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pasted);
      document.body.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
  }

  /** Runs a solution in the My code tab. */
  async run(source) {
    await this.click("My code");
    await this.browser.evaluate((text) => {
      document.getElementById("code-source").focus();
      document.execCommand("selectAll");
      document.execCommand("insertText", false, text);
    }, source);
    await this.click("Run");
  }

  /** Moves pointers as `Browser.point` does, but through cells of the board. */
  async point(pointerType, ...pointers) {
    const rows = await this.rows();
    const box = await this.boxOf("#board");
    const frame = fitted({ height: rows.length, width: rows[0].length }, box.width, box.height, RULER);
    function inViewport([row, column]) {
      const { x, y } = centreOf(frame, { row, column });
      return [box.x + x, box.y + y];
    }
    const stepsInViewport = (steps) => steps.map((step) => (Array.isArray(step) ? inViewport(step) : step));
    await this.browser.point(pointerType, ...pointers.map(stepsInViewport));
  }

  /** Presses the mouse on the first cell, and drags it through the rest. */
  stroke(first, ...rest) {
    return this.point("mouse", [first, "down", ...rest, "up"]);
  }

  boxOf(selector) {
    return this.browser.evaluate((where) => document.querySelector(where).getBoundingClientRect().toJSON(), selector);
  }

  /** The board's rows, as this tab saved them. */
  async rows() {
    const saved = await until(() => this.browser.evaluate(() => sessionStorage["ricochet-playground/1/tab"]));
    return decode(JSON.parse(saved).code).rows;
  }

  /** Waits until the board has these rows, given with spaces between them. */
  has(rows) {
    return until(async () => assert.equal((await this.rows()).join(" "), rows) ?? true);
  }

  /** Waits until the text of an element matches. */
  shows(pattern, selector = "#answer-figure") {
    return until(async () => {
      const text = await this.browser.evaluate((where) => document.querySelector(where).textContent, selector);
      if (!pattern.test(text)) throw new Error(`${selector} shows "${text}", not ${pattern}`);
      return true;
    });
  }

  /** How many colours the board's canvas has. */
  colourCount() {
    return this.browser.evaluate(() => {
      const canvas = document.getElementById("board");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
  }
}
