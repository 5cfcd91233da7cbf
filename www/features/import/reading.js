// What a text holds: boards, or the reason that it has none.

/** @import { Reading } from "#core" */
/** @import { News } from "../../engine/engine.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Message } from "../../widgets/ui.js" */
import { describeError } from "../../model/describe.js";
import * as IMPORT from "../../text/import.js";
import { countSymbols, isMistyped } from "./symbols.js";

/**
 * @typedef {object} Contents
 * @property {string} source
 * @property {Reading[]} found
 * @property {unknown} [error]
 * @property {string[]} [grid] A rectangle of symbols that could be a board, if the user says what they mean.
 * @property {boolean} [needsChoice] Whether to ask at once. For a likely slip, the error comes first.
 */

/** @type {(source: string, news: News<"read">) => Contents} */
export function contentsOf(source, news) {
  const { found, error, grid } = news.result ?? { found: [], error: news.error };
  if (!grid || grid.every((row) => /^[.DRG]*$/i.test(row))) return { source, found, error };
  return { source, found, error, grid, needsChoice: !isMistyped(countSymbols(grid)) };
}

/**
 * Why a text has no board, with a button to the question about symbols where that could help.
 * @type {(words: Words, contents: Contents, ask: (contents: Contents) => void) => Message}
 */
export const refusal = (words, contents, ask) => ({
  say: () => describeError(words, contents.error),
  isProblem: true,
  action: contents.grid && {
    label: () => words(IMPORT)().otherSymbols,
    run: () => ask({ ...contents, needsChoice: true }),
  },
});

/** Which notations were read, and what follows from them. Empty for our own. @type {(words: Words, found: Reading[]) => string} */
export function describeNotations(words, found) {
  const { notations, moveLimit } = words(IMPORT)();
  const notes = found.map(({ notation }) => notations[notation]);
  const limits = new Set(found.flatMap((one) => one.moveLimit ?? []));
  if (limits.size > 0) notes.push(moveLimit(limits.size === 1 ? [...limits][0] : undefined));
  return [...new Set(notes)].filter(Boolean).join(" ");
}
