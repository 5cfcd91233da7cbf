// Right solutions in many styles, their one-token mutants, and ways to run them outside the page.

import { spawn } from "node:child_process";
import fs from "node:fs";
import readline from "node:readline";
import { fileURLToPath } from "node:url";

/** Each style's name and source. */
export function styles(language) {
  const [, ...parts] = fs
    .readFileSync(new URL(`styles/${language}.txt`, import.meta.url), "utf8")
    .split(/^=== (.*)\n/m);
  return parts.flatMap((name, at) => (at % 2 === 0 ? [{ name, source: parts[at + 1] }] : []));
}

const SWAPS = {
  ...{ "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==", "===": "!==", "!==": "===" },
  ...{
    "+": "-",
    "-": "+",
    "+=": "-=",
    "-=": "+=",
    0: "1",
    1: "0",
    4: "3",
    "&&": "||",
    "||": "&&",
    and: "or",
    or: "and",
  },
  ...{ continue: "break", break: "continue", shift: "pop", popleft: "pop", unshift: "push", appendleft: "append" },
  ...{ true: "false", false: "true", '"D"': '"G"', '"G"': '"D"', not: "" },
  ...{ r: "c", c: "r", x: "y", y: "x", nx: "ny", ny: "nx", dr: "dc", dc: "dr", dx: "dy", dy: "dx", n: "m", m: "n" },
};

/** Every copy of `source` with one token swapped for its like. */
export function mutants(source) {
  const tokens = [...source.matchAll(/"[^"\n]*"|\w+|=>|->|[<>!=+-]=+|&&|\|\||\+\+|--|>>|\S/g)];
  return tokens
    .filter(([token]) => Object.hasOwn(SWAPS, token))
    .map(({ 0: token, index }) => source.slice(0, index) + SWAPS[token] + source.slice(index + token.length));
}

/** The page's harness, with a limit on the lines that a run may take, so that the tests need no clock. */
const SERVER = `
import harness, json, sys
def trace(frame, event, _):
    global lines_left
    lines_left -= 1
    if lines_left < 0: raise KeyboardInterrupt
    return trace
for request in sys.stdin:
    name, source, rows, lines_left = json.loads(request)
    sys.settrace(lambda frame, *_: trace if frame.f_code.co_filename == harness.FILE else None)
    print(json.dumps(getattr(harness, name)(source, rows)), flush=True)
`;

/** `load(source)` gives a solution for `examine`. */
export function startPython(mostLines) {
  const cwd = fileURLToPath(new URL("../../www/engine/runners/", import.meta.url));
  const python = spawn("python3", ["-B", "-c", SERVER], { cwd, stdio: ["pipe", "pipe", "inherit"] });
  const replies = readline.createInterface(python.stdout)[Symbol.asyncIterator]();
  async function call(name, source, rows) {
    python.stdin.write(`${JSON.stringify([name, source, rows, mostLines])}\n`);
    return JSON.parse((await replies.next()).value) ?? undefined;
  }
  return {
    load: (source) => ({ ask: (rows) => call("ask", source, rows), askHooked: (rows) => call("record", source, rows) }),
    close: () => python.stdin.end(),
  };
}
