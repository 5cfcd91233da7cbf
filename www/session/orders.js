// Has a puzzle made in the worker.

/** @import { ErrorDetails, PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Order } from "../engine/tasks/make.js" */
import { computed, signal } from "@preact/signals-core";
import { onDispose } from "./scope.js";

export const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @typedef {ReturnType<typeof createOrders>} Orders */

/** One order at a time. Only `cancel`, another order or the end of its scope drops it. @param {Engine} engine */
export function createOrders(engine) {
  /** The longest optimum that the order under way has reached. */
  const longest = signal(/** @type {number | undefined} */ (undefined));
  let stop = () => {};

  function cancel() {
    stop();
    longest.value = undefined;
  }
  onDispose(cancel);

  /**
   * An order that has a `board` is for another puzzle with that board's robots and rules.
   * @type {(order: Order | { board: Board, moves: number }, onBoard: (board: Board) => void, onError: (error: ErrorDetails) => void) => void}
   */
  function place(order, onBoard, onError) {
    cancel();
    longest.value = 0;
    const task = "board" in order ? "practise" : "order";
    stop = engine.startJob(task, { ...order, seed: randomSeed() }, ({ progress, result, error }) => {
      longest.value = progress;
      if (result) onBoard(result);
      if (error) onError(error);
    });
  }

  return { longest: computed(() => longest.value), isBusy: computed(() => longest.value !== undefined), place, cancel };
}
