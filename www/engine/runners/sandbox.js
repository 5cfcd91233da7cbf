// The page's end of a runner's worker.

/** @import { HookedRun, Problem, Reply } from "./protocol.js" */
/** @import { Load, Request } from "./worker.js" */
import { BOARD_MS } from "./protocol.js";

/** The worker stops a solution itself. This is for code that it cannot interrupt. */
const LAST_RESORT_MS = 3 * BOARD_MS;
/** Pyodide waits for ever if its wasm is damaged. */
const MOST_STARTING_MS = 60_000;

/** One worker, which answers one request at a time. After `close`, or a failure, it is of no more use. */
export class Sandbox {
  #worker;
  isClosed = false;

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
  }

  /** @type {(load: Load, signal: AbortSignal) => Promise<Problem | undefined>} */
  load(load, signal) {
    const kind = "files" in load ? "download" : "no-worker";
    return this.#request(load, signal, MOST_STARTING_MS, { ifBroken: { kind: "no-worker" }, ifLate: { kind } });
  }

  /** @type {(rows: string[], signal: AbortSignal) => Promise<Reply | Problem>} */
  ask(rows, signal) {
    const otherwise = { ifBroken: { answer: "crashed" }, ifLate: { answer: "timed-out" } };
    return this.#request({ rows, isHooked: false }, signal, LAST_RESORT_MS, otherwise);
  }

  /** @type {(rows: string[], signal: AbortSignal) => Promise<HookedRun | undefined>} */
  askHooked(rows, signal) {
    return this.#request({ rows, isHooked: true }, signal, LAST_RESORT_MS, {});
  }

  close() {
    this.isClosed = true;
    this.#worker.terminate();
  }

  /** @type {(request: Request, signal: AbortSignal, mostMs: number, otherwise: { ifBroken?: object, ifLate?: object }) => Promise<any>} */
  #request(request, signal, mostMs, { ifBroken, ifLate }) {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const settle = (/** @type {unknown} */ outcome) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        if (signal.aborted) reject(signal.reason);
        else resolve(outcome);
      };
      const giveUp = (/** @type {unknown} */ outcome) => {
        this.close();
        settle(outcome);
      };
      const timer = setTimeout(() => giveUp(ifLate), mostMs);
      signal.addEventListener("abort", giveUp);
      this.#worker.onmessage = ({ data }) => (data?.isSpent ? giveUp(data) : settle(data));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        giveUp(ifBroken);
      };
      this.#worker.postMessage(request);
    });
  }
}
