// Makes room for a program's own `solution` and `main` beside the learner's, and finds theirs.

import { codeOf, replaceInCode } from "../../../engine/runners/source.js";

/**
 * @typedef {object} Entry
 * @property {string} code The learner's code with those names changed, and every line where it was.
 * @property {(syntax: CallSyntax) => string} call What to call in place of `solution`.
 */
/**
 * @typedef {object} CallSyntax
 * @property {string} [separator] Between a scope and a name in it.
 * @property {string} [construct] Before a class's name, to make an instance.
 * @property {RegExp} [inner] Matches the modifiers of a class that needs an instance of the class around it.
 */
/** @typedef {{ modifiers: string, keyword: string, name: string }} Scope */

const TAKEN_NAMES = /(?<![\w$]|Queue\.|Thread\.)(solution|Solution|main|Main)(?![\w$])/g;
/** After a type or a keyword. A call comes after `return`, an operator or a dot. */
const DECLARATION = /(?<!return|new|else)(?<=[\w\]])\s+my_solution\s*\(/;
const SCOPE = /^([^;]*)\b(class|struct|object|namespace)\s+([^\s{:(<;]+)[^;]*$/;

/** A compiler's or a stack trace's words, with the learner's own names. @type {(message: string) => string} */
export const withOwnNames = (message) => message.replace(/\bmy_(?=solution|Solution|main|Main)/g, "");

/** None if the code has no `solution`. @type {(source: string) => Entry | undefined} */
export function findEntry(source) {
  // Strings are included, since they may hold code. What the learner prints is never seen.
  let code = source.replace(TAKEN_NAMES, "my_$1");
  code = replaceInCode(code, /^[ \t]*(?:package +\S+|namespace +[^\s{=]+ *;)/gm, "");
  // What is private could not be called.
  code = replaceInCode(code, /\bprivate(?=[\w ]* (?:my_solution *\(|class my_Solution\b))/g, "public");

  const declaration = DECLARATION.exec(codeOf(code));
  if (!declaration) return undefined;
  const before = codeOf(code).slice(0, declaration.index);
  const blocks = openBlocks(before);
  const scopes = blocks.filter((block) => block !== undefined);
  const isMethod = /class|struct/.test(blocks.at(-1)?.keyword ?? "") && !/\bstatic\b[^;{}]*$/.test(before);
  const names = scopes.map(({ name }) => name);

  /** @param {CallSyntax} syntax */
  function call({ separator = ".", construct = "", inner }) {
    if (!isMethod) return [...names, "my_solution"].join(separator);
    const firstInner = scopes.findLastIndex(({ modifiers }, depth) => depth === 0 || !inner?.test(modifiers)) + 1;
    const classes = [names.slice(0, firstInner).join(separator), ...names.slice(firstInner)];
    return [...classes.map((name) => `${construct}${name}()`), "my_solution"].join(".");
  }
  return { code, call };
}

/** The blocks that are open at the end of `code`. One that has no name is undefined. @param {string} code */
function openBlocks(code) {
  /** @type {(Scope | undefined)[]} */
  const blocks = [];
  for (const [, heading, brace] of code.matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "}") blocks.pop();
    if (brace !== "{") continue;
    const scope = SCOPE.exec(heading.slice(heading.lastIndexOf(";") + 1));
    blocks.push(scope ? { modifiers: scope[1], keyword: scope[2], name: scope[3] } : undefined);
  }
  return blocks;
}
