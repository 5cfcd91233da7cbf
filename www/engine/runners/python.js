// Runs harness.py in Pyodide, inside the worker.

/** @import { Loaded, Reply } from "./protocol.js" */
/** @import { PythonFiles } from "./python-files.js" */
import { BOARD_MS, HOOKED_MS } from "./protocol.js";

/** What phones are known to allow. Past it Python raises `MemoryError`. */
const MOST_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 65_536;
const SIGINT = 2;
/** Between interruptions, for the harness to finish in, or the code to be stopped again if it caught one. */
const GRACE_MS = 200;
const CALL = `import harness, json
lambda name, source, rows: json.dumps(getattr(harness, name)(source, rows.split()))`;

function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {any} */ pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MOST_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** What escapes the harness has broken Python. Recursion through C, as by `lru_cache`, uses the browser's stack. @type {(error: unknown) => Reply} */
function fatal(error) {
  const isTooDeep = /call stack|too much recursion/.test(String(error));
  return isTooDeep ? { answer: "too-deep", isOurStack: true, isSpent: true } : { answer: "crashed", isSpent: true };
}

/** @type {(files: PythonFiles) => Promise<(source: string) => Loaded>} */
export async function startPython({ folder, blobs }) {
  limitMemory();
  self.fetch = async (address) => new Response(blobs[String(address).slice(folder.length)]);
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(/* @vite-ignore */ `${folder}pyodide.mjs`);
  const python = await loadPyodide({ indexURL: folder, jsglobals: {} });
  const modules = JSON.parse(await blobs["harness.json"].text());
  for (const [name, text] of Object.entries(modules)) python.FS.writeFile(name, text);
  const callHarness = python.runPython(CALL);

  // Pyodide polls this for a signal. A shared buffer would need headers that static hosts do not send.
  let deadline = Infinity;
  const signals = {
    get 0() {
      if (Date.now() < deadline) return 0;
      deadline = Date.now() + GRACE_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
  python.setInterruptBuffer(/** @type {any} */ (signals));

  /** @type {(name: string, ms: number, source: string, rows: string[]) => any} */
  function call(name, ms, source, rows) {
    deadline = Date.now() + ms;
    try {
      const reply = JSON.parse(callHarness(name, source, rows.join(" "))) ?? undefined;
      // A wasm memory never shrinks.
      return reply?.answer === "out-of-memory" ? { ...reply, isSpent: true } : reply;
    } catch (error) {
      return { events: "", ...fatal(error) };
    }
  }
  return (source) => ({
    ask: (rows) => call("ask", BOARD_MS, source, rows),
    askHooked: (rows) => call("record", HOOKED_MS, source, rows),
  });
}
