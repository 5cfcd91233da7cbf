import { createEngine } from "./engine.js";
import { compileCore } from "./load.js";
import RunnerWorker from "./runners/worker.js?worker&inline";

/** The engine, from the module and the workers that the page carries inside itself. */
export async function loadEngine() {
  // scripts/build/page.js puts this element in the head.
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById("core"));
  /** @type {string | undefined} */
  let address;
  const workerAddress = () => {
    address ??= addressOfOwnScript();
    return address;
  };
  return createEngine(await compileCore(content.textContent), {
    startTaskWorker: () => new Worker(workerAddress()),
    startRunnerWorker: () => new RunnerWorker(),
  });
}

/**
 * A task worker runs the page's own script, so that the page carries the bindings and the tasks only once.
 * It is a classic worker, since a page that is opened from a file cannot start a module in one.
 */
function addressOfOwnScript() {
  const { text } = /** @type {HTMLScriptElement} */ (document.querySelector("#core ~ script[type=module]:not([src])"));
  return URL.createObjectURL(new Blob(['"use strict";', text], { type: "text/javascript" }));
}
