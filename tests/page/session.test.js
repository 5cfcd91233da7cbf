import assert from "node:assert/strict";
import { test } from "node:test";
import { OBSTACLE, painted } from "../../www/model/board.js";
import { createSession } from "../../www/session/session.js";
import { boardOf, EXAMPLE, engine, rowsOf, scriptedEngine, until } from "./support.js";

const WITH_HELPER = { rows: ["R.G."], helpers: [[0, 3]] };
const blocked = (board, ...cells) => painted(board, cells, OBSTACLE, true);
const route = (length) => Array(length).fill({});

test("the answer follows each edit at once, and two sessions share nothing", () => {
  const [first, second] = [createSession(engine, boardOf(EXAMPLE)), createSession(engine, boardOf(EXAMPLE))];
  first.change(blocked(first.board.value, 9));
  assert.deepEqual([first.route.value.length, second.route.value.length], [2, 7]);
  assert.deepEqual([first.canUndo.value, second.canUndo.value], [true, false]);
});

test("a series undoes as one step, and a reverted one leaves no trace", () => {
  const session = createSession(engine, boardOf(["R...G"]));
  const start = session.board.value;
  const stroke = session.beginSeries();
  stroke.change(blocked(start, 1));
  stroke.change(blocked(start, 1, 2));
  stroke.end();
  session.undo();
  assert.equal(session.board.value, start);

  const pinch = session.beginSeries();
  pinch.change(blocked(start, 3));
  pinch.revert();
  session.redo();
  assert.deepEqual(rowsOf(session.board.value), ["RDD.G"]);
});

test("a series that something else has interrupted changes nothing more", () => {
  const session = createSession(engine, boardOf(["R...G"]));
  const late = blocked(session.board.value, 1);
  const series = session.beginSeries();
  session.open(boardOf(["GR"]), "pasted");
  series.change(late);
  series.revert();
  assert.deepEqual([rowsOf(session.board.value), session.isChanging.value], [["GR"], false]);
});

test("an edit that changes nothing is no step to undo", () => {
  const session = createSession(engine, boardOf(["R.G"]));
  session.change(session.board.value);
  session.beginSeries().end();
  assert.equal(session.canUndo.value, false);
});

test("a board with helpers is solved in the worker", async () => {
  const session = createSession(engine, boardOf(WITH_HELPER));
  assert.equal(session.answer.value.status, "searching");
  await until(() => session.answer.value.status !== "searching");
  assert.deepEqual(session.route.value, [{ robot: 0, direction: "right", from: 0, to: 2 }]);
});

test("an edit cancels the search, and its news is never shown beside the new board", async () => {
  const scripted = scriptedEngine();
  const session = createSession(scripted, boardOf(WITH_HELPER));
  await until(() => scripted.jobs.length === 1);
  scripted.jobs[0].say({ progress: { status: "searching", atLeast: 3, best: route(5) } });
  assert.equal(session.route.value.length, 5);

  session.change(blocked(session.board.value, 1));
  assert.deepEqual(
    [scripted.jobs[0].isCancelled, session.route.value.length, session.answer.value.atLeast],
    [true, 0, 0],
  );
});

test("Stop, a failure and trying again all keep the route", async () => {
  const scripted = scriptedEngine();
  const { answer, solver } = createSession(scripted, boardOf(WITH_HELPER));
  const state = () => [answer.value.status, answer.value.route.length, answer.value.atLeast];
  await until(() => scripted.jobs.length === 1);
  scripted.jobs[0].say({ progress: { status: "searching", atLeast: 3, best: route(5) } });
  solver.stop();
  assert.deepEqual([...state(), scripted.jobs[0].isCancelled], ["stopped", 5, 3, true]);

  solver.retry();
  assert.deepEqual(state(), ["searching", 5, 3]);
  await until(() => scripted.jobs.length === 2);
  scripted.jobs[1].say({ error: { code: "worker-failed" } });
  assert.deepEqual(state(), ["failed", 5, 3]);
});
