// What `check --watch` sends to the page that it serves.

/** @import { Outcome } from "./checker.js" */

/** @typedef {Outcome & { file: string, language?: string, source: string }} Watched */

/** The page's path is this, and then a secret. */
export const WATCH_PATH = "/watch-";
/** The stream of messages, beside the page. */
export const WATCH_STREAM = "results";

/** Boards hold typed arrays, which JSON lacks. @type {Record<string, { from: (items: number[]) => unknown }>} */
const TYPED_ARRAYS = { Uint8Array, Uint16Array, Uint32Array, Int32Array };

/** @param {Watched} watched */
export const toMessage = (watched) =>
  JSON.stringify(watched, (_, value) =>
    value?.constructor.name in TYPED_ARRAYS ? { typedArray: value.constructor.name, items: [...value] } : value,
  );

/** @type {(message: string) => Watched} */
export const fromMessage = (message) =>
  JSON.parse(message, (_, value) => (value?.typedArray ? TYPED_ARRAYS[value.typedArray].from(value.items) : value));
