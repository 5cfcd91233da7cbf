// Builds a learner's code in a temporary folder, and lets it be asked about boards.

/** @import { Solution } from "../../www/engine/examine.js" */
/** @import { HookedRun, Problem, Reply } from "../../www/engine/runners/protocol.js" */
/** @import { CodeLanguage } from "../../www/modes/code/languages.js" */
/** @import { Toolchain } from "./toolchains.js" */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import * as core from "#core";
import { tidy } from "../../www/engine/runners/source.js";
import * as hooks from "../../www/modes/code/programs/hooks/index.js";
import { writeProgram } from "../../www/modes/code/programs/index.js";
import { readCompileError, readError } from "../../www/modes/code/programs/output.js";
import { text } from "../command.js";
import { compile, createServer, stopAll } from "./child.js";

/** @typedef {{ language: CodeLanguage, source: string, toolchain: Toolchain, home: string }} Job `home` is the folder of the learner's file. */

/** A recording need not fit in a report here. */
const MOST_EVENT_TEXT = 250_000;

/**
 * Once `use` has ended, the folder is gone and the code has been stopped.
 * @type {<T>(job: Job, use: (solution: Solution) => Promise<T>) => Promise<T | { problem: Problem }>}
 */
export async function withSolution(job, use) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ricochet-"));
  const cleanUp = () => {
    stopAll();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.once("exit", cleanUp);
  try {
    const problem = await build(job, folder);
    return problem ? { problem } : await use(connect(job, folder));
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}

/** @type {(job: Job, folder: string) => Promise<Problem | undefined>} */
async function build({ language, source, toolchain, home }, folder) {
  /** @param {string} program */
  const write = (program) => {
    for (const [name, content] of Object.entries(toolchain.files(program))) {
      fs.writeFileSync(path.join(folder, name), content);
    }
  };
  if (!toolchain.build) return void write(tidy(source));

  // An error in the copy with hooks costs only the recording.
  for (const withHooks of [hooks, undefined]) {
    const parts = { questions: core.codeQuestions(), hooks: withHooks, limits: { MOST_EVENT_TEXT } };
    const program = writeProgram(language, source, parts);
    if (typeof program !== "string") return program;
    write(program);
    const output = await compile(toolchain.build(home), { folder, env: toolchain.env });
    if (output === undefined) return undefined;
    const error = readCompileError(output, source) ?? { message: output.trim().split("\n")[0], isInHooks: false };
    if (!error.isInHooks) return { kind: "compile", message: error.message, line: error.line };
  }
}

/** @type {(job: Job, folder: string) => Solution} */
function connect({ toolchain, home }, folder) {
  const server = createServer(toolchain.run(home), { folder, env: toolchain.env });

  /** @type {(rows: string[], isHooked: boolean) => Promise<any>} */
  async function ask(rows, isHooked) {
    const response = await server.ask(`${rows.join("")} ${rows[0].length} ${Number(isHooked)}`);
    if (!("reply" in response)) return isHooked ? undefined : withoutReply(response);
    const reply = toolchain.build ? readReply(response.reply) : (JSON.parse(response.reply) ?? undefined);
    // Code that ran out of time or memory may still be running.
    if (reply?.isSpent || ["timed-out", "out-of-memory"].includes(reply?.answer)) server.close();
    return reply;
  }
  return { ask: (rows) => ask(rows, false), askHooked: (rows) => ask(rows, true) };
}

/** A run as a report writes it, and then its error. @type {(line: string) => (HookedRun & Omit<Reply, "answer">) | undefined} */
function readReply(line) {
  const [written, ...error] = line.split(" ");
  const run = core.readHookedRun(written);
  return run && { ...run, ...readError(error.join(" ")) };
}

/** What it means that the process ended, or did not answer. @type {(response: { isSilent: true } | { lastWords: string }) => Reply} */
function withoutReply(response) {
  if ("isSilent" in response) return { answer: "timed-out" };
  if (/heap out of memory|OutOfMemory|could not allocate/i.test(response.lastWords)) return { answer: "out-of-memory" };
  if (/stack ?overflow/i.test(response.lastWords)) return { answer: "too-deep" };
  return { answer: "crashed", message: response.lastWords.trim().split("\n")[0] || text.exited };
}
