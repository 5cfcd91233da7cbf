import assert from "node:assert/strict";
import { test } from "node:test";
import { signal } from "@preact/signals-core";
import { createSession } from "../../www/session/session.js";
import { boardOf, EXAMPLE, engine } from "./support.js";

function start(asPuzzle) {
  const isPuzzle = signal(asPuzzle);
  const session = createSession(engine, boardOf(EXAMPLE), () => isPuzzle.value);
  const told = () => [session.spoilers.shown.value, session.route.value.length];
  return { session, spoilers: session.spoilers, isPuzzle, told };
}

test("a puzzle tells nothing, until its answer has been on screen", () => {
  const { session, isPuzzle, told } = start(true);
  assert.deepEqual(told(), ["nothing", 0]);
  isPuzzle.value = false;
  assert.deepEqual(told(), ["route", 7]);
  isPuzzle.value = true;
  assert.deepEqual(told(), ["length", 0]);
  session.open(boardOf(["R.G"]), "made");
  assert.deepEqual(told(), ["nothing", 0]);
});

test("a secret is revealed step by step, and for one board only", () => {
  const { session, spoilers, told } = start(false);
  spoilers.keepSecret((board) => board.width > 2);
  assert.deepEqual(told(), ["nothing", 0]);
  spoilers.reveal("length");
  assert.deepEqual(told(), ["length", 0]);
  spoilers.reveal("route");
  assert.deepEqual(told(), ["route", 7]);

  session.change(boardOf(["R.G"]));
  assert.deepEqual(told(), ["nothing", 0]);
  session.undo();
  assert.deepEqual(told(), ["route", 7]);
  assert.deepEqual([spoilers.shownOf(boardOf(["R.G"])), spoilers.shownOf(boardOf(["RG"]))], ["nothing", "route"]);
});
