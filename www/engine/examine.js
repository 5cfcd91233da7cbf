// Examines a solution, wherever it runs: in the page's worker, or in a process of the command's.

/** @import { CodeAnswer, CodeVerdict, RecordedSearch } from "#core" */
/** @import { Aside, HookedRun, Problem, Reply } from "./runners/protocol.js" */

/** @typedef {typeof import("#core")} Core */
/** @typedef {(rows: string[]) => Promise<HookedRun | undefined>} AskHooked Gives nothing if the copy with hooks cannot run. */
/** @typedef {{ ask: (rows: string[]) => Promise<Reply | Problem>, askHooked?: AskHooked }} Solution */
/** @typedef {RecordedSearch & { got: CodeAnswer, isCut: boolean }} CodeRecording `isCut` if the run went on after the last step. */

/**
 * @typedef {object} Finding
 * @property {CodeVerdict} verdict
 * @property {Omit<Reply, "answer">} [reply] For the board that the verdict shows.
 * @property {CodeRecording} [recording] The solution's own search on that board.
 * @property {Aside} [aside]
 * @property {boolean} [outgrewStack] Whether it was right, but on a harsh board went deeper than the stack here allows.
 */

/** Code that is slow on every board gets a verdict on those that there was time for. */
const MOST_MS = 20_000;
/** Filling a stack or an array to its limit is slow, as is starting a broken Python again, and code that does so may do it on every board. */
const MOST_FAILING_MS = 3000;
/** Hooks take time, memory and stack, so these may be their doing. @type {unknown[]} */
const RAN_OUT = ["timed-out", "out-of-memory", "too-deep"];

/**
 * Asks every question, shrinks a failing board, and records the search on it.
 * @param {Core} core
 * @param {Solution} solution
 * @param {{ onProgress?: (share: number) => void, mostMs?: number }} [options]
 * @returns {Promise<Finding | { problem: Problem }>}
 */
export async function examine(core, { ask, askHooked }, { onProgress, mostMs = MOST_MS } = {}) {
  const check = new core.CodeCheck();
  /** @type {Reply[]} */
  const replies = [];
  let [spentMs, failingMs] = [0, 0];
  try {
    for (
      let rows = check.question();
      rows && spentMs < mostMs && failingMs < MOST_FAILING_MS;
      rows = check.question()
    ) {
      onProgress?.(check.progress());
      const started = performance.now();
      const reply = await ask(rows);
      if ("kind" in reply) return { problem: reply };
      // The first answer also waits for the language to be fetched and started, which is not the code's time.
      const ms = replies.length > 0 ? performance.now() - started : 0;
      spentMs += ms;
      replies.push(reply);
      // Right recursion goes deep on a harsh board. To run out of a stack that is not the judge's is no fault.
      const answer = reply.isOurStack && check.isHarsh() ? "out-of-memory" : reply.answer;
      if (answer === "too-deep" || answer === "crashed") failingMs += reply.isSpent ? Infinity : ms;
      check.answer(answer);
    }
    const verdict = check.verdict();
    const [reply, aside] = [verdict.failure && replies[verdict.failure.place], replies[0]?.aside];
    if (reply?.isOurStack && verdict.failure?.isOnlySlow) {
      return { verdict: { ...verdict, failure: undefined }, aside, outgrewStack: true };
    }
    const finding = { verdict, reply, aside };
    return askHooked ? await withRecording(core, finding, askHooked) : finding;
  } finally {
    check.free();
  }
}

/**
 * Adds the search on the failing board, and takes away a mistake's name if that search contradicts it.
 * @type {(core: Core, finding: Finding, askHooked: AskHooked) => Promise<Finding>}
 */
export async function withRecording(core, finding, askHooked) {
  const { failure } = finding.verdict;
  // An answer that depends on earlier calls cannot be had again by one run.
  if (!failure || failure.isInconsistent) return finding;
  const recording = await record(core, failure.rows, failure.trial.got, askHooked);
  const mistake = recording?.search.rulesOut.some((other) => other === failure.mistake) ? undefined : failure.mistake;
  return { ...finding, recording, verdict: { ...finding.verdict, failure: { ...failure, mistake } } };
}

/**
 * The search on any board, where the code without hooks answered `got`.
 * @type {(core: Core, rows: string[], got: CodeAnswer, askHooked: AskHooked) => Promise<CodeRecording | undefined>}
 */
export async function record(core, rows, got, askHooked) {
  const probe = await askHooked(core.codeProbe());
  const run = probe?.events ? await askHooked(rows) : undefined;
  if (!probe || !run) return undefined;
  const isCut = run.answer === undefined || (run.answer !== got && RAN_OUT.includes(run.answer));
  if (!isCut && run.answer !== got) return undefined;
  const recorded = core.readCodeSearch(rows, got, probe.events, run.events, !isCut);
  return recorded && { ...recorded, got, isCut };
}

/** The first wrong step as the command prints it. Cells are `[row, column]`. @param {CodeRecording} [recording] */
export function stepAsJson(recording) {
  const wrong = recording?.search.wrong;
  return wrong && { kind: wrong.kind, line: wrong.line, cell: wrong.cell, from: wrong.from };
}
