// Work that ends in another board. Any other change to the board cancels it, so that a stale
// result never replaces a newer board.

/** @import { ErrorDetails } from "#core" */
/** @import { Order } from "../solver/tasks.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { startJob } from "../solver/jobs.js";
import { describeError } from "../text/index.js";
import { activeSeries, beginSeries, board, open } from "./document.js";
import { notify, tab } from "./interface.js";

/** The presets: for one robot, and in the style of the board game. */
export const LEVELS = {
  plain: {
    easy: { height: 7, width: 7, moves: 5 },
    medium: { height: 10, width: 10, moves: 12 },
    hard: { height: 16, width: 16, moves: 30 },
  },
  game: {
    easy: { height: 16, width: 16, moves: 4 },
    medium: { height: 16, width: 16, moves: 8 },
    hard: { height: 16, width: 16, moves: 13 },
  },
};

const randomSeed = () => Math.floor(Math.random() * 2 ** 32);

/** The longest optimum that the order under way has reached. */
export const orderProgress = signal(/** @type {number | undefined} */ (undefined));
let stopOrder = () => {};

export function cancelOrder() {
  stopOrder();
  orderProgress.value = undefined;
}
board.subscribe(cancelOrder);

/**
 * @param {Omit<Order, "seed">} order
 * @param {{ isWork: boolean }} kind
 * @param {(error?: ErrorDetails) => void} onEnd
 */
export function placeOrder(order, kind, onEnd) {
  cancelOrder();
  orderProgress.value = 0;
  stopOrder = startJob("order", { ...order, seed: randomSeed() }, ({ progress, result, error }) => {
    orderProgress.value = progress;
    if (result) open(result, kind);
    if (progress === undefined) onEnd(error);
  });
}

const hardening = signal(/** @type {ReturnType<typeof beginSeries> | undefined} */ (undefined));
export const isHardening = computed(() => hardening.value !== undefined && hardening.value === activeSeries.value);

export function startHardening() {
  hardening.value = beginSeries({});
}

export const stopHardening = () => hardening.peek()?.end();
tab.subscribe(stopHardening);

effect(() => {
  const series = hardening.value;
  if (!series || !isHardening.value) return;
  let isFirst = true;
  return startJob("harden", { board: board.peek(), seed: randomSeed() }, ({ progress, error }) => {
    // The first report is of the board as it was.
    if (progress && !isFirst) series.change(progress);
    if (!progress) series.end();
    if (error) notify(describeError(error), true);
    isFirst = false;
  });
});
