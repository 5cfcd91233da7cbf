// Colour on a terminal, and none elsewhere.

/** Node follows `NO_COLOR` and `TERM` for this. */
const hasColours = process.stdout.isTTY && process.stdout.hasColors();

/** @type {(code: number) => (text: string) => string} */
const painter = (code) => (text) => (hasColours ? `\x1b[${code}m${text}\x1b[0m` : text);

export const style = { bold: painter(1), dim: painter(2), red: painter(31), green: painter(32), yellow: painter(33) };

/** A user's text on one line, without the characters that a terminal would obey. @param {string} text */
export const plain = (text) => text.replace(/[\p{Cc}\u00a0]/gu, " ");

/** Says what is going on, in a line that the next one replaces. Only a terminal shows it. @param {string} text */
export function showProgress(text) {
  if (!process.stderr.isTTY) return;
  // A line that wrapped could not be replaced, and a Korean letter takes two columns.
  const room = Math.floor((process.stderr.columns || 80) / 2);
  process.stderr.write(`\r\x1b[K${plain(text).slice(-room)}`);
}
