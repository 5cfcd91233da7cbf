import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { draftOf, sketchOf, withTile } from "../../www/features/game/draft.js";
import { targetOf } from "../../www/features/game/game.js";
import { createJournal } from "../../www/features/game/journal.js";
import { variantOf } from "../../www/features/game/variant.js";
import { answerSentence, describeRules } from "../../www/model/answer.js";
import { describeCell } from "../../www/model/describe.js";
import { robotOrder } from "../../www/model/robots.js";
import { setVariants } from "../../www/model/variant.js";
import { createSession } from "../../www/session/session.js";
import { withAllRules } from "../package/support.js";
import { engine } from "./support.js";

const { core } = engine;
setVariants([variantOf]);

const RED_HEXAGON = 0x12;
const record = () => core.setUpGame([7, 6, 5, 0], [0xe2, 0x30, 0x2b, 0x12], 0xc9);

// The fixtures were written by version 2 of the format. They never change.
test("links of version 2 open with their games, and are written the same", () => {
  const links = JSON.parse(fs.readFileSync(new URL("../fixtures/v2/links.json", import.meta.url), "utf8"));
  for (const { code, board, table: game } of links) {
    const opened = core.boardOfCode(code);
    assert.deepEqual([opened.attachment, opened.rules], [game && { ...game, code }, withAllRules(board).rules]);
    assert.equal(core.codeOf(opened), code);
  }
});

test("a round whose robot starts on its target survives a saved file, but is no plain board", () => {
  const round = core.setUpGame([7, 6, 5, 0], [RED_HEXAGON, 0x30, 0x2b, 0xe2], RED_HEXAGON);
  assert.deepEqual(engine.runNow("read", core.savedFile(round)).result.found[0].board, round);
  assert.throws(() => core.codeOf({ ...round, attachment: undefined }), { code: "robot-on-goal" });

  const ended = core.mended({ ...round, robots: [RED_HEXAGON] });
  assert.deepEqual([ended.attachment, ended.robots, ended.goal], [undefined, [0], RED_HEXAGON]);
});

test("a colour keeps its key, whichever target is taken", () => {
  for (const { cell } of record().attachment.targets) {
    const round = core.mended({ ...record(), goal: cell });
    const colours = robotOrder(round).map((robot) => round.attachment.colours[robot]);
    assert.deepEqual(colours, ["red", "green", "blue", "yellow"]);
  }
});

test("in a game, no sentence calls the goal G or its robot R", () => {
  const board = { ...record(), goal: 0, rules: { ...record().rules, goalStops: true } };
  for (const language of ["en", "ko"]) {
    const words = (file) => () => file[language];
    const answers = [{ status: "solved" }, { status: "unreachable", reason: "passes-over" }];
    const said = answers.map((answer) => answerSentence(words, board, answer));
    assert.doesNotMatch([...said, describeRules(words, board), describeCell(words, board, 0)].join(), /\b[RG]\b/);
  }
});

test("correcting a tile keeps the robots, and the target while a tile has its symbol", () => {
  const draft = draftOf(record());
  assert.deepEqual(withTile(core, draft, 0, 11), { ...draft, tiles: [11, 6, 5, 0] });
  const symbolOf = (laid) => ({ ...targetOf(sketchOf(core, laid)), cell: 0 });
  assert.deepEqual(symbolOf(withTile(core, draft, 2, 9)), symbolOf(draft));
  assert.equal(withTile(core, draft, 2, 8).goal, undefined);
  assert.deepEqual(withTile(core, draft, 0, 4).tiles, [4, 6, 5, null], "a family has one tile");
});

test("going back after a reload passes every change once, and ends where the game was opened", () => {
  let stored;
  const store = { shared: () => ({ read: () => stored, write: (value) => (stored = structuredClone(value)) }) };
  const session = createSession(engine, core.shuffledGame(4, 1));
  createJournal({ engine, session, store });
  const codes = [];
  for (const step of [
    () => session.open(record(), "pasted"),
    () => session.change(core.nextRound(session.board.value, 1)),
    () => session.change({ ...session.board.value, cells: session.board.value.cells.with(0, 2) }),
    () => session.change(core.nextRound(session.board.value, 1)),
  ]) {
    step();
    codes.unshift(session.code.value);
  }

  const reloaded = createSession(engine, core.boardOfCode(codes[0]));
  const { earlier } = createJournal({ engine, session: reloaded, store });
  for (const code of codes.slice(1)) {
    reloaded.change(earlier.value);
    assert.equal(reloaded.code.value, code);
  }
  assert.equal(earlier.value, undefined);
});

test("after a plain board with helpers, the next puzzle is plain too, under the same rules", () => {
  const rules = { anyRobot: true, mustTurn: false, goalStops: false };
  const board = { height: 1, width: 4, cells: new Uint8Array(4), robots: [0, 1], goal: 3, rules };
  const { result } = engine.runNow("practise", { board, moves: 3, seed: 1 });
  assert.deepEqual([result.attachment, result.robots.length, result.rules], [undefined, 4, rules]);
  assert.equal(engine.runNow("solve", { board: result, played: [] }).result.route.length, 3);
});
