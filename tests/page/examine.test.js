import assert from "node:assert/strict";
import { test } from "node:test";
import { solution } from "ricochet-playground";
import { examine } from "../../www/engine/examine.js";
import { engine } from "./support.js";

test("a language that is slow to start does not use up the code's time", async (t) => {
  let now = 0;
  t.mock.method(performance, "now", () => now);
  async function ask(rows) {
    now ||= 60_000;
    return { answer: solution(rows) };
  }
  const { verdict } = await examine(engine.core, { ask });
  assert.equal(verdict.trials.length, engine.core.codeQuestions().boards.length);
});
