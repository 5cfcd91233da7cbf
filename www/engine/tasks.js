// The work that may take long. A task is a generator function: it yields after each short slice of work,
// with its progress if there is anything new to say, and returns its result.

import * as explaining from "./tasks/explain.js";
import * as making from "./tasks/make.js";
import * as reading from "./tasks/read.js";
import * as sets from "./tasks/sets.js";
import * as solving from "./tasks/solve.js";

export const tasks = { ...solving, ...explaining, ...making, ...reading, ...sets };

/** @typedef {typeof tasks & typeof import("./tasks/gif.js")} Tasks Only the worker has the GIF encoder, so the page carries it once. */
/** @typedef {keyof Tasks} Task */
/** @template {Task} T @typedef {Parameters<Tasks[T]>[0]} Request */
/** @template {Task} T @typedef {ReturnType<Tasks[T]> extends Generator<unknown, infer R> ? R : ReturnType<Tasks[T]>} Result */
/** @template {Task} T @typedef {ReturnType<Tasks[T]> extends Generator<infer P> ? NonNullable<P> : never} Progress */

/**
 * Starts a task. One that is always brief is a plain function, and is done in its first slice.
 * @type {(task: Task, request: unknown, known?: Tasks) => Generator<unknown, unknown>}
 */
export function* slicesOf(task, request, known = /** @type {Tasks} */ (tasks)) {
  const work = known[task](/** @type {never} */ (request));
  return Symbol.iterator in work && "next" in work ? yield* work : work;
}
