// Runs one task at a time, on the module that the page compiled.

/** @import { Task } from "./tasks.js" */
import { initSync } from "#core";
import { tasks } from "./tasks.js";

/** @param {MessageEvent<{ module: WebAssembly.Module, task: Task, request: never }>} event */
self.onmessage = ({ data: { module, task, request } }) => {
  initSync({ module });
  try {
    postMessage({ result: tasks[task](request, (/** @type {unknown} */ progress) => postMessage({ progress })) });
  } catch (error) {
    // Anything without a code is a crash, which the page hears of as this worker's error.
    if (!(error instanceof Error && "code" in error)) throw error;
    // Cloning an Error would drop its code.
    postMessage({ error: { ...error, message: error.message } });
  }
};
