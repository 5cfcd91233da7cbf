// The work that may take long. Each task takes a request and a function that reports progress.

/** @import { Answer, Hardened, PackedBoard, Progress } from "#core" */
import * as core from "#core";

/** The longest time that the module accepts: hardening runs until it is stopped. */
const UNTIL_STOPPED_MS = 86_400_000;

export const tasks = {
  /** @type {(request: { board: PackedBoard, played: Uint32Array }, report: (progress: Progress) => void) => Answer} */
  answer: ({ board, played }, onProgress) => core.answer(board, played, { onProgress }),

  survey: core.survey,

  fixes: core.fixes,

  /** @param {PackedBoard} board */
  traces: (board) => ({ breadth: core.trace(board, "breadth"), depth: core.trace(board, "depth") }),

  /** @type {(order: Order, report: (longest: number) => void) => PackedBoard} */
  order: (order, onProgress) =>
    core.pack((order.style === "game" ? core.deal : core.generate)({ ...order, onProgress })),

  /** @type {(request: { board: PackedBoard, seed: number }, report: (best: PackedBoard) => void) => PackedBoard} */
  harden({ board, seed }, report) {
    const onProgress = (/** @type {Hardened} */ best) => report(core.pack(best.board));
    return core.pack(core.harden(core.unpack(board), { seed, maxMs: UNTIL_STOPPED_MS, onProgress }));
  },
};

/** @typedef {{ style: string, height: number, width: number, moves: number, seed: number }} Order */
/** @typedef {keyof typeof tasks} Task */
/** @template {Task} T @typedef {Parameters<typeof tasks[T]>[0]} Request */
/** @template {Task} T @typedef {ReturnType<typeof tasks[T]>} Result */
/** @template {Task} T @typedef {typeof tasks[T] extends (request: never, report: (progress: infer P) => void) => unknown ? P : never} Report */
