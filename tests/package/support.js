import fs from "node:fs";

export const EXAMPLE = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];

export const read = (path) => fs.readFileSync(new URL(`../${path}`, import.meta.url), "utf8");

export const records = (name) => read(`boards/${name}.jsonl`).trim().split("\n").map(JSON.parse);

/** A fixture's board may leave out `goalStops`. */
export const withAllRules = (board) => ({ ...board, rules: { goalStops: false, ...board.rules } });

/** An empty square with G in the middle, which four robots take very long to reach. */
export function hardBoard(side) {
  const rows = Array.from({ length: side }, () => Array(side).fill("."));
  rows[0][0] = "R";
  rows[side / 2][side / 2] = "G";
  return {
    rows: rows.map((row) => row.join("")),
    helpers: [
      [0, 1],
      [1, 0],
      [1, 1],
    ],
  };
}
