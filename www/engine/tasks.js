// The work that may take long. A task is a generator function: it yields after each short slice of work,
// with its progress if there is anything new to say, and returns its result.

import * as explaining from "./tasks/explain.js";
import * as gif from "./tasks/gif.js";
import * as making from "./tasks/make.js";
import * as reading from "./tasks/read.js";
import * as sets from "./tasks/sets.js";
import * as solving from "./tasks/solve.js";

const tasks = { ...solving, ...explaining, ...making, ...reading, ...sets, ...gif };

/** @typedef {typeof tasks} Tasks */
/** @typedef {keyof Tasks} Task */
/** @template {Task} T @typedef {Parameters<Tasks[T]>[0]} Request */
/** @template {Task} T @typedef {ReturnType<Tasks[T]> extends Generator<unknown, infer R> ? R : ReturnType<Tasks[T]>} Result */
/** @template {Task} T @typedef {ReturnType<Tasks[T]> extends Generator<infer P> ? NonNullable<P> : never} Progress */

/**
 * Starts a task. One that is always brief is a plain function, and is done in its first slice.
 * @type {(task: Task, request: unknown) => Generator<unknown, unknown>}
 */
export function* slicesOf(task, request) {
  const work = tasks[task](/** @type {never} */ (request));
  return Symbol.iterator in work && "next" in work ? yield* work : work;
}
