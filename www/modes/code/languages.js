// The languages that a solution may be in, and how to tell them apart.

import { codeOf, tidy } from "../../engine/runners/source.js";

/** @typedef {keyof typeof LANGUAGES} CodeLanguage */

/** The first whose sign is in the code wins, so those with the surest signs come first. */
export const LANGUAGES = {
  python: { name: "Python", sign: /^[ \t]*(def [^\s(]+ *\(|from \S+ import |solution *= *lambda)/m },
  swift: { name: "Swift", sign: /\bfunc +[^\s(]+ *\(/ },
  kotlin: { name: "Kotlin", sign: /\bfun +[^\s(]+ *\(/ },
  cpp: { name: "C++", sign: /#include|\bvector *</ },
  csharp: { name: "C#", sign: /\busing +System|\bstring *\[ *\] +\w/ },
  java: { name: "Java", sign: /\bimport +java|\bString *(\w+ *)?\[ *\]/ },
  javascript: { name: "JavaScript", sign: /\b(function|const|let|var)\b|=>/ },
};

/** @type {(source: string) => CodeLanguage | undefined} */
export function recognise(source) {
  const code = codeOf(tidy(source));
  return /** @type {CodeLanguage[]} */ (Object.keys(LANGUAGES)).find((language) => LANGUAGES[language].sign.test(code));
}

const DEFINITION = /\b(def|function|fun|func|int|long|auto) +solution *\(|\bsolution *= *(lambda|function|\(|\w+ *=>)/;

/** A text that only calls `solution` may well be a board. @param {string} text */
export const definesSolution = (text) => DEFINITION.test(tidy(text));

/** Python's `= [[0] * m] * n`, and JavaScript's `.fill(Array(m))` unless a `map` then replaces the rows. */
const SHARED_ROW =
  /^[^#\n]*= *\[ *\[[^[\]\n]*\] *\*[^#\n]*\] *\*(?!.* for )|\.fill\((?:\[|(?:new +)?Array\b)(?!.*\s*\.map\()/m;

/** The line that makes a grid whose rows are all one array, if any does. @type {(source: string) => number | undefined} */
export function lineOfSharedRow(source) {
  const code = codeOf(tidy(source));
  const at = code.search(SHARED_ROW);
  return at < 0 ? undefined : code.slice(0, at).split("\n").length;
}

/** The first line that is indented with spaces from a web page, which only JavaScript takes. @param {string} source */
export function lineOfOddSpaces(source) {
  const at = source.search(/^[ \t]*[\u00a0\u3000\u200b]/m);
  return at < 0 || recognise(source) === "javascript" ? undefined : source.slice(0, at).split("\n").length;
}
