// Examines one learner's file, as the page would.

/** @import { Outcome } from "../../www/modes/code/checker.js" */
/** @import { CodeLanguage } from "../../www/modes/code/languages.js" */
import path from "node:path";
import * as core from "#core";
import { examine } from "../../www/engine/examine.js";
import { recognise } from "../../www/modes/code/languages.js";
import * as ERRORS from "../../www/text/errors.js";
import { text, words } from "../command.js";
import { findTool } from "./child.js";
import { withSolution } from "./solution.js";
import { TOOLCHAINS } from "./toolchains.js";

/** @typedef {Outcome & { file: string, language?: string, source: string, lacks?: string }} Result `lacks` says what to install. */

/** By the clock, for code that is slow on every board. */
const MOST_MS = 120_000;

/** @type {Record<string, RegExp>} */
const EXTENSIONS = {
  python: /\.py$/i,
  javascript: /\.[cm]?js$/i,
  java: /\.java$/i,
  cpp: /\.(cpp|cc|cxx|c\+\+)$/i,
  kotlin: /\.kts?$/i,
  swift: /\.swift$/i,
  csharp: /\.cs$/i,
  c: /\.c$/,
  typescript: /\.[cm]?ts$/i,
};
/** @type {Record<string, string>} */
const UNSUPPORTED = { c: "C", typescript: "TypeScript" };

/** @type {(file: string, source: string, onProgress: (stage: string) => void) => Promise<Result>} */
export async function checkFile(file, source, onProgress) {
  const named = Object.keys(EXTENSIONS).find((name) => EXTENSIONS[name].test(file)) ?? recognise(source);
  const about = { file, language: named, source };
  // Some editors on Windows save as UTF-16, which has a zero in every other byte.
  if (source.includes("\0"))
    return { ...about, problem: { kind: "compile", message: words(ERRORS)().errors["wrong-encoding"] } };
  if (!named) return { ...about, problem: { kind: "no-solution" } };
  if (named in UNSUPPORTED) return { ...about, problem: { kind: "unsupported", message: UNSUPPORTED[named] } };
  const language = /** @type {CodeLanguage} */ (named);
  const toolchain = TOOLCHAINS[language].find(({ tools }) => tools.every(findTool));
  if (!toolchain) {
    const lacks = text.install[language];
    return { ...about, lacks, problem: { kind: "compile", message: lacks } };
  }

  onProgress(text.compiling);
  const job = { language, source, toolchain, home: path.dirname(path.resolve(file)) };
  const options = {
    mostMs: MOST_MS,
    onProgress: (/** @type {number} */ share) => onProgress(`${Math.floor(100 * share)}%`),
  };
  return { ...about, ...(await withSolution(job, (solution) => examine(core, solution, options))) };
}
