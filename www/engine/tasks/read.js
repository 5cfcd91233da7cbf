/** @import { ErrorDetails, Reading } from "#core" */
import { readText, symbolGrid } from "#core";
import { detailsOf } from "../details.js";

/** The errors that another choice of symbols could mend. */
const SYMBOL_ERRORS = ["unknown-symbol", "no-board", "blank-floor", "commented-row", "no-robot", "no-goal"];

/**
 * The boards in a text. Failing that, the reason, and any grid of symbols that might be one.
 * @param {string} source
 * @returns {Reading & { error?: ErrorDetails, grid?: string[] }}
 */
export function read(source) {
  try {
    return readText(source);
  } catch (thrown) {
    const error = detailsOf(thrown);
    return { found: [], parts: [], error, grid: SYMBOL_ERRORS.includes(error.code) ? symbolGrid(source) : undefined };
  }
}
