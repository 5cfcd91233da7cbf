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
  /** @type {(outcome?: unknown) => void} */
  #settle = () => {};
  isClosed = false;
  /** @type {Promise<unknown> | undefined} The next request must wait for it. */
  lastRequest;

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
    this.#settle();
  }

  /**
   * A request that is aborted still runs to its end, since Python would take seconds to start again.
   * @type {(request: Request, signal: AbortSignal, mostMs: number, otherwise: { ifBroken?: object, ifLate?: object }) => Promise<any>}
   */
  async #request(request, signal, mostMs, { ifBroken, ifLate }) {
    signal.throwIfAborted();
    this.lastRequest = new Promise((resolve) => {
      const giveUp = (/** @type {unknown} */ outcome) => {
        resolve(outcome);
        this.close();
      };
      const timer = setTimeout(() => giveUp(ifLate), mostMs);
      this.#settle = (outcome) => {
        clearTimeout(timer);
        resolve(outcome);
      };
      this.#worker.onmessage = ({ data }) => (data?.isSpent ? giveUp(data) : this.#settle(data));
      this.#worker.onerror = (event) => {
        event.preventDefault();
        giveUp(ifBroken);
      };
      this.#worker.postMessage(request);
    });
    const outcome = await this.lastRequest;
    signal.throwIfAborted();
    return outcome;
  }
}
