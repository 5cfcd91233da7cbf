// The processes that compile and run a learner's code. None outlives the command.

/** @import { ChildProcess } from "node:child_process" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";

const IS_WINDOWS = process.platform === "win32";
/** By the clock. Kotlin's compiler takes a minute on a slow machine. */
const BUILD_MS = 180_000;
/** By the clock, for code that waits and so uses no processor time. */
const WAIT_MS = 15_000;
const MOST_KEPT_OUTPUT = 20_000;
/** Starts a line that is a reply, and not a print of the learner's. */
const REPLY = "RICOCHET ";

/** @typedef {{ folder: string, env?: Record<string, string> }} Place */

/** @type {Set<ChildProcess>} */
const running = new Set();

export function stopAll() {
  for (const child of running) stop(child);
}

/** Stops the processes that it started too. @param {ChildProcess} child */
function stop(child) {
  if (!running.delete(child) || !child.pid) return;
  try {
    process.kill(IS_WINDOWS ? child.pid : -child.pid, "SIGKILL");
  } catch {
    // They have all ended.
  }
}

/** Where a program is on PATH. @param {string} name */
export function findTool(name) {
  const names = IS_WINDOWS ? [`${name}.exe`, `${name}.bat`] : [name];
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(path.isAbsolute);
  return folders.flatMap((folder) => names.map((file) => path.join(folder, file))).find(fs.existsSync);
}

/** @type {(command: string[], place: Place) => import("node:child_process").ChildProcessWithoutNullStreams} */
function start([program, ...args], { folder, env }) {
  // Only a shell runs a batch file, such as Kotlin's launcher.
  const shell = IS_WINDOWS && findTool(program)?.endsWith(".bat");
  const options = { cwd: folder, env: { ...process.env, TMPDIR: folder, ...env }, detached: !IS_WINDOWS, shell };
  const child = spawn(program, args, options);
  running.add(child.on("exit", () => stop(child)));
  // Writing to a process that has ended is noticed through its end.
  child.stdin.on("error", () => {});
  return child;
}

/** Gives what `child` has printed so far on these streams, or the start of it. @param {import("node:stream").Readable[]} streams */
function keep(...streams) {
  let kept = "";
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk) => {
      if (kept.length < MOST_KEPT_OUTPUT) kept += chunk;
    });
  }
  return () => kept;
}

/** Runs a compiler. Gives its output if it fails. @type {(command: string[], place: Place) => Promise<string | undefined>} */
export async function compile(command, place) {
  const child = start(command, place);
  const output = keep(child.stdout, child.stderr);
  const timer = setTimeout(() => stop(child), BUILD_MS);
  child.stdin.end();
  const [status] = await once(child, "close").catch((error) => [error.message]);
  clearTimeout(timer);
  return status === 0 ? undefined : output() || `${command[0]}: ${status ?? `no end after ${BUILD_MS / 1000} s`}`;
}

/**
 * A process that answers each line of its input with one reply. It starts when it is first asked, and
 * again after it has ended.
 * @param {string[]} command
 * @param {Place} place
 */
export function createServer(command, place) {
  /** @typedef {{ reply: string } | { isSilent: true } | { lastWords: string }} Response */
  /** @type {ReturnType<typeof start> | undefined} */
  let child;
  /** @type {(response: Response) => void} */
  let respond = () => {};

  function open() {
    const started = start(command, place);
    const errors = keep(started.stderr);
    /** @param {Response} response */
    const tell = (response) => started === child && respond(response);
    createInterface({ input: started.stdout }).on("line", (line) => {
      if (line.startsWith(REPLY)) tell({ reply: line.slice(REPLY.length) });
    });
    started.on("error", (error) => tell({ lastWords: error.message }));
    started.on("close", () => {
      tell({ lastWords: errors() });
      if (started === child) child = undefined;
    });
    return started;
  }

  function close() {
    if (child) stop(child);
    child = undefined;
  }

  /** @type {(request: string) => Promise<Response>} */
  async function ask(request) {
    child ??= open();
    child.stdin.write(`${request}\n`);
    const timer = setTimeout(() => respond({ isSilent: true }), WAIT_MS);
    /** @type {Response} */
    const response = await new Promise((resolve) => {
      respond = resolve;
    });
    clearTimeout(timer);
    if (!("reply" in response)) close();
    return response;
  }

  return { ask, close };
}
