// The code that a learner has written in My code.

/** @import { Entry, LocalStorage, Stored } from "./storage.js" */
import { discard } from "./deleted.js";

/** @typedef {{ source: string, language: string, savedAt?: number }} Code `language` is empty unless they picked one. */
/** @typedef {Entry & Code} Solution */

/** @type {(stored: Stored) => Code} */
export const codeFrom = ({ source, language, savedAt }) => ({
  source: typeof source === "string" ? source : "",
  language: typeof language === "string" ? language : "",
  ...(typeof savedAt === "number" && { savedAt }),
});

/** @param {LocalStorage} storage */
export function createSolutions(storage) {
  /** @returns {Solution[]} */
  const all = () =>
    storage
      .entries("solution")
      .map(({ key, savedAt, ...stored }) => ({ ...codeFrom(stored), key, savedAt }))
      .filter(({ source }) => source);

  return {
    all,

    /** Saves code in place of the solution that it was made from, and returns its key. Blank code has none. @type {(code: Code, previous?: string) => string} */
    keep: (code, previous = "") =>
      storage.together(() => {
        storage.remove(previous);
        return code.source.trim() && storage.add("solution", codeFrom(code));
      }),

    /** The same code may have been stored more than once, and the user sees it as one. @param {Solution} solution */
    remove: (solution) =>
      storage.together(() => {
        for (const { key, source } of all()) if (source === solution.source) storage.remove(key);
        return discard(storage, "solution", solution);
      }),
  };
}
