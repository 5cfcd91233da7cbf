// Runs a JavaScript solution in Node, as the page's worker would. Nothing here limits the heap.

/** @import { Solution } from "../examine.js" */
/** @import { Problem } from "./protocol.js" */
import vm from "node:vm";
import { instrument } from "./instrument.js";
import { loadJavaScript } from "./javascript.js";

const ADDRESS = "solution.js";

/** @type {(source: string, mostTurns?: number, names?: object) => Required<Solution> | Problem} */
export function loadInNode(source, mostTurns, names) {
  const code = instrument(source);
  if ("kind" in code) return code;
  const context = vm.createContext({ structuredClone, performance });
  /** @param {string} expression */
  function evaluate(expression) {
    try {
      return { value: vm.runInContext(`(${expression})`, context, ADDRESS), address: ADDRESS };
    } catch (error) {
      return /** @type {Problem} */ ({ kind: "syntax", message: String(error) });
    }
  }
  const loaded = loadJavaScript({ global: vm.runInContext("globalThis", context), names, evaluate }, code, mostTurns);
  if ("kind" in loaded) return loaded;
  return { ask: async (rows) => loaded.ask(rows), askHooked: async (rows) => loaded.askHooked(rows) };
}
