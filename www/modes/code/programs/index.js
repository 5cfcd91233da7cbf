// Builds a program around a learner's code, for the judge's editor or their own machine.
//
// Each asks the fixed questions by the rules of src/check/examination.rs, maps the smallest wrong
// board, and prints the report that src/check/report.rs reads.

/** @import { CodeQuestions } from "#core" */
/** @import { Problem } from "../../../engine/runners/protocol.js" */
/** @import { CodeLanguage } from "../languages.js" */
/** @import { Hooks } from "./languages.js" */
/** @import { Limits } from "./limits.js" */
import { tidy } from "../../../engine/runners/source.js";
import { PROGRAMS } from "./languages.js";
import { LIMITS } from "./limits.js";

/** The first of the 32 characters that boards are written in. No language escapes any of them. */
const FIRST_CHARACTER = "]";
/** Longer code is checked but not recorded, since finding the places for its hooks would take seconds. */
const MOST_HOOKED_LENGTH = 50_000;

/**
 * The program, or why there is none.
 * @param {CodeLanguage} language
 * @param {string} source
 * @param {{ questions: CodeQuestions, hooks?: Hooks, limits?: Partial<Limits> }} parts
 * @returns {string | Problem}
 */
export function writeProgram(language, source, { questions, hooks, limits }) {
  if (language === "cpp" && /\bsolution\s*\(\s*(const\s+)?char\b/.test(source))
    return { kind: "unsupported", message: "C" };
  const constants = {
    ...LIMITS,
    ...limits,
    BOARDS: questions.boards.map(packBoard).join(","),
    LAST: questions.last.join(""),
    LAST_WIDTH: questions.last[0].length,
    PROBE: questions.probe.join(""),
    PROBE_WIDTH: questions.probe[0].length,
    ORDINARY_SIDE: questions.ordinarySide,
    REPORT_START: `RICOCHET${questions.version}.`,
    REPORT_END: `.${checksumOf(source)}.END`,
  };
  const parts = { constants, hooks: source.length <= MOST_HOOKED_LENGTH ? hooks : undefined };
  return PROGRAMS[language].write(tidy(source), parts) ?? { kind: "no-solution" };
}

/** Whether `source` is already such a program. @type {(source: string) => boolean} */
export const isProgram = (source) => /["`]RICOCHET\d+\.[^\d]/.test(source);

/** By this a report says which code it is about. It is 32-bit FNV-1a. @param {string} source */
export function checksumOf(source) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < source.length; at++) hash = Math.imul(hash ^ source.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/**
 * The answer as a report writes it, the width, and the cells. One character stands for up to seven
 * dots and the cell after them.
 * @param {[rows: string[], moves: number]} board
 */
function packBoard([rows, moves]) {
  const character = (/** @type {string} */ run) =>
    String.fromCharCode(FIRST_CHARACTER.charCodeAt(0) + 4 * (run.length - 1) + ".DRG".indexOf(run[run.length - 1]));
  const answer = moves < 25 ? String.fromCharCode("b".charCodeAt(0) + moves) : `(${moves})`;
  return `${answer} ${rows[0].length} ${rows.join("").replace(/\.{0,7}./g, character)}`;
}
