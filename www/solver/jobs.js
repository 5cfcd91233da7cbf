// The bridge to the workers. Wasm cannot be interrupted, so cancelling a job ends its worker.

/** @import { ErrorDetails } from "#core" */
/** @import { Report, Request, Result, Task } from "./tasks.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { tasks } from "./tasks.js";
import InlineWorker from "./worker.js?worker&inline";

/** Wasm memory never shrinks, so the worker of a longer job is not kept for the next. */
const REUSE_UNDER_MS = 300;
/** A pause before background work, so that a stroke does not start a worker for each cell. */
const SETTLE_MS = 30;

/** @template {Task} T @typedef {{ result?: Result<T>, progress?: Report<T>, error?: ErrorDetails }} News */

const module = signal(/** @type {WebAssembly.Module | undefined} */ (undefined));
/** @type {Worker | undefined} */
let spare;

/** @param {WebAssembly.Module} compiled */
export function shareWithWorkers(compiled) {
  module.value = compiled;
}

/**
 * Runs a task in a worker. `listen` hears its progress, then its result or error.
 * @template {Task} T
 * @param {T} task
 * @param {Request<T>} request
 * @param {(news: News<T>) => void} listen
 * @returns {() => void} Cancels it. Nothing is heard after that.
 */
export function startJob(task, request, listen) {
  const start = performance.now();
  /** @type {Worker | undefined} */
  let worker;

  function release(isReusable = false) {
    if (!worker) return;
    worker.onmessage = worker.onerror = worker.onmessageerror = null;
    if (isReusable && !spare) spare = worker;
    else worker.terminate();
    worker = undefined;
  }

  /** @param {Event} [event] */
  function fail(event) {
    event?.preventDefault();
    release();
    listen({ error: { code: "worker-failed" } });
  }

  try {
    worker = spare ?? new InlineWorker();
    spare = undefined;
    worker.onerror = worker.onmessageerror = fail;
    worker.onmessage = ({ data }) => {
      if (!("progress" in data)) release(performance.now() - start < REUSE_UNDER_MS);
      listen(data);
    };
    worker.postMessage({ module: module.peek(), task, request });
  } catch {
    queueMicrotask(fail);
  }
  return () => release();
}

/**
 * Keeps a task's result in step with the signals that `ask` reads. News of an earlier request is
 * never shown, so what is read always belongs to the board on screen.
 * @template {Task} T
 * @param {T} task
 * @param {() => Request<T> | undefined} ask
 * @param {(request: Request<T>) => boolean} [isQuick] Whether to work it out at once, on this thread.
 */
export function tracked(task, ask, isQuick = () => false) {
  const attempt = signal(0);
  const wanted = computed(() => {
    // Nothing can be asked until the module has loaded.
    const request = module.value && ask();
    return request && { request, attempt: attempt.value, isQuick: isQuick(request) };
  });
  const heard = signal({ about: wanted.peek(), news: /** @type {News<T>} */ ({}) });
  let cancel = () => {};

  effect(() => {
    const about = wanted.value;
    if (!about || about.isQuick) return;
    const timer = setTimeout(() => {
      cancel = startJob(task, about.request, (news) => {
        heard.value = { about, news };
      });
    }, SETTLE_MS);
    cancel = () => clearTimeout(timer);
    return () => cancel();
  });

  const run = /** @type {(request: Request<T>) => Result<T>} */ (tasks[task]);
  const news = computed(() => {
    if (wanted.value?.isQuick) return /** @type {News<T>} */ ({ result: run(wanted.value.request) });
    return heard.value.about === wanted.value ? heard.value.news : {};
  });
  return {
    result: computed(() => news.value.result),
    progress: computed(() => news.value.progress),
    error: computed(() => news.value.error),
    retry: () => attempt.value++,
    stop() {
      cancel();
      heard.value = { about: wanted.peek(), news: { ...news.peek(), error: { code: "stopped" } } };
    },
  };
}
