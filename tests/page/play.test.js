import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { createAttempt } from "../../www/modes/play/attempt.js";
import { attemptVerdict } from "../../www/modes/play/verdict.js";
import { createSession } from "../../www/session/session.js";
import { boardOf, EXAMPLE, engine, inEnglish, scriptedEngine, storeOn } from "./support.js";

function start(board, using = engine, store = storeOn()) {
  const session = createSession(using, boardOf(board), () => true);
  const attempt = createAttempt({ engine: using, session, store, isActive: signal(true) });
  function said() {
    const { figure, sentence } = attemptVerdict({ ui: { words: inEnglish }, session }, attempt);
    return `${figure} | ${sentence}`;
  }
  return { session, attempt, said };
}

test("the module decides a win, even on a board that it cannot solve", () => {
  const rows = Array(70)
    .fill(".".repeat(70))
    .with(0, `R${".".repeat(68)}G`);
  const { attempt, said } = start({ rows, helpers: [[69, 0]] }, scriptedEngine());
  attempt.slide("right");
  assert.equal(said(), "You: 1 | Solved!");
});

test("the fewest moves stay a secret until a hint or a win", () => {
  const { attempt, said } = start(EXAMPLE);
  assert.equal(attempt.slide("up"), false);
  attempt.slide("down");
  assert.match(said(), /^You: 1 \|/);
  attempt.hint();
  assert.equal(said(), "You: 1 · Best: 7 | 6 moves left from here.");
});

test("a finish is called the best way on only while it is the one that was shown", () => {
  const { attempt, said } = start(["R..", "...", "..G"]);
  for (let grade = 0; grade < 3; grade++) attempt.hint();
  assert.match(said(), /That was the best way on/);
  attempt.takeBack();
  for (const direction of ["up", "down", "right"]) attempt.slide(direction);
  assert.equal(said(), "You: 4 · Best: 2 | Solved! It can be done in 2 moves fewer.");
});

test("the moves come back with their puzzle, up to the first one that is not legal", () => {
  const store = storeOn();
  const { attempt, session } = start(EXAMPLE, engine, store);
  for (const direction of ["down", "left"]) attempt.slide(direction);
  attempt.hint();
  session.open(boardOf(["R.G"]), "elsewhere");
  assert.equal(attempt.played.value.length, 0);
  session.open(boardOf(EXAMPLE), "elsewhere");
  attempt.restore({});
  assert.equal(attempt.played.value.length, 2);

  const later = start(EXAMPLE, engine, store).attempt;
  assert.deepEqual([later.played.value, later.state.value.hintsUsed], [attempt.played.value, 1]);
  later.restore({ played: "0d0d0l", hints: "many" });
  assert.deepEqual([later.played.value.length, later.state.value.hintsUsed], [1, 0]);
});

test("another board is another attempt", () => {
  const { session, attempt } = start(EXAMPLE);
  attempt.slide("down");
  session.open(boardOf(["R.G"]), "made");
  assert.deepEqual([attempt.played.value, attempt.choices.value.length], [[], 1]);
});
