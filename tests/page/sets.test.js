import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { explore, parse, solve } from "ricochet-playground";
import { readBackup, writeBackup } from "../../www/app/saving/backup.js";
import { createShelves } from "../../www/app/saving/shelves.js";
import { createStore } from "../../www/app/saving/storage.js";
import { LEARN_TO_SLIDE, lessonBoard } from "../../www/features/sets/lessons.js";
import { ordersFor } from "../../www/features/sets/plan.js";
import { describeResult } from "../../www/features/sets/result.js";
import { createSetShelf } from "../../www/features/sets/shelf.js";
import { blank } from "../../www/model/board.js";
import { codesOf, recorded, withBoards, withMoved } from "../../www/model/set.js";
import { readSet, writeCode, writeFile } from "../../www/model/set-formats.js";
import { en } from "../../www/text/sets.js";
import { withAllRules } from "../package/support.js";
import { boardOf, engine, inEnglish, memoryStorage, rowsOf } from "./support.js";

const { core } = engine;
const EMPTY = { id: "", name: "", puzzles: [] };
const fixture = (name) => fs.readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");
const lessonRows = (name) => LEARN_TO_SLIDE.find(([, lesson]) => lesson === name)[0].split(" ");

function shelfOn(storage) {
  const store = createStore(() => storage);
  return createSetShelf({ ui: { words: inEnglish }, engine, store, shelves: createShelves(store) });
}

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
  const shelf = shelfOn(storage);
  assert.deepEqual(
    [shelf.learn(), ...shelf.own()].map((set) => describeResult(inEnglish, set).split("\n")),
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

test("a puzzle's record moves with it, and only gains", () => {
  const set = { ...EMPTY, puzzles: [{ code: "a", moves: 3 }, { code: "b" }, { code: "c" }] };
  assert.deepEqual(withMoved(set, 0, 2).puzzles, [{ code: "b" }, { code: "c" }, { code: "a", moves: 3 }]);

  const hinted = recorded({ code: "a" }, { best: 7, hints: 2 });
  assert.deepEqual(hinted, { code: "a", hints: 2 }, "the best is not given away");
  const solved = recorded(hinted, { moves: 9, best: 7, hints: 0 });
  assert.deepEqual(recorded(solved, { moves: 11 }), { code: "a", moves: 9, best: 7, hints: 2 });
  const perfect = recorded(solved, { moves: 7, best: 7 });
  assert.deepEqual(recorded(perfect, { hints: 5, wasShown: true }), { code: "a", moves: 7, best: 7, hints: 2 });
});

test("a total best is given only when each puzzle's is proved", () => {
  const puzzles = [
    { code: "a", moves: 3, best: 3 },
    { code: "b", moves: 20 },
  ];
  assert.equal(
    describeResult(inEnglish, { ...EMPTY, puzzles }),
    "Unnamed set: 2 of 2 solved\n23 moves, 0 hints\nPuzzle 2: 20 moves",
  );
});

test("a set that arrives again keeps its progress, and one that storage refuses still works", () => {
  const set = readFile(core, fixture("set-file.json"));
  for (const storage of [memoryStorage(), memoryStorage(0)]) {
    const shelf = shelfOn(storage);
    const kept = shelf.receive(set);
    shelf.put({ ...kept, puzzles: kept.puzzles.with(0, { ...kept.puzzles[0], hints: 1 }) });
    assert.equal(shelf.receive(set).puzzles[0].hints, 1);
    assert.equal(shelf.isStored(kept.id), storage.room > 0);
    assert.notEqual(shelf.receive(withMoved(set, 0, 1)).id, kept.id);
    assert.equal(shelf.receive({ ...shelf.learn(), id: "", name: "in another language" }).id, "learn");
    assert.equal(shelf.own().length, 2);
  }
});

test("the file of all boards brings sets back with their progress, and writes over none", () => {
  const file = fixture("all-boards-and-sets.json");
  const { sets } = readBackup(engine, file);
  const shelf = shelfOn(memoryStorage());
  assert.deepEqual(shelf.atRisk(), []);
  assert.deepEqual(sets.map(shelf.restore), ["added", "added"]);
  assert.equal(writeBackup(createShelves(createStore(memoryStorage)), shelf.atRisk()), file);

  const [week] = shelf.own();
  const later = { ...week, puzzles: week.puzzles.with(0, { ...week.puzzles[0], moves: 7 }) };
  shelf.put(later);
  assert.deepEqual(sets.map(shelf.restore), ["present", "present"]);
  assert.deepEqual(shelf.own(), [later]);
  shelf.put({ ...later, name: "Renamed" });
  shelf.restore(week);
  assert.deepEqual(
    shelf
      .own()
      .map(({ name }) => name)
      .sort(),
    ["Renamed", "Week 1"],
  );

  assert.equal(shelfOn(memoryStorage(0)).restore(week), "failed");
  assert.throws(() => readBackup(engine, file.replace('"puzzles"', '"other"')), { code: "damaged-backup" });
});

test("a result has no totals until a puzzle is solved", () => {
  const puzzles = [{ code: "a", hints: 1 }];
  assert.equal(
    describeResult(inEnglish, { ...EMPTY, puzzles }),
    "Unnamed set: 0 of 1 solved\nPuzzle 1: not solved, 1 hint",
  );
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
  assert.equal(new Set(codesOf(shelfOn(memoryStorage()).learn())).size, 24);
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
