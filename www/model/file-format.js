/** Our files name their format first, so one that is cut short still says what it is. */
const HEAD = /^\s*\{\s*"format"\s*:\s*"([^"]*)"/;

/**
 * The `format` of a text that is one JSON object. Nothing inside its strings counts, such as a set's name.
 * @param {string} text
 * @returns {unknown}
 */
export function formatOf(text) {
  try {
    return HEAD.exec(text)?.[1] ?? JSON.parse(text.trim()).format;
  } catch {
    return undefined;
  }
}
