// The page's parts in Node: the real module, with stand-ins for the worker, the clock and the browser's storage.

import fs from "node:fs";
import { signal } from "@preact/signals-core";
import { encode } from "ricochet-playground";
import { detailsOf } from "../../www/engine/details.js";
import { createEngine } from "../../www/engine/engine.js";
import { slicesOf } from "../../www/engine/tasks.js";
import { createStore } from "../../www/store/store.js";

/** Enough for a busy machine. */
const PATIENCE_MS = 60_000;

const module = new WebAssembly.Module(fs.readFileSync(new URL("../../target/core/core_bg.wasm", import.meta.url)));

/** Runs each slice of a task in a turn of its own, as the real worker does. */
class SameThreadWorker {
  postMessage({ task, request }) {
    const slices = slicesOf(task, request);
    const runSlice = () => {
      if (this.isEnded) return;
      const data = nextNews(slices);
      if (!data || "progress" in data) setImmediate(runSlice);
      if (data) this.onmessage?.({ data });
    };
    setImmediate(runSlice);
  }

  terminate() {
    this.isEnded = true;
  }
}

function nextNews(slices) {
  try {
    const { value, done } = slices.next();
    return done ? { result: value } : value && { progress: value };
  } catch (error) {
    return { error: detailsOf(error) };
  }
}

export const engine = createEngine(module, { startTaskWorker: () => new SameThreadWorker() });

/** An engine whose jobs do nothing until the test speaks for them. */
export function scriptedEngine() {
  const jobs = [];
  function startJob(task, request, listen) {
    const job = { task, request, isCancelled: false, say: (news) => job.isCancelled || listen(news) };
    jobs.push(job);
    return () => {
      job.isCancelled = true;
    };
  }
  return { ...engine, startJob, jobs };
}

export const EXAMPLE = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];

/** The page's form of a board that is given as the package takes it. */
export const boardOf = (board) => engine.core.boardOfCode(encode(board));

export function rowsOf({ height, width, cells, robots, goal }) {
  const symbol = (cell) =>
    cell === robots[0] ? "R" : cell === goal ? "G" : robots.includes(cell) ? "H" : ".D"[cells[cell] & 1];
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => symbol(row * width + column)).join(""),
  );
}

export const inEnglish = (file) => () => file.en;

/** A pace whose frames come only when the test calls `pass`. */
export function manualPace() {
  const ticks = new Set();
  return {
    speed: signal(1),
    prefersStillness: signal(false),
    eachFrame(tick) {
      ticks.add(tick);
      return () => ticks.delete(tick);
    },
    isAskedForFrames: () => ticks.size > 0,
    pass(ms) {
      for (const tick of [...ticks]) tick(ms);
    },
  };
}

/** Holds up to `room` characters of values. */
export function memoryStorage(room = Infinity) {
  const items = new Map();
  return {
    items,
    room,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, value) {
      const others = [...items].filter(([other]) => other !== key).map(([, kept]) => kept);
      if (others.join("").length + value.length > this.room) throw new Error("full");
      items.set(key, value);
    },
  };
}

/** Waits until `isTrue` says so, and fails if it never does. */
/** One tab's store. Tabs of one browser share `local`; a reload keeps `session` too. */
export const storeOn = (local = memoryStorage(), session = memoryStorage(), now = Date.now) =>
  createStore({ local: () => local, session: () => session, now });

export async function until(isTrue) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!isTrue()) {
    if (Date.now() > deadline) throw new Error(`It never became true: ${isTrue}`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}
