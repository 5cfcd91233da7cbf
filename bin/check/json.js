// A result as `check --json` prints it. Its fields are those of the package's `check`, where that has them.

/** @import { Result } from "./file.js" */
import { stepAsJson } from "../../www/engine/examine.js";
import { verdictOn } from "../../www/modes/code/verdict.js";
import { words } from "../command.js";

/** @param {Result} result */
export function statusOf({ verdict }) {
  if (!verdict) return "not-run";
  const { failure, isCutShort } = verdict;
  if (!failure) return isCutShort ? "timeout" : "passed";
  if (failure.isOnlySlow) return "passed";
  const { got } = failure.trial;
  if (typeof got === "number" || got === "wrong-type") return "wrong";
  return got === "timed-out" ? "timeout" : "crashed";
}

/** @param {Result} result */
export function asJson(result) {
  const { file, language = null, problem, verdict, reply, recording } = result;
  const [status, failure] = [statusOf(result), verdict?.failure];
  const said = verdictOn(words, result);
  if (!failure) {
    const isCompilers = problem?.kind === "compile" || problem?.kind === "syntax";
    const message = status === "passed" ? undefined : isCompilers ? problem.message : said.sentence;
    return { file, language, status, message, line: problem?.line };
  }

  const { rows, mistake, trial } = failure;
  const message = reply?.message ?? said.figure;
  const board = { rows, expected: trial.expected, got: typeof trial.got === "number" ? trial.got : message, mistake };
  if (failure.isOnlySlow) return { file, language, status, slow: board };
  return {
    file,
    language,
    status,
    ...board,
    inconsistent: failure.isInconsistent || undefined,
    ...(status === "crashed" && { message, line: reply?.line || undefined }),
    step: stepAsJson(recording),
  };
}
