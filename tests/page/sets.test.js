import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { explore, parse, solve } from "ricochet-playground";
import { LEARN_TO_SLIDE, lessonBoard } from "../../www/features/sets/lessons.js";
import { ordersFor } from "../../www/features/sets/plan.js";
import { describeResult, progressIn } from "../../www/features/sets/result.js";
import { createShelf } from "../../www/features/sets/shelf.js";
import { en } from "../../www/features/sets/text.js";
import { blank } from "../../www/model/board.js";
import { combined } from "../../www/model/progress.js";
import { codesOf, withBoards, withMoved, withNote } from "../../www/model/set.js";
import { readSet, writeCode, writeFile } from "../../www/model/set-formats.js";
import { withAllRules } from "../package/support.js";
import { boardOf, engine, inEnglish, memoryStorage, rowsOf, storeOn } from "./support.js";

const { core } = engine;
const EMPTY = { name: "", puzzles: [] };
const fixture = (name) => fs.readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
const lessonRows = (name) => LEARN_TO_SLIDE.find(([, lesson]) => lesson === name)[0].split(" ");

const shelfOn = (store) => createShelf({ ui: { words: inEnglish }, engine, store });

// The fixtures were written by version 1 of each format. They never change.
const readCode = (core, text) => readSet(core, { text, isFile: false });
const readFile = (core, text) => readSet(core, { text, isFile: true });

test("notes travel in links and files, and parse passes over them", () => {
  const plain = readFile(core, fixture("set-file.json"));
  const set = { ...plain, puzzles: plain.puzzles.with(1, { ...plain.puzzles[1], note: 'Go "left": R..G 먼저' }) };
  assert.deepEqual(readCode(core, writeCode(core, set)), set);
  assert.deepEqual(readFile(core, writeFile(core, set)), set);
  assert.deepEqual(parse(writeFile(core, set)), parse(writeFile(core, plain)));
  assert.deepEqual(parse(`#set=${writeCode(core, set)}`), parse(writeFile(core, plain)));
});

test("a link and a file of version 2 open with their notes, and are written the same", () => {
  const [code, text] = [fixture("../v2/set-link.txt").trim(), fixture("../v2/set-file.json")];
  const set = readCode(core, code);
  assert.deepEqual(
    set.puzzles.map(({ note }) => note),
    [undefined, 'Go "right" first. 오른쪽 먼저', undefined],
  );
  assert.deepEqual([readFile(core, text), writeCode(core, set), writeFile(core, set)], [set, code, text]);
});

test("a set's link never ends in an underscore, which Markdown would leave out of it", () => {
  const set = readFile(core, fixture("set-file.json"));
  for (let number = 0; number < 500; number++) assert.match(writeCode(core, { ...set, name: `${number}` }), /[AQgw]$/);
});

test("links of version 1 open, in the page and in parse, and are written the same", () => {
  for (const { code, name, boards } of JSON.parse(fixture("set-links.json"))) {
    const set = readCode(core, code);
    assert.deepEqual(set, withBoards(core, { ...EMPTY, name }, boards.map(boardOf)));
    assert.equal(writeCode(core, set), code);
    assert.deepEqual(parse(`Try https://example.org/#set=${code}.`), boards.map(withAllRules));
  }
});

test("a file of version 1 opens, in the page and in parse, and is written the same", () => {
  const [text, [{ code, boards }]] = [fixture("set-file.json"), JSON.parse(fixture("set-links.json"))];
  assert.deepEqual(readFile(core, text), readCode(core, code));
  assert.equal(writeFile(core, readFile(core, text)), text);
  assert.deepEqual(parse(text), boards.map(withAllRules));
});

test("what version 1 stored opens with its progress", () => {
  const storage = memoryStorage();
  for (const [key, value] of Object.entries(JSON.parse(fixture("set-storage.json")))) {
    storage.setItem(key, JSON.stringify(value));
  }
  storage.setItem("ricochet-playground/1/set/damaged", '{"name":"x","puzzles":[null]}');
  const store = storeOn(storage);
  assert.deepEqual(
    [shelfOn(store).learn.value, ...store.sets.all()].map((set) =>
      describeResult(inEnglish, set, progressIn(store, set)).split("\n"),
    ),
    [
      ["Learn to slide: 1 of 24 solved", "1 move (best 1), 0 hints"],
      [
        "Week 1: 1 of 2 solved",
        "9 moves (best 7), 3 hints",
        "Puzzle 1: 9 moves (best 7), 1 hint",
        "Puzzle 2: not solved, 2 hints, answer seen",
      ],
    ],
  );
});

test("a faulty file is refused whole, with its cause", () => {
  const text = fixture("set-file.json");
  for (let length = 50; length < text.trim().length; length++) {
    assert.throws(() => readFile(core, text.slice(0, length)), { code: "damaged-set" });
  }
  const file = JSON.parse(text);
  const reading = (changes) => () => readFile(core, JSON.stringify({ ...file, ...changes }));
  assert.throws(reading({ version: 3 }), { code: "newer-version" });
  assert.throws(reading({ puzzles: [] }), { code: "damaged-set" });
  assert.throws(reading({ name: 3 }), { code: "damaged-set" });
  const mistyped = { ...file.puzzles[0], rows: ["R.X", "..G"] };
  assert.throws(reading({ puzzles: [file.puzzles[0], mistyped] }), { code: "unknown-symbol", board: 1 });
});

test("a set refuses too many puzzles or cells, and takes a board once", () => {
  const strips = (count) => Array.from({ length: count }, (_, i) => blank({ height: 1, width: i + 2 }));
  assert.equal(withBoards(core, EMPTY, [...strips(100), ...strips(3)]).puzzles.length, 100);
  assert.throws(() => withBoards(core, EMPTY, strips(101)), { code: "set-too-large" });
  const huge = core.codeOf(blank({ height: 1000, width: 1000 }));
  assert.throws(() => readCode(core, core.codeOfSet("", Array(100).fill(huge), Array(100).fill(""))), {
    code: "set-too-large",
  });
});

test("a puzzle's note moves with it", () => {
  const set = withNote({ ...EMPTY, puzzles: [{ code: "a" }, { code: "b" }] }, 0, "Go left");
  assert.deepEqual(withMoved(set, 0, 1).puzzles, [{ code: "b" }, { code: "a", note: "Go left" }]);
  assert.deepEqual(withNote(set, 0, "").puzzles, [{ code: "a" }, { code: "b" }]);
});

test("progress only gains", () => {
  const hinted = combined({}, { best: 7, hints: 2 });
  assert.deepEqual(hinted, { hints: 2 }, "the best is not given away");
  const solved = combined(hinted, { moves: 9, best: 7, hints: 0 });
  assert.deepEqual(combined(solved, { moves: 11 }), { moves: 9, best: 7, hints: 2 });
  const perfect = combined(solved, { moves: 7, best: 7 });
  assert.deepEqual(combined(perfect, { hints: 5, wasShown: true }), { moves: 7, best: 7, hints: 2 });
});

test("a result has totals once a puzzle is solved, and a total best only when each is proved", () => {
  const result = (...progress) => describeResult(inEnglish, EMPTY, progress);
  assert.equal(result({ hints: 1 }), "Unnamed set: 0 of 1 solved\nPuzzle 1: not solved, 1 hint");
  assert.equal(
    result({ moves: 3, best: 3 }, { moves: 20 }, { hasNoRoute: true }),
    "Unnamed set: 2 of 3 solved\n23 moves, 0 hints\nPuzzle 2: 20 moves\nPuzzle 3: no route",
  );
});

test("a set that arrives again keeps its progress, under any name and even if storage refuses it", () => {
  const set = readFile(core, fixture("set-file.json"));
  for (const room of [Infinity, 0]) {
    const store = storeOn(memoryStorage(room));
    const shelf = shelfOn(store);
    const kept = shelf.receive(set);
    store.progress.record([{ code: set.puzzles[0].code, moves: 9 }]);
    assert.equal(store.isUnsaved.value, room === 0);
    assert.equal(shelf.receive(set).id, kept.id);
    assert.deepEqual(progressIn(store, shelf.receive({ ...set, name: "Renamed" })), [{ moves: 9 }, {}, {}]);
    assert.equal(shelf.receive({ ...shelf.toSend(shelf.learn.value), name: "in another language" }).id, "learn");
    assert.equal(store.sets.all().length, 2);
  }
});

test("the next puzzle is the next that is neither solved nor without a route", () => {
  const store = storeOn();
  const set = { ...EMPTY, puzzles: [..."abcd"].map((code) => ({ code })) };
  const nextFromEach = () => [0, 1, 2, 3, 4].map((start) => shelfOn(store).nextToDo(set, start));
  store.progress.record([
    { code: "a", hasNoRoute: true },
    { code: "b", hints: 1 },
    { code: "c", moves: 2 },
  ]);
  assert.deepEqual(nextFromEach(), [1, 1, 3, 3, 1]);
  store.progress.record([
    { code: "b", moves: 2 },
    { code: "d", moves: 2 },
  ]);
  assert.deepEqual(nextFromEach(), Array(5).fill(undefined));
});

test("an ordered set climbs evenly, and each of its orders is met", () => {
  const lengthsOf = (wish) => ordersFor(wish).map(({ moves }) => moves);
  assert.deepEqual(lengthsOf({ count: 10, first: 3, last: 15 }), [3, 4, 6, 7, 8, 10, 11, 12, 14, 15]);
  assert.deepEqual(lengthsOf({ count: 1, first: 3, last: 15 }), [3]);
  for (const order of ordersFor({ count: 12, first: 1, last: 60 })) {
    assert.equal(solve(rowsOf(engine.runNow("order", { ...order, seed: 1 }).result)).moves, order.moves);
  }
});

test("Learn to slide climbs gently, and each puzzle has one shortest route", () => {
  let before = 0;
  for (const [rows] of LEARN_TO_SLIDE) {
    assert.deepEqual(rowsOf(lessonBoard(rows)), rows.split(" "));
    const { moves } = solve(rows.split(" "));
    assert.ok(moves >= before && moves <= before + 2, rows);
    assert.equal(explore(rows.split(" ")).routes, "1", rows);
    before = moves;
  }
  assert.equal(new Set(codesOf(shelfOn(storeOn()).learn.value)).size, 24);
  assert.deepEqual(
    LEARN_TO_SLIDE.flatMap(([, lesson]) => lesson ?? []),
    Object.keys(en.lessons),
  );
});

test("each lesson is true of its puzzle", () => {
  const directions = (name) =>
    solve(lessonRows(name))
      .slides.map(({ direction }) => direction[0])
      .join("");
  /** The moves left after each first slide. */
  function afterFirstSlides(name) {
    const board = boardOf(lessonRows(name));
    const movesAfter = (move) => engine.runNow("solve", { board, played: [move] }).result.route?.length;
    return core.situation(board, []).choices.map(movesAfter);
  }
  assert.equal(directions("turn").length, 2);
  assert.match(lessonRows("passOver")[1], /RG\./);
  assert.equal(directions("passOver")[0], "r");
  assert.equal(directions("spiral"), "druldr");
  assert.deepEqual(afterFirstSlides("shorter"), [6, 4]);
  assert.ok(afterFirstSlides("deadEnd").includes(undefined));
});
