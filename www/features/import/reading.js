// What a text holds: boards, or the reason that it has none.

/** @import { ErrorDetails, Found } from "#core" */
/** @import { News } from "../../engine/engine.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Message } from "../../widgets/ui.js" */
import { describeError } from "../../model/describe.js";
import { countSymbols, isMistyped } from "./symbols.js";
import * as IMPORT from "./text.js";

/**
 * @typedef {object} Contents
 * @property {string} source
 * @property {Found[]} found
 * @property {string[]} parts The text as it was read, if that is worth checking: in turn left out and taken.
 * @property {ErrorDetails} [error]
 * @property {string[]} [grid] A grid of symbols that could be a board, if the user says what they mean.
 * @property {boolean} [needsChoice] Whether to ask at once. For a likely typo, the error comes first.
 */

/** @type {(source: string, news: News<"read">) => Contents} */
export function contentsOf(source, news) {
  const { found, parts, error, grid } = news.result ?? { found: [], parts: [], error: news.error };
  if (!grid || grid.every((row) => /^[.DRG]*$/i.test(row))) return { source, found, parts, error };
  return { source, found, parts, error, grid, needsChoice: !isMistyped(countSymbols(grid)) };
}

/**
 * A copy's plain text is exact, unless it is of a table with paragraphs for cells. Then each cell is
 * a line and the empty ones are lost, so the table's HTML is the better text.
 * @type {(contents: Contents, html?: string) => string | undefined}
 */
export function tableInstead({ found, error }, html = "") {
  const isColumn = error?.code === "blank-floor" || found[0]?.board.width === 1;
  const start = html.search(/<table/i);
  return isColumn && start >= 0 ? html.slice(start) : undefined;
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

/** Which notations were read, and what follows from them. Empty for our own. @type {(words: Words, found: Found[]) => string} */
export function describeNotations(words, found) {
  const { notations, emptyFloor, moveLimit } = words(IMPORT)();
  const notes = found.flatMap(({ notation, hasEmptyFloor }) => [notations[notation], hasEmptyFloor && emptyFloor]);
  const limits = new Set(found.flatMap((one) => one.moveLimit ?? []));
  if (limits.size > 0) notes.push(moveLimit(limits.size === 1 ? [...limits][0] : undefined));
  return [...new Set(notes)].filter(Boolean).join(" ");
}
