import assert from "node:assert/strict";
import { test } from "node:test";
import { decode, encode, parse, solve } from "ricochet-playground";
import { read, records, withAllRules } from "./support.js";

const CAUSES = {
  "last row one cell short": { code: "ragged-row", row: 3, found: 5, expected: 6 },
  "first row one cell short": { code: "ragged-row", row: 0, found: 5, expected: 6 },
  "visited dump pasted instead": { code: "no-board" },
  "no robot": { code: "no-robot" },
  "two robots": { code: "several-robots", row: 0, column: 2 },
  "unknown symbol": { code: "unknown-symbol", symbol: "X" },
  "typo in the first row": { code: "unknown-symbol", row: 0, column: 4, message: /"X".* row 1, column 5/ },
  "AtCoder ice floor": { code: "no-board" },
  empty: { code: "empty-text" },
  "push_back, a comma for a dot": { code: "unknown-symbol", row: 3, column: 5 },
  "append, the last row mistyped": { code: "unknown-symbol", row: 4, column: 5 },
  "assignment, the goal's row mistyped": { code: "unknown-symbol", row: 2, column: 5 },
  "list() rows, a comma for a dot": { code: "unknown-symbol", row: 3, column: 5 },
  "plain rows, the last one mostly wrong": { code: "unknown-symbol", row: 3, column: 0 },
  "a list of coordinates, not a board": { code: "no-board" },
  "a saved file with a misspelt rule": { code: "invalid-argument", key: "mustturn", meant: "mustTurn" },
  "rows made by repetition, Python": { code: "no-board", message: /write each row out in full/ },
  "rows made by repetition, Java": { code: "no-board" },
  "a repeated middle row": { code: "stray-row" },
  "a last row that reads as a word": { code: "unknown-symbol", row: 2, column: 0, mayBeOtherText: true },
  "a last row that reads as a number": { code: "unknown-symbol", row: 2, column: 0 },
};

test("boards as people paste them", () => {
  for (const { name, text, boards, walls = [] } of [...records("pasted"), ...records("misread")]) {
    if (!boards) {
      assert.throws(() => parse(text), CAUSES[name], name);
      continue;
    }
    const found = parse(text).map((board) => [board.rows, board.walls]);
    const expected = boards.map((rows) => [rows, walls]);
    assert.deepEqual(found, expected, name);
  }
});

test("other judges' boards come with their rules, and give their answers", () => {
  for (const { name, text, board, moves } of records("other-notations")) {
    assert.deepEqual(parse(text), [decode(encode(board))], name);
    assert.equal(solve(parse(text)[0]).moves, moves, name);
  }
});

// The fixtures were written by version 1 of each format. They never change.
test("links of version 1 open", () => {
  for (const link of JSON.parse(read("fixtures/v1/links.json"))) {
    const [code, board] = [link.code, withAllRules(link.board)];
    assert.deepEqual(decode(code), board);
    assert.deepEqual(parse(`https://example.com/#play=${code}`), [board]);
    assert.deepEqual(decode(encode(board)), board);
  }
});

test("saved files of every version open", () => {
  for (const version of ["v1", "v2"]) {
    const text = read(`fixtures/${version}/saved-file.json`);
    const { rows, walls, helpers, rules } = JSON.parse(text);
    assert.deepEqual(parse(text), [withAllRules({ rows, walls, helpers, rules })]);
  }
});

test("a set gives its boards, from its file and from its link", () => {
  const text = read("fixtures/v1/set-file.json");
  const set = JSON.parse(text);
  const rowsOf = (boards) => boards.map((board) => board.rows);
  assert.deepEqual(rowsOf(parse(text)), rowsOf(set.puzzles));
  assert.deepEqual(parse(JSON.stringify({ ...set, name: "R..G #board=A" })), parse(text));
  assert.throws(() => parse(JSON.stringify({ ...set, version: 3 })), { code: "newer-version" });
  for (const { code, boards } of JSON.parse(read("fixtures/v1/set-links.json"))) {
    assert.deepEqual(parse(`See https://example.com/#set=${code}.`), boards.map(withAllRules));
  }
});

test("a link is read with a view after it, and inside a tag", () => {
  const board = decode(encode(["R.D", "..G"]));
  const code = encode(board);
  for (const text of [
    `https://example.com/#board=${code}&tab=search&step=3`,
    `<iframe src="https://example.com/#embed=${code}&amp;lang=ko" title="R.G"></iframe>`,
    `[https://example.com/#play=${code}](https://example.com/#play=${code})`,
  ]) {
    assert.deepEqual(parse(text), [board], text);
  }
});
