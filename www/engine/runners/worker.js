// Runs a learner's code, away from the page.

/** @import { Compiled, JavaScriptCode } from "./javascript.js" */
/** @import { Loaded, Problem } from "./protocol.js" */
/** @import { PythonFiles } from "./python-files.js" */
import { loadJavaScript } from "./javascript.js";
import { startPython } from "./python.js";

/** @typedef {{ code: JavaScriptCode } | { source: string, files: PythonFiles }} Load Sent first. Python's worker takes one for each solution. */
/** @typedef {Load | { rows: string[], isHooked: boolean }} Request */

/**
 * The page's security policy already bars other origins, and a worker has no `localStorage`.
 * These are the ways left to the page's own origin, and to a new worker that would have them again.
 */
const WAYS_OUT =
  /^(fetch|XMLHttpRequest|EventSource|WebSocket.*|WebTransport|indexedDB|caches|cookieStore|navigator|BroadcastChannel|(Shared)?Worker|importScripts|postMessage|close|webkit.*)$/;

/** A worker's names that a variable might have and Node lacks. An undeclared `location` could not be assigned to. */
const NOT_IN_NODE = /^(?!globalThis$|undefined$|eval$|is[FN]|parse[FI]|..codeURI|structuredClone$|performance$)[a-z]/;

const worker = globalThis;
const send = worker.postMessage.bind(worker);
const importScript = Reflect.get(worker, "importScripts").bind(worker);
const report = worker.reportError.bind(worker);
/** The line of the last uncaught error. @type {number | undefined} */
let errorLine;
/** @type {((source: string) => Loaded) | undefined} */
let loadPython;
/** @type {Loaded} */
let solution;

/** @param {RegExp} names */
function removeGlobals(names) {
  for (let owner = worker; owner !== Object.prototype; owner = Object.getPrototypeOf(owner)) {
    for (const name of Object.getOwnPropertyNames(owner)) if (names.test(name)) Reflect.deleteProperty(owner, name);
  }
}

/** With no `eval` allowed, this takes a script. @type {(expression: string) => Compiled | Problem} */
function evaluate(expression) {
  const address = URL.createObjectURL(new Blob([`globalThis.Compiled = ${expression}`], { type: "text/javascript" }));
  try {
    importScript(address);
    return { value: Reflect.get(worker, "Compiled"), address };
  } catch (error) {
    // Chromium gives a syntax error's line only to the listeners for uncaught errors.
    report(error);
    const line = Reflect.get(Object(error), "lineNumber") ?? errorLine;
    return { kind: "syntax", message: String(error).replace(/Failed to execute .*?': /, ""), line };
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** @type {(request: Load) => Promise<Problem | undefined>} */
async function load(request) {
  if ("code" in request) {
    for (const names of [WAYS_OUT, NOT_IN_NODE]) removeGlobals(names);
    const loaded = loadJavaScript({ global: worker, evaluate }, request.code);
    if ("kind" in loaded) return loaded;
    solution = loaded;
    return undefined;
  }
  try {
    // Pyodide refuses a worker that has this.
    removeGlobals(/^importScripts$/);
    loadPython ??= await startPython(request.files);
  } catch (error) {
    return { kind: "download", message: String(error) };
  }
  removeGlobals(WAYS_OUT);
  solution = loadPython(request.source);
  return undefined;
}

worker.addEventListener("error", (event) => {
  errorLine = event.lineno;
  // Until there is a solution, the error is the one that `evaluate` reported.
  if (!solution) event.preventDefault();
});
worker.addEventListener("message", (/** @type {MessageEvent<Request>} */ { data }) => {
  if ("rows" in data) send(data.isHooked ? solution.askHooked(data.rows) : solution.ask(data.rows));
  else load(data).then(send);
});
