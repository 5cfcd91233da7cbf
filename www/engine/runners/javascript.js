// Runs a JavaScript solution in a realm of its own: the page's worker, or a context in Node.

/** @import { Aside, Loaded, Problem, Reply } from "./protocol.js" */
import { BOARD_MS, HOOKED_MS, MOST_PRINTED } from "./protocol.js";
import { createRecorder, FULL } from "./recorder.js";

/**
 * Two bodies for a function of `run$` and `hook$`. Both call `run$.guard` often. Terminating a worker is not enough:
 * Chromium lets it run for two more seconds, and a worker that fills the heap in that time takes the whole page down.
 * @typedef {{ guarded: string, hooked?: string }} JavaScriptCode
 */

/**
 * @typedef {object} Realm
 * @property {any} global
 * @property {object} [names] Globals that it has for real, in place of our stand-ins.
 * @property {(expression: string) => Compiled | Problem} evaluate
 */
/** @typedef {{ value: Function, address: string }} Compiled `address` is the script's name in a stack trace. */

/** Array items that one board may ask for, about 200 MB. A worker cannot ask how much memory it has used. */
const MOST_ITEMS = 25_000_000;
/** Turns of loops and calls together. */
const MOST_TURNS = 50_000_000;
const TURNS_PER_CLOCK = 4;
const TIMED_OUT = Symbol();
const OUT_OF_MEMORY = Symbol();
const FIND_SOLUTION = `typeof solution === "function" ? solution : module.exports.solution ?? module.exports`;

/** What the present board has used and left behind. */
const used = {
  deadline: 0,
  turnsLeft: 0,
  items: 0,
  printed: "",
  /** @type {Function[]} */ timers: [],
  /** @type {Aside | undefined} */ aside: undefined,
};

const guards = {
  guard() {
    used.turnsLeft--;
    if (used.turnsLeft % TURNS_PER_CLOCK === 0 && Date.now() > used.deadline) used.turnsLeft = 0;
    if (used.turnsLeft <= 0) throw TIMED_OUT;
  },
  /** @type {(error: unknown, line: number) => void} */
  passOver(error, line) {
    if (typeof error === "symbol") throw error;
    used.aside ??= { message: show(error), line };
  },
};

/** Counts the arrays that are made whole, since a few turns of a loop could fill the heap with those. @param {any} global */
function guardArrays(global) {
  /** @param {any[]} args A length, or something that has one. */
  function count([first, ...items]) {
    // `Array(1e9, 1e9)` has two items.
    if (typeof items[0] === "number") return;
    used.items += (typeof first === "number" ? first : first?.length) || 0;
    if (used.items > MOST_ITEMS) throw OUT_OF_MEMORY;
  }
  /** @type {ProxyHandler<any>} */
  const counting = {
    apply(target, owner, args) {
      count(args);
      return Reflect.apply(target, owner, args);
    },
    construct(target, args, newTarget) {
      count(args);
      return Reflect.construct(target, args, newTarget);
    },
  };
  global.Array.from = new Proxy(global.Array.from, counting);
  for (const name of Object.getOwnPropertyNames(global)) {
    if (/Array(Buffer)?$/.test(name)) global[name] = new Proxy(global[name], counting);
  }
}

/** @param {any} value */
function show(value) {
  // `instanceof` fails for a value from another realm.
  const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
  try {
    if (kind === "BigInt") return `${value}n`;
    if (kind === "Set" || kind === "Map") return JSON.stringify([...value]);
    if (kind === "Promise") return kind;
    return ["Object", "Array", "String"].includes(kind) ? JSON.stringify(value) : String(value);
  } catch {
    return typeof value;
  }
}

/** @param {unknown[]} values */
function print(...values) {
  if (used.printed.length > MOST_PRINTED) return;
  used.printed += `${values.map((value) => (typeof value === "string" ? value : show(value))).join(" ")}\n`;
}

/** The little of Node that solutions use. A timer goes off once, when `solution` has returned. */
function nodeGlobals() {
  const exports = {};
  const require = (/** @type {string} */ name) => {
    throw new Error(`Cannot find module '${name}'`);
  };
  const setTimeout = (/** @type {Function} */ callback) => used.timers.push(callback);
  const clearTimeout = (/** @type {number} */ timer) => delete used.timers[timer - 1];
  return {
    ...{ module: { exports }, exports, require },
    ...{ setTimeout, setInterval: setTimeout, setImmediate: setTimeout, queueMicrotask: setTimeout },
    ...{ clearTimeout, clearInterval: clearTimeout },
    console: new Proxy({}, { get: () => print }),
    process: { stdout: { write: print }, argv: [], env: {} },
  };
}

/** @type {(thrown: any, address: string) => Reply} */
function failure(thrown, address) {
  if (thrown === TIMED_OUT) return { answer: "timed-out" };
  if (thrown === OUT_OF_MEMORY) return { answer: "out-of-memory" };
  const message = show(thrown);
  const line = Number.parseInt(String(thrown?.stack).split(`${address}:`)[1], 10) || undefined;
  const isLimit = (/** @type {RegExp} */ words) => /^(Range|Internal)Error/.test(message) && words.test(message);
  if (isLimit(/call stack|too much recursion/)) return { answer: "too-deep", message, line, isOurStack: true };
  const isFull = isLimit(/allocation|out of memory|Invalid string length|maximum size/i);
  return { answer: isFull ? "out-of-memory" : "crashed", message, line };
}

/** @type {(realm: Realm, code: JavaScriptCode, mostTurns?: number) => Loaded | Problem} */
export function loadJavaScript({ global, names, evaluate }, { guarded, hooked }, mostTurns = MOST_TURNS) {
  const compile = (/** @type {string} */ body) =>
    evaluate(`function (run$, hook$) { ${body}\n; return ${FIND_SOLUTION} }`);
  const [plain, watched] = [compile(guarded), hooked === undefined ? undefined : compile(hooked)];
  // An unmatched brace is noticed only in the line that was added after the code.
  if ("kind" in plain)
    return { ...plain, line: plain.line && Math.min(plain.line, guarded.trimEnd().split("\n").length) };
  guardArrays(global);
  const builtIn = new Set(Object.keys(global));

  /** @type {(compiled: Compiled, rows: string[], ms: number, recorder?: ReturnType<typeof createRecorder>) => Reply | Problem} */
  function run({ value: load, address }, rows, ms, recorder) {
    // An assignment with no `let` makes a global, which running the code afresh would not undo.
    for (const name of Object.keys(global)) if (!builtIn.has(name)) delete global[name];
    Object.assign(global, nodeGlobals(), names);
    Object.assign(used, {
      deadline: Date.now() + ms,
      turnsLeft: mostTurns,
      items: 0,
      printed: "",
      timers: [],
      aside: undefined,
    });
    try {
      const solution = load(guards, recorder?.hooks);
      if (typeof solution !== "function") return { kind: "no-solution" };
      // Their own test calls are not part of the search.
      recorder?.events.splice(0);
      const value = solution(global.Array.of(...rows));
      for (const timer of used.timers.slice()) timer?.();
      // The code may have caught what the guard threw.
      guards.guard();
      return Number.isInteger(value) ? { answer: value } : { answer: "wrong-type", message: show(value) };
    } catch (thrown) {
      return failure(thrown === FULL ? TIMED_OUT : thrown, address);
    }
  }

  return {
    ask: (rows) => ({
      ...run(plain, rows, BOARD_MS),
      printed: used.printed.slice(0, MOST_PRINTED + 1),
      aside: used.aside,
    }),
    askHooked(rows) {
      if (!watched || "kind" in watched) return undefined;
      const recorder = createRecorder();
      const reply = run(watched, rows, HOOKED_MS, recorder);
      const answer = "answer" in reply && !recorder.isFull() ? reply.answer : undefined;
      return { events: recorder.events.join("\n"), answer };
    },
  };
}
