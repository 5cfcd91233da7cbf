// Copying rows in is the largest cost of `solution`. wasm-bindgen's own way goes a character at a
// time; these make two calls across the boundary for a whole board.

const encoder = new TextEncoder();
/** Past this many cells, joining the rows costs more than one call for each. */
const JOIN_UP_TO = 65_536;

/**
 * Even this can throw, for a proxy, so it is a call that wasm can catch.
 * @param {unknown} value
 */
export const arrayLength = (value) => (Array.isArray(value) ? value.length : undefined);

/**
 * @param {unknown[]} rows
 * @returns {number} The length that all rows share, or 0 unless they are such strings.
 */
export function sharedWidth(rows) {
  const width = typeof rows[0] === "string" ? rows[0].length : 0;
  for (const row of rows) if (typeof row !== "string" || row.length !== width) return 0;
  return width;
}

/**
 * @param {string[]} rows
 * @param {Uint8Array} bytes One for each cell.
 * @returns {boolean} Whether the rows fitted, which means that they are ASCII.
 */
export function copyRows(rows, bytes) {
  if (bytes.length <= JOIN_UP_TO) return encoder.encodeInto("".concat(...rows), bytes).read === bytes.length;
  return rows.every((row, i) => encoder.encodeInto(row, bytes.subarray(i * row.length)).written === row.length);
}
