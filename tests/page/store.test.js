// Each way in which work could be lost, one at a time. `store-model.test.js` tries them all at once.

import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { readTab, startKeeping } from "../../www/app/keeper.js";
import { OBSTACLE, painted } from "../../www/model/board.js";
import { createDraft } from "../../www/modes/code/draft.js";
import { createSession } from "../../www/session/session.js";
import { isBackup, readBackup, restoreBackup, writeBackup } from "../../www/store/backup.js";
import { boardOf, EXAMPLE, engine, memoryStorage, storeOn } from "./support.js";

const { codeOf, boardOfCode } = engine.core;
const DAY_MS = 24 * 60 * 60 * 1000;
const strip = (gap) => codeOf(boardOf([`R${".".repeat(gap)}G`]));
const codes = (entries) => entries.map(({ code }) => code);
const names = (store) => store.boards.named().map(({ name, code }) => `${name}=${code}`);
const restore = (store, text) => restoreBackup(store, readBackup(text, boardOfCode));

function fill(local) {
  local.room = [...local.items.values()].join("").length;
}

function openTab(local = memoryStorage(), tabStorage = memoryStorage()) {
  const store = storeOn(local, tabStorage);
  const [resumed, isPuzzle] = [readTab(store), signal(false)];
  const session = createSession(engine, boardOf(EXAMPLE));
  if (resumed) session.open(boardOfCode(resumed.code), resumed.draft ? "drawn" : "elsewhere");
  startKeeping({ session, store, resumed, showing: () => ({ isPuzzle: isPuzzle.value, view: {}, fragment: "" }) });
  function draw(cell) {
    session.change(painted(session.board.value, [cell], OBSTACLE, true));
    return session.code.value;
  }
  return { store, session, isPuzzle, draw, drafts: () => codes(store.boards.drafts()) };
}

test("a drawing is one draft, through edits, Undo and a reload, and an example is none", () => {
  const [local, tabStorage] = [memoryStorage(), memoryStorage()];
  const tab = openTab(local, tabStorage);
  assert.deepEqual(tab.drafts(), []);
  const first = tab.draw(0);
  tab.draw(1);
  tab.session.undo();
  assert.deepEqual(tab.drafts(), [first]);

  const reloaded = openTab(local, tabStorage);
  const last = reloaded.draw(2);
  reloaded.isPuzzle.value = true;
  assert.deepEqual(reloaded.drafts(), [last]);
  assert.equal(reloaded.store.boards.drafts()[0].isPuzzle, true);
});

test("a hardened board is a drawing of its own, which never makes room for copies", () => {
  const local = memoryStorage();
  const tab = openTab(local);
  const drawn = tab.draw(0);
  const series = tab.session.beginSeries({ isNewDrawing: true });
  series.change(boardOfCode(strip(50)));
  series.end();
  local.room = 1000;
  for (let gap = 0; gap < 30; gap++) tab.session.open(boardOfCode(strip(gap)), "made");
  assert.ok(tab.drafts().length < 30);
  assert.deepEqual([tab.drafts().slice(-2), tab.store.isUnsaved.value], [[strip(50), drawn], false]);
});

test("a tab and its duplicate each keep their own edits", () => {
  const [local, tabStorage] = [memoryStorage(), memoryStorage()];
  const tab = openTab(local, tabStorage);
  tab.draw(0);
  const duplicate = openTab(local, tabStorage);
  const made = [tab.draw(1), duplicate.draw(2)];
  assert.deepEqual(tab.drafts().sort(), made.sort());
});

test("no number of drawings or copies pushes out another", () => {
  const tab = openTab();
  for (let gap = 1; gap <= 101; gap++) {
    tab.session.open(boardOfCode(strip(gap)), "made");
    tab.draw(1);
  }
  tab.session.open(boardOfCode(strip(1)), "pasted");
  assert.equal(tab.drafts().length, 202, "a board that is pasted again is one copy");
});

test("80 drawings, a backup of 80 and a click leave 161", () => {
  const [tab, other] = [openTab(), storeOn()];
  for (let gap = 0; gap < 160; gap++) (gap < 80 ? tab.store : other).boards.keepDraft({ code: strip(gap) });
  restore(tab.store, writeBackup(other));
  tab.draw(0);
  assert.equal(new Set(tab.drafts()).size, 161);
});

test("in full storage the oldest copies make room, but only if that is enough", () => {
  const local = memoryStorage();
  const store = storeOn(local);
  store.boards.keepDraft({ code: "drawn" });
  for (let copy = 0; copy < 30; copy++) store.boards.keepCopy({ code: `copy ${copy}` });
  fill(local);
  const before = [...local.items].sort();

  store.boards.keepCopy({ code: "large".repeat(1000) });
  assert.deepEqual([[...local.items].sort(), store.isUnsaved.value], [before, true]);
  assert.equal(store.boards.drafts().length, 32, "the page still has it");

  store.boards.keepDraft({ code: "small" });
  const stored = codes(storeOn(local).boards.drafts());
  assert.deepEqual([stored.length, stored[0], ...stored.slice(-2)], [31, "small", "copy 1", "drawn"]);
});

test("work that did not fit is in the backup, and is stored once there is room, even after a reload", () => {
  const [local, tabStorage] = [memoryStorage(0), memoryStorage()];
  const drawn = openTab(local, tabStorage).draw(0);
  const { store } = openTab(local, tabStorage);
  assert.deepEqual([store.isUnsaved.value, codes(JSON.parse(writeBackup(store)).boards)], [true, [drawn]]);
  local.room = Infinity;
  store.retry();
  assert.deepEqual([store.isUnsaved.value, codes(storeOn(local).boards.drafts())], [false, [drawn]]);
});

test("in full storage, a board is deleted whole or not at all, and deleting it for good makes room", () => {
  const local = memoryStorage();
  const store = storeOn(local);
  store.boards.keepNamed("A", { code: "a" });
  fill(local);
  store.boards.remove(store.boards.named()[0]);
  assert.deepEqual([names(store), names(storeOn(local)), store.isUnsaved.value], [[], ["A=a"], true]);
  store.deleted.forget(store.deleted.all());
  assert.deepEqual([local.length, store.isUnsaved.value], [0, false]);
});

test("what is replaced or deleted can be restored after a reload, under a free name, for 30 days", () => {
  const local = memoryStorage();
  const store = storeOn(local);
  store.boards.keepNamed("Hw", { code: "a" });
  for (const code of "bc") store.boards.replace(store.boards.named()[0], { code });
  store.boards.remove(store.boards.named()[0]);
  storeOn(local).boards.keepNamed("Hw", { code: "d" });

  const after = (days) => storeOn(local, memoryStorage(), () => Date.now() + days * DAY_MS);
  const later = after(29);
  const [c, ...older] = later.deleted.all();
  for (const { key } of [...older, ...older]) later.deleted.restore(key);
  assert.deepEqual(names(later).sort(), ["Hw (2)=b", "Hw (3)=a", "Hw=d"]);
  assert.deepEqual(later.deleted.all(), [c]);
  assert.deepEqual([after(31).deleted.all(), names(after(31)).length], [[], 3]);
});

test("puzzles, sets and progress are restored in any order", () => {
  const store = storeOn();
  const puzzles = [{ code: "a" }, { code: "b", note: "Left" }, { code: "c" }];
  store.sets.put({ id: "week", name: "Week", puzzles });
  store.progress.record([{ code: "a", moves: 3 }]);
  const cleared = store.progress.clear("Week", ["a", "b", "c"]);
  const [first, second] = [0, 0].map((index) => store.sets.removePuzzle(store.sets.get("week"), index));
  assert.deepEqual(store.progress.of("a"), {});
  for (const key of [first, cleared]) store.deleted.restore(key);
  assert.deepEqual([codes(store.sets.get("week").puzzles), store.progress.of("a")], [["a", "c"], { moves: 3 }]);

  const set = store.sets.remove(store.sets.get("week"));
  for (const key of [second, set]) store.deleted.restore(key);
  assert.deepEqual(
    store.sets.all().map(({ name, puzzles }) => [name, puzzles]),
    [
      ["Week (2)", [puzzles[0], puzzles[2]]],
      ["Week", [puzzles[1]]],
    ],
  );
});

const MINE = "def solution(board):\n    return len(board)\n";
const OTHER = "function solution(board) { return -1; }";
const sources = (store) => store.solutions.all().map(({ source }) => source);

test("typing is one solution, through a reload, and pasting over it starts another", () => {
  const [local, tabStorage] = [memoryStorage(), memoryStorage()];
  const draft = createDraft(storeOn(local, tabStorage));
  for (const text of ["d", "", "de", MINE.trim()]) draft.edit(text);
  const store = storeOn(local, tabStorage);
  const reloaded = createDraft(store);
  reloaded.edit(MINE);
  assert.deepEqual(sources(store), [MINE]);
  for (const text of [OTHER, ""]) reloaded.edit(text);
  assert.deepEqual(sources(store), [OTHER, MINE]);

  reloaded.bringBack(reloaded.earlier.value[1]);
  assert.deepEqual([reloaded.source.value, reloaded.earlier.value.length], [MINE, 1]);
});

test("another tab's language or edit leaves the code alone", () => {
  const local = memoryStorage();
  const [first, second] = [createDraft(storeOn(local)), createDraft(storeOn(local))];
  first.edit(MINE);
  second.pickLanguage("java");
  assert.deepEqual(sources(storeOn(local)), [MINE]);
  createDraft(storeOn(local)).edit(`${MINE}#`);
  assert.deepEqual(sources(storeOn(local)).sort(), [MINE, `${MINE}#`]);
});

test("a sample is stored only once it is edited, and never over the code", () => {
  const store = storeOn();
  const draft = createDraft(store);
  draft.edit(MINE);
  draft.showSample(OTHER);
  draft.edit(`${OTHER} `);
  draft.showSample("another sample");
  assert.deepEqual(sources(store), [`${OTHER} `, MINE]);
});

test("code that was stored twice is deleted once", () => {
  const store = storeOn();
  const draft = createDraft(store);
  for (const text of [MINE, OTHER, MINE, ""]) draft.edit(text);
  draft.remove(draft.earlier.value[0]);
  assert.deepEqual([sources(store), store.deleted.all().length], [[OTHER], 1]);
});

test("code that did not fit is stored after a reload", () => {
  const [local, tabStorage] = [memoryStorage(0), memoryStorage()];
  createDraft(storeOn(local, tabStorage)).edit(MINE);
  local.room = Infinity;
  createDraft(storeOn(local, tabStorage));
  assert.deepEqual(sources(storeOn(local)), [MINE]);
});

test("a backup holds everything, writes over nothing, and adds nothing the second time", () => {
  const store = storeOn();
  store.boards.keepNamed('a "}" name', { code: strip(0), isPuzzle: true });
  store.boards.keepCopy({ code: strip(1) });
  store.sets.put({ id: "x", name: "RICOCHET1.2.x", puzzles: [{ code: strip(2), note: "한 번" }] });
  store.progress.record([{ code: strip(2), moves: 1, best: 1 }]);
  store.solutions.keep({ source: MINE, language: "python" });
  const file = writeBackup(store);
  assert.ok(isBackup(file));

  const empty = storeOn();
  restore(empty, file);
  assert.equal(writeBackup(empty), file);

  const other = storeOn();
  other.boards.keepNamed('a "}" name', { code: strip(3) });
  assert.deepEqual(restore(other, file), { boards: 2, sets: 1, solutions: 1, present: 0 });
  assert.deepEqual(restore(other, file), { boards: 0, sets: 0, solutions: 0, present: 4 });
  assert.deepEqual(names(other).sort(), [`a "}" name (2)=${strip(0)}`, `a "}" name=${strip(3)}`]);
});

test("a backup of version 1 brings its sets and their progress, and a damaged one is refused whole", () => {
  const file = fs.readFileSync(new URL("../fixtures/v1/all-boards-and-sets.json", import.meta.url), "utf8");
  const store = storeOn();
  assert.deepEqual(restore(store, file), { boards: 0, sets: 1, solutions: 0, present: 0 });
  assert.deepEqual(
    store.sets.all()[0].puzzles.map(({ code }) => store.progress.of(code)),
    [
      { moves: 9, best: 7, hints: 1 },
      { hints: 2, wasShown: true },
    ],
  );
  assert.deepEqual(store.progress.of("AQMFAAkFAQEBCtHVeA"), { moves: 1, best: 1 });

  for (const damaged of [file.slice(0, -20), file.replace('"boards"', '"other"'), file.replaceAll('"puzzles"', '"x"')])
    assert.throws(() => restore(store, damaged), { code: "damaged-backup" });
  assert.throws(() => restore(store, file.replace('"version": 1', '"version": 3')), { code: "newer-version" });
});
