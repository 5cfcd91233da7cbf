// Just enough reading of source code to find names and brackets in it.

const COMMENTS_AND_STRINGS = /\/\/.*|\/\*[\s\S]*?\*\/|"""[\s\S]*?"""|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;

/** @type {(text: string) => string} Spaces in place of all but line ends, so that places and lines stay. */
export const blank = (text) => text.replace(/[^\n]/g, " ");

/** @type {(source: string) => string} `source` with C-style comments and strings blanked. */
export const codeOf = (source) => source.replace(COMMENTS_AND_STRINGS, blank);

/**
 * Replaces the matches of `pattern` that are outside comments and strings.
 * @type {(source: string, pattern: RegExp, replacement: string) => string}
 */
export function replaceInCode(source, pattern, replacement) {
  const code = codeOf(source);
  return source.replace(pattern, (match, at) => (code.startsWith(match, at) ? replacement : match));
}

/** @type {(code: string, open: number) => number} Where the `(` or `{` at `open` is closed, or else the end. */
export function closingBracket(code, open) {
  const close = code[open] === "(" ? ")" : "}";
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if (code[at] === code[open]) depth++;
    if (code[at] === close && --depth === 0) return at;
  }
  return code.length;
}

/**
 * Undoes what blogs, chats and Windows do to code. Every line keeps its number.
 * @param {string} source
 */
export function tidy(source) {
  const lines = source
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u3000]/g, " ")
    .split(/\r\n?|\n/)
    .map((line) => (/^\s*```\S*\s*$/.test(line) ? "" : line));
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), Infinity);
  return lines.map((line) => line.slice(shared)).join("\n");
}

/** @type {(source: string) => string} JavaScript that was a module, as the body of a function. */
export const withoutExports = (source) =>
  replaceInCode(source, /\bexport +(?:default +|\{[^}\n]*\};?|(?=function|const|let|var|class))/g, "");

/** @type {(source: string) => string} Python whose handlers do not catch the interrupt that ends an endless loop. */
export const interruptible = (source) =>
  source.replace(/^([ \t]*except)\b *(?:BaseException\b|(?=:))/gm, "$1 Exception");
