// The recording, on right solutions in many styles and on their one-token mutants.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { record } from "../../www/engine/examine.js";
import { loadInNode } from "../../www/engine/runners/in-node.js";
import { describeStep, describeWrongStep } from "../../www/modes/code/steps.js";
import { mutants, startPython, styles } from "../learners/styles.js";
import { engine } from "./support.js";

const { core } = engine;
/** A right solution takes at most a third of this on the probe. Endless mutants are stopped by it, not by the clock. */
const MOST_TURNS = 20_000;
const MUTANT_STRIDE = process.env.ALL_MISTAKES ? 1 : 3;
const BOARDS = core.codeQuestions().boards.slice(0, 40);

const python = startPython(MOST_TURNS);
after(python.close);
const LOADERS = { javascript: (source) => loadInNode(source, MOST_TURNS), python: python.load };

/** The slide rule, and distances by it, written plainly and apart from the core's. */
function reference(rows) {
  const find = (symbol) => [
    rows.findIndex((row) => row.includes(symbol)),
    rows.join("").indexOf(symbol) % rows[0].length,
  ];
  function slide([row, column], [down, right]) {
    const isBlocked = (rows[row + down]?.[column + right] ?? "D") === "D";
    return isBlocked ? [row, column] : slide([row + down, column + right], [down, right]);
  }
  const ways = [-1, 1].flatMap((step) => [
    [step, 0],
    [0, step],
  ]);
  const stops = (cell) => ways.map((way) => slide(cell, way));
  const distances = new Map([[`${find("R")}`, 0]]);
  for (const [cell, moves] of distances) {
    for (const stop of stops(cell.split(",").map(Number)))
      if (!distances.has(`${stop}`)) distances.set(`${stop}`, moves + 1);
  }
  return {
    start: find("R"),
    goal: find("G"),
    distances,
    isSlide: (from, to) => stops(from).some((stop) => same(stop, to)),
  };
}

const same = (one, other) => `${one}` === `${other}`;

function checkFacts(rows, source, { search: { steps, wrong, isStepwise }, got, expected }) {
  const { start, goal, distances, isSlide } = reference(rows);
  const { kind, at, line, cell, from, other, cause, count, needs } = wrong;
  const [adds, step] = [steps.filter((it) => it.kind === "add"), steps[at - 1]];
  const addsOfCell = adds.filter((add) => same(add.cell, cell));
  const lineMatches = (pattern) => assert.match(source.split("\n")[line - 1], pattern);
  if (kind === "wrong-start") {
    assert.ok(same(adds[0].cell, cell) && !same(cell, start) && same(other, start));
  } else if (kind === "not-a-stop") {
    const sources = from
      ? [from]
      : steps
          .slice(0, at - 1)
          .filter((it) => it.kind === "add")
          .map((add) => add.cell);
    assert.ok(same(step.cell, cell) && !sources.some((source) => isSlide(source, cell)));
    assert.ok(!other || isSlide(from, other));
  } else if (kind === "missed-stop") {
    assert.ok(isSlide(from, cell) && addsOfCell.length === 0);
    assert.ok(same(from, start) || adds.some((add) => same(add.cell, from)));
    const isBlamed = (it) =>
      it.line === line &&
      (cause === "skipped" ? it.kind === "skip" && same(it.cell, from) : it.kind === "mark" && same(it.cell, cell));
    assert.equal(steps.slice(0, at).some(isBlamed), cause !== undefined);
    if (cause === "skipped") lineMatches(/continue|break/);
  } else if (kind === "longer-route") {
    assert.equal(
      addsOfCell.some((add) => add.moves < count),
      cause === "turned-away",
    );
    assert.ok(addsOfCell.some((add) => add.moves === count));
    assert.ok(needs < count && isSlide(other, cell) && distances.get(`${other}`) < needs);
  } else if (kind === "repeats") {
    assert.equal(addsOfCell.length, count);
  } else {
    assert.notEqual(got, expected);
    assert.ok(isStepwise || adds.every((add) => same(add.from, add.cell) || isSlide(add.from, add.cell)));
    assert.ok(!cell || (same(cell, goal) && addsOfCell.length > 0));
    lineMatches(/return/);
  }
  if (["wrong-start", "not-a-stop", "repeats"].includes(kind)) assert.equal(step.line, line);
}

/** Its run on the first board that it fails, if it fails one. */
async function firstFailure(solution) {
  for (const [rows, expected] of "kind" in solution ? [] : BOARDS) {
    const { answer } = await solution.ask(rows);
    if (answer === undefined) return undefined;
    if (answer !== expected) return { rows, answer, recording: await record(core, rows, answer, solution.askHooked) };
  }
}

for (const [language, load] of Object.entries(LOADERS)) {
  test(`${language}: a right search is seen in every style, and none of its steps is accused`, async () => {
    for (const { name, source } of styles(language)) {
      const solution = load(source);
      const probe = await solution.askHooked(core.codeProbe());
      for (const [rows, expected] of BOARDS) {
        const { events, answer } = await solution.askHooked(rows);
        assert.equal(answer, expected, name);
        assert.equal(core.readCodeSearch(rows, answer, probe.events, events, true).search.wrong, undefined, name);
        // Even if it is said to have gone wrong, there is nothing but its return to blame.
        for (const claimed of [expected < 0 ? 0 : -1, expected + 2]) {
          const { wrong, isStepwise } = core.readCodeSearch(rows, claimed, probe.events, events, true).search;
          const looksForGoalEarly = claimed === -1 && wrong.kind === "missed-stop";
          assert.ok(wrong.kind === "wrong-return" || looksForGoalEarly, `${name}: ${JSON.stringify([rows, wrong])}`);
          assert.equal(isStepwise, name === "a cell at a time");
        }
      }
    }
  });

  test(`${language}: nine in ten mutants with a wrong number get a step, and each step is true`, async (t) => {
    const kinds = {};
    const all = styles(language).flatMap((style) => mutants(style.source));
    for (const source of all.filter((_, place) => place % MUTANT_STRIDE === 0)) {
      const { rows, answer, recording } = (await firstFailure(load(source))) ?? {};
      const wrong = recording?.search.wrong;
      if (typeof answer === "number") kinds[wrong?.kind ?? "none"] = (kinds[wrong?.kind ?? "none"] ?? 0) + 1;
      if (!wrong) continue;
      assert.doesNotThrow(
        () => checkFacts(rows, source, recording),
        `${source}\n${rows.join("\n")}\n${JSON.stringify(wrong)}`,
      );
      for (const words of ["en", "ko"].map((tongue) => (file) => () => file[tongue])) {
        assert.doesNotMatch(
          describeWrongStep(words, recording) + describeStep(words, recording, wrong.at),
          /undefined| {2}/,
        );
      }
    }
    const total = Object.values(kinds).reduce((sum, count) => sum + count);
    t.diagnostic(`${total} mutants with a wrong number: ${JSON.stringify(kinds)}`);
    assert.ok(total > 150 / MUTANT_STRIDE && (kinds.none ?? 0) <= total / 10);
  });
}
