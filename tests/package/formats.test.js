import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { decode, encode, parse } from "ricochet-playground";
import { read, records } from "./support.js";

const CAUSES = {
  "last row one cell short": { code: "ragged-row", row: 3, found: 5, expected: 6 },
  "first row one cell short": { code: "ragged-row", row: 0, found: 5, expected: 6 },
  "visited dump pasted instead": { code: "no-board" },
  "no robot": { code: "no-robot" },
  "two robots": { code: "several-robots", row: 0, column: 2 },
  "unknown symbol": { code: "unknown-symbol", symbol: "X" },
  "typo in the first row": { code: "unknown-symbol", row: 0, column: 4, message: /"X".* row 1, column 5/ },
  "AtCoder ice floor": { code: "unknown-symbol", symbol: "#" },
  empty: { code: "empty-text" },
};

test("boards as people paste them", () => {
  for (const { name, text, boards } of records("pasted")) {
    if (boards)
      assert.deepEqual(
        parse(text).map((board) => board.rows),
        boards,
        name,
      );
    else assert.throws(() => parse(text), CAUSES[name], name);
  }
});

// The fixtures were written by version 1 of each format. They never change.
test("links of version 1 open", () => {
  for (const { code, board } of JSON.parse(read("fixtures/v1/links.json"))) {
    assert.deepEqual(decode(code), board);
    assert.deepEqual(parse(`https://example.com/#play=${code}`), [board]);
    assert.deepEqual(decode(encode(board)), board);
  }
});

test("a saved file of version 1 opens", () => {
  const text = read("fixtures/v1/saved-file.json");
  const { rows, walls, helpers, rules } = JSON.parse(text);
  assert.deepEqual(parse(text), [{ rows, walls, helpers, rules }]);
});

test("the page is within its budget", () => {
  assert.ok(gzipSync(read("../dist/index.html")).length <= 150_000);
});
