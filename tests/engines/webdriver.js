// Drives Firefox and WebKit through WebDriver. Playwright drives only its own patched builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram } from "../../scripts/tools.js";

/** The key under which WebDriver gives an element's id. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** Enough for Python to start on a busy machine. */
const PATIENCE_MS = 90_000;

const STEPS = {
  down: { type: "pointerDown", button: 0 },
  up: { type: "pointerUp", button: 0 },
  wait: { type: "pause" },
};
const KEYS = { Escape: "\uE00C", Space: "\uE00D", ArrowRight: "\uE014", ArrowDown: "\uE015" };

/** Repeats `attempt` until it gives something truthy without throwing. */
export async function until(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      const result = await attempt();
      if (result) return result;
      throw new Error(`It never became true: ${attempt}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}

export const LAUNCHERS = {
  async Firefox(browser) {
    const binary = findProgram("firefox", "firefox-esr");
    const prefs = { "intl.accept_languages": "en" };
    await browser.connect(findProgram("geckodriver"), { "moz:firefoxOptions": { binary, args: ["-headless"], prefs } });
  },
  async WebKit(browser) {
    // WebKitGTK has no headless mode. Xvfb picks a free display, and prints its number.
    const screen = browser.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], "pipe");
    browser.environment.DISPLAY = `:${String(await once(screen.stdout, "data")).trim()}`;
    // Otherwise it starts a desktop's worth of services, which outlive it.
    browser.environment.DBUS_SESSION_BUS_ADDRESS = "disabled:";
    await browser.connect("WebKitWebDriver", {});
  },
};

export class Browser {
  /** The browser's profile and downloads go here, and not in the user's home. */
  #home = fs.mkdtempSync(path.join(os.tmpdir(), "browser-"));
  #processes = [];
  #session;
  environment = { ...process.env, HOME: this.#home, LANG: "C.UTF-8" };

  /** The process that the browser's own processes descend from. */
  get driver() {
    return this.#processes.at(-1);
  }

  start(program, args, output = "ignore") {
    this.#processes.push(spawn(program, args, { env: this.environment, stdio: ["ignore", output, "ignore"] }));
    return this.#processes.at(-1);
  }

  async connect(driver, capabilities) {
    const port = await freePort();
    this.start(driver, ["--host=127.0.0.1", `--port=${port}`]);
    await until(() => request("GET", `http://127.0.0.1:${port}/status`));
    const sessions = `http://127.0.0.1:${port}/session`;
    const { sessionId } = await request("POST", sessions, { capabilities: { alwaysMatch: capabilities } });
    this.#session = `${sessions}/${sessionId}`;
    await this.send("window/rect", { width: 1280, height: 900 });
  }

  async close() {
    try {
      if (this.#session) await request("DELETE", this.#session);
    } finally {
      for (const child of this.#processes.toReversed()) child.kill();
      fs.rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  send(command, body = {}) {
    return request("POST", `${this.#session}/${command}`, body);
  }

  /** Runs a function in the page. */
  evaluate(script, ...args) {
    return this.send("execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  /** Clicks, with the real pointer, the element that `find` returns in the page once there is one. */
  click(find, ...args) {
    return until(async () => {
      const element = await this.evaluate(find, ...args);
      if (element) await this.send(`element/${element[ELEMENT]}/click`);
      return element;
    });
  }

  /** Moves pointers, each through a list of steps: a point of the viewport, "down", "up" or "wait". They keep in step. */
  point(pointerType, ...pointers) {
    const actionFor = (step) =>
      STEPS[step] ?? { type: "pointerMove", x: Math.round(step[0]), y: Math.round(step[1]), duration: 0 };
    const actions = pointers.map((steps, i) => ({
      type: "pointer",
      id: pointerType + i,
      parameters: { pointerType },
      actions: steps.map(actionFor),
    }));
    return this.send("actions", { actions });
  }

  /** Presses a key of `KEYS`, so many times before it is released. */
  press(name, times = 1) {
    const value = KEYS[name];
    const actions = [...Array(times).fill({ type: "keyDown", value }), { type: "keyUp", value }];
    return this.send("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
}

async function request(method, url, body) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, {
    method,
    headers,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
