// Makes JavaScript's loops interruptible where there is no parser: in a page that lies alone, without
// its code/ folder. Everywhere else instrument.js does this.

import { closingBracket, codeOf } from "./source.js";

/**
 * `source` with a call to `guard` in every turn of every loop. The guard returns nothing, or throws.
 * @type {(source: string, guard: string) => string}
 */
export function withLoopGuards(source, guard) {
  const code = codeOf(source);
  const insertions = [...code.matchAll(/(?<![.\w$])(for|while)\s*\(/g)].map(({ 0: head, 1: keyword, index }) => {
    const open = index + head.length - 1;
    // An `if` goes before any statement, so the end of the loop's body need not be found.
    return keyword === "for"
      ? { at: closingBracket(code, open) + 1, text: ` if (${guard}()); else ` }
      : { at: open + 1, text: `${guard}(), ` };
  });
  insertions.sort((a, b) => b.at - a.at);
  return insertions.reduce((guarded, { at, text }) => guarded.slice(0, at) + text + guarded.slice(at), source);
}
