// What the commands share: their shape, their words, and how they refuse a call.

/** @import { ParseArgsConfig } from "node:util" */
/** @import { Words } from "../www/text/grammar.js" */
import fs from "node:fs";
import * as COMMAND from "../www/text/command.js";

/**
 * @typedef {object} Command
 * @property {ParseArgsConfig["options"]} options
 * @property {number} [mostFiles]
 * @property {(options: Record<string, any>, files: string[]) => Promise<number | undefined>} run Gives the exit status.
 */

export const FAILED = 1;
export const WRONG_CALL = 2;

const language = new Intl.DateTimeFormat().resolvedOptions().locale.startsWith("ko") ? "ko" : "en";

/** @type {Words} */
export const words = (file) => () => file[language];
export const text = words(COMMAND)();

/** A wrong call. Its message is for the user. */
export class Refusal extends Error {}

/** @type {(option: string, given: string, least: number, most: number) => number} */
export function wholeNumber(option, given, least, most) {
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new Refusal(text.notANumber(option, given, least, most));
}

/** @type {(file: string, mostBytes: number) => string} */
export function readText(file, mostBytes) {
  try {
    if (fs.statSync(file).size <= mostBytes) return fs.readFileSync(file, "utf8");
  } catch (error) {
    const { code = "" } = /** @type {NodeJS.ErrnoException} */ (error);
    throw new Refusal(text.unreadable(file, code));
  }
  throw new Refusal(text.tooLarge(file, Math.round(mostBytes / 1e6)));
}
