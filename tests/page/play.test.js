import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { createGame } from "../../www/modes/play/game.js";
import { gameVerdict } from "../../www/modes/play/verdict.js";
import { createSession } from "../../www/session/session.js";
import { boardOf, EXAMPLE, engine, inEnglish, scriptedEngine, storeOn } from "./support.js";

function start(board, using = engine, store = storeOn()) {
  const session = createSession(using, boardOf(board), () => true);
  const game = createGame({ engine: using, session, store, isActive: signal(true) });
  function said() {
    const { figure, sentence } = gameVerdict({ ui: { words: inEnglish }, session }, game);
    return `${figure} | ${sentence}`;
  }
  return { session, game, said };
}

test("the module decides a win, even on a board that it cannot solve", () => {
  const rows = Array(70)
    .fill(".".repeat(70))
    .with(0, `R${".".repeat(68)}G`);
  const { game, said } = start({ rows, helpers: [[69, 0]] }, scriptedEngine());
  game.slide("right");
  assert.equal(said(), "You: 1 | Solved!");
});

test("the fewest moves stay a secret until a hint or a win", () => {
  const { game, said } = start(EXAMPLE);
  assert.equal(game.slide("up"), false);
  game.slide("down");
  assert.match(said(), /^You: 1 \|/);
  game.hint();
  assert.equal(said(), "You: 1 · Best: 7 | 6 moves left from here.");
});

test("a finish is called the best way on only while it is the one that was shown", () => {
  const { game, said } = start(["R..", "...", "..G"]);
  for (let grade = 0; grade < 3; grade++) game.hint();
  assert.match(said(), /That was the best way on/);
  game.takeBack();
  for (const direction of ["up", "down", "right"]) game.slide(direction);
  assert.equal(said(), "You: 4 · Best: 2 | Solved! It can be done in 2 moves fewer.");
});

test("the moves come back with their puzzle, up to the first one that is not legal", () => {
  const store = storeOn();
  const { game, session } = start(EXAMPLE, engine, store);
  for (const direction of ["down", "left"]) game.slide(direction);
  game.hint();
  session.open(boardOf(["R.G"]), "elsewhere");
  assert.equal(game.played.value.length, 0);
  session.open(boardOf(EXAMPLE), "elsewhere");
  game.restore({});
  assert.equal(game.played.value.length, 2);

  const later = start(EXAMPLE, engine, store).game;
  assert.deepEqual([later.played.value, later.state.value.hintsUsed], [game.played.value, 1]);
  later.restore({ played: "0d0d0l", hints: "many" });
  assert.deepEqual([later.played.value.length, later.state.value.hintsUsed], [1, 0]);
});

test("another board is another game", () => {
  const { session, game } = start(EXAMPLE);
  game.slide("down");
  session.open(boardOf(["R.G"]), "made");
  assert.deepEqual([game.played.value, game.choices.value.length], [[], 1]);
});
