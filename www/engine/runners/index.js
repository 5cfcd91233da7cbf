// Runs a solution in JavaScript or Python in a worker of the page's.

/** @import { Engine } from "../engine.js" */
/** @import { Solution } from "../examine.js" */
/** @import { JavaScriptCode } from "./javascript.js" */
/** @import { Problem } from "./protocol.js" */
/** @import { PythonFiles } from "./python-files.js" */
/** @import { Load } from "./worker.js" */
import { loadBeside } from "../beside.js";
import { withLoopGuards } from "./loop-guards.js";
import { fetchPython } from "./python-files.js";
import { Sandbox } from "./sandbox.js";
import { withoutExports } from "./source.js";

/** @typedef {{ stage: "fetching" | "starting" | "asking", share?: number }} RunProgress */
/** @typedef {{ source: string, isPython: boolean, signal: AbortSignal, onProgress: (progress: RunProgress) => void }} Run */

/** A page that lies alone has no parser. It can still stop loops, but not record. @type {(source: string) => Promise<JavaScriptCode | Problem>} */
const prepareJavaScript = (source) =>
  loadBeside("instrument").then(
    (/** @type {typeof import("./instrument.js")} */ { instrument }) => instrument(source),
    () => ({ guarded: withLoopGuards(withoutExports(source), "run$.guard") }),
  );

/** @param {Engine} engine */
export function createRunner({ startRunnerWorker }) {
  /** @type {Sandbox | undefined} Python takes seconds to start, so its worker is kept between solutions. */
  let python;
  /** @type {PythonFiles | undefined} */
  let pythonFiles;

  /** @type {(run: Run) => Promise<Load | Problem>} */
  async function prepare({ source, isPython, signal, onProgress }) {
    if (!isPython) {
      const code = await prepareJavaScript(source);
      return "kind" in code ? code : { code };
    }
    const files = pythonFiles ?? (await fetchPython((share) => onProgress({ stage: "fetching", share }), signal));
    if ("kind" in files) return files;
    pythonFiles = files;
    return { source, files };
  }

  /** @type {(run: Run) => Promise<Sandbox | Problem>} */
  async function open(run) {
    const load = await prepare(run);
    if (run.isPython) await python?.lastRequest;
    run.signal.throwIfAborted();
    if ("kind" in load) return load;
    if (run.isPython && (!python || python.isClosed)) {
      run.onProgress({ stage: "starting" });
      python = new Sandbox(startRunnerWorker());
    }
    const sandbox = run.isPython && python ? python : new Sandbox(startRunnerWorker());
    run.signal.addEventListener("abort", () => sandbox === python || sandbox.close());
    const problem = await sandbox.load(load, run.signal);
    if (problem) sandbox.close();
    // What was fetched may be what is wrong.
    if (problem?.kind === "download") pythonFiles = undefined;
    return problem ?? sandbox;
  }

  /**
   * It can be asked until the signal aborts, one board at a time. A worker that breaks is replaced.
   * @type {(run: Run) => Required<Solution>}
   */
  function load(run) {
    /** @type {Sandbox | Problem | undefined} */
    let opened;
    async function ready() {
      if (!opened || (opened instanceof Sandbox && opened.isClosed)) opened = await open(run);
      return opened;
    }
    return {
      async ask(rows) {
        const sandbox = await ready();
        return "kind" in sandbox ? sandbox : sandbox.ask(rows, run.signal);
      },
      async askHooked(rows) {
        const sandbox = await ready();
        return "kind" in sandbox ? undefined : sandbox.askHooked(rows, run.signal);
      },
    };
  }

  return { load };
}
