/** @import { Direction } from "#core" */
import { DIRECTIONS } from "../model/route.js";

/** @type {Record<string, string>} */
const KEYS_BY_CODE = { Comma: ",", Period: ".", Equal: "+", Minus: "-", Space: " " };

/**
 * @typedef {object} Key
 * @property {string} name In lower case: `g`, `+`, `home`.
 * @property {Direction} [direction] For an arrow key.
 * @property {boolean} withShift
 * @property {boolean} withCommand Ctrl, or ⌘ on a Mac.
 * @property {boolean} isHeld It is repeating, and was not pressed again.
 */

/** @type {(event: KeyboardEvent) => Key} */
export function keyOf(event) {
  const name = nameOf(event);
  const direction = DIRECTIONS.find((way) => name === `arrow${way}`);
  return {
    name,
    direction,
    withShift: event.shiftKey,
    withCommand: event.ctrlKey || event.metaKey,
    isHeld: event.repeat,
  };
}

/** A Korean input method hides `key`, and `code` alone is wrong on AZERTY. @param {KeyboardEvent} event */
function nameOf({ key, code = "", shiftKey }) {
  if (/^[ -~]+$/.test(key) && key !== "Process" && key !== "Unidentified") return String(key).toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return KEYS_BY_CODE[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** Runs the action that a table has for a plain key, and tells whether there was one. @type {(actions: Record<string, () => void>, key: Key) => boolean} */
export function runKey(actions, { name, withCommand }) {
  const isBound = !withCommand && Object.hasOwn(actions, name);
  if (isBound) actions[name]();
  return isBound;
}
