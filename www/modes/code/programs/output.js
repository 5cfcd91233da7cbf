// Reads what a program or its compiler printed, apart from the report.

import { RECORDER, YOUR_CODE } from "./cpp.js";
import { withOwnNames } from "./entry.js";

/** `file:line:column: error: …` from most compilers, and `file(line,column): error …` from C#'s. */
const COMPILE_ERROR = /^(?:e: )?([^\n]{1,300}?)[:(](\d+)(?:[:,]\d+)?\)?: (?:fatal )?(?:error|오류):? (.+)/m;
/** The files in which a line's number is also that of the learner's line. */
const OWN_FILE = new RegExp(
  `(^|[\\s/\\\\])(${YOUR_CODE}|Solution\\.java|solution\\d*\\.(kt|cs|swift)|main\\.swift)$`,
  "i",
);
const NOTE = /(?<!["`])Your code: (.+)/g;

/** Whether `text` has at least the start of a report, or a compiler's error about a program. @param {string} text */
export function isProgramOutput(text) {
  if (/RICOCHET\d+\.\d+\./.test(text.replace(/[\s>]/g, ""))) return true;
  const file = COMPILE_ERROR.exec(text)?.[1] ?? "";
  // Code may quote such an error in a comment.
  return !/^\s*(\/\/|\/?\*|#)/.test(file) && (OWN_FILE.test(file) || file === RECORDER);
}

/**
 * The first error in a compiler's output. It `isInHooks` if only the copy with hooks has it.
 * @type {(output: string, source: string) => { message: string, line?: number, isInHooks: boolean } | undefined}
 */
export function readCompileError(output, source) {
  const [, file, line, words] = COMPILE_ERROR.exec(output) ?? [];
  if (!file) return undefined;
  // An unmatched brace is noticed only in the lines after the learner's.
  const isOwn = OWN_FILE.test(file) && Number(line) <= source.split(/\r\n?|\n/).length;
  // javac names a missing symbol three lines further down.
  const symbol = words.startsWith("cannot find symbol") && /^ *symbol: +(.+)/m.exec(output)?.[1];
  const message = withOwnNames(words.trim().replace(/ \[[^\]]+proj\]$/, "") + (symbol ? `: ${symbol}` : ""));
  const isInHooks = output.includes(`${RECORDER}:`) && !output.includes(`${YOUR_CODE}:`);
  return { message, line: isOwn ? Number(line) : undefined, isInHooks };
}

/** A program's words for a crash, or for a value of the wrong type. @type {(words: string) => { message?: string, line?: number }} */
export function readError(words) {
  const [, message, line] = /^(?:Returned )?(.*?)(?:, line (\d+))?$/s.exec(words.trim()) ?? [];
  return { message: withOwnNames(message) || undefined, line: line ? Number(line) : undefined };
}

/** The error that a program printed above its report. @param {string} output */
export const noteIn = (output) => readError([...output.matchAll(NOTE)].at(-1)?.[1] ?? "");
