// Runs one task at a time, on the module that the page compiled.

/** @import { Task } from "./tasks.js" */
import { initSync } from "#core";
import { detailsOf } from "./details.js";
import { slicesOf } from "./tasks.js";

/** Call it once, in a worker. */
export function serveTasks() {
  // A message to oneself returns to the event loop without a timer's delay.
  const turns = new MessageChannel();

  /** @param {Generator<unknown, unknown>} slices */
  function runSlice(slices) {
    try {
      const { value, done } = slices.next();
      if (done) return postMessage({ result: value });
      if (value !== undefined) postMessage({ progress: value });
      turns.port1.onmessage = () => runSlice(slices);
      turns.port2.postMessage(undefined);
    } catch (error) {
      postMessage({ error: detailsOf(error) });
    }
  }

  /** @param {MessageEvent<{ module: WebAssembly.Module, task: Task, request: unknown }>} event */
  self.onmessage = ({ data: { module, task, request } }) => {
    initSync({ module });
    runSlice(slicesOf(task, request));
  };
}
