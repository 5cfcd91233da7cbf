// Puts a learner's C++ in its program.
//
// Their code comes last, so that its macros change nothing, and at the top level, as at the judge.
// Only its includes are moved, to the start.

/** @import { Parts } from "./languages.js" */
import { solution_cpp } from "#programs";
import { closingBracket, codeOf } from "../../../engine/runners/source.js";
import { findEntry } from "./entry.js";
import { fill } from "./template.js";

/** The files that a compiler names for an error in the learner's code, and in the copy with hooks. */
export const YOUR_CODE = "your code";
export const RECORDER = "the recorder";

const INCLUDE = /^[ \t]*#[ \t]*include *([<"][^>"\n]+[>"])/gm;
/** In place of a header that is missing: one of the learner's own, or `bits/stdc++.h` on macOS. */
const USUAL_HEADERS = "algorithm array climits cmath cstring deque functional iostream map queue set stack tuple";
/** The start of a function that must return a value. */
const FUNCTION = /\b(?:int|long|short|bool|size_t|(?:pair|tuple|vector) *<[^(){};]*>)\s+\w+\s*\([^(){};]*\)\s*\{/g;

/** @type {(source: string, parts: Parts) => string | undefined} */
export function writeCpp(source, { constants, hooks }) {
  const entry = findEntry(source.replace(INCLUDE, ""));
  if (!entry) return undefined;
  const [code, call] = [withEndsGuarded(entry.code), entry.call({ separator: "::" })];
  const headers = [...source.matchAll(INCLUDE)].map(([, header]) => header);
  const program = fill(solution_cpp, { constants, call, code: `#line 1 "${YOUR_CODE}"\n${enclosed(code)}` });
  const whole = program.replace("// Your includes go here.", () => includes(headers));
  const recorder = hooks?.recordCpp(enclosed(code), call);
  return recorder ? `${whole}\n#line 1 "${RECORDER}"\n${recorder}` : whole;
}

/** @param {string[]} headers */
function includes(headers) {
  const usual = USUAL_HEADERS.split(" ").map((name) => `#include <${name}>`);
  const lines = headers.map(
    (name) => `#if __has_include(${name})\n#include ${name}\n#else\n#define RICOCHET_LACKS\n#endif`,
  );
  return [...lines, "#ifdef RICOCHET_LACKS", ...usual, "using namespace std;", "#endif"].join("\n");
}

/** `code`, and then an end to its macros. @param {string} code */
function enclosed(code) {
  const macros = [...code.matchAll(/^[ \t]*#[ \t]*define +(\w+)/gm)];
  return [code, ...macros.map(([, name]) => `#undef ${name}`)].join("\n");
}

/**
 * A function that ends without its `return` may do anything, so it is made to say so instead.
 * @param {string} code
 */
function withEndsGuarded(code) {
  const bare = codeOf(code);
  const ends = [...bare.matchAll(FUNCTION)].map((start) => closingBracket(bare, start.index + start[0].length - 1));
  const guard = "throw ricochet::NoReturn{__LINE__}; ";
  return ends
    .filter((end) => end < code.length)
    .sort((a, b) => b - a)
    .reduce((guarded, end) => guarded.slice(0, end) + guard + guarded.slice(end), code);
}
