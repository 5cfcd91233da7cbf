// What the board shows in My code: the learner's own search, or failing that the right route.

/** @import { CodeFailure } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Legend, Scene } from "../../render/scene.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
import { computed } from "@preact/signals-core";
import { routeScene, routeTrack } from "../../render/motion.js";
import { MARKS } from "../../render/scene.js";
import { createPlayback } from "../../session/playback.js";
import { onChange } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import * as RECORDING from "../../text/recording.js";
import { legendOf, replay, sceneOf } from "./replay.js";
import { describeStep, namePlace } from "./steps.js";
import { describeFirstWrong } from "./verdict.js";

/** @typedef {ReturnType<typeof createShow>} CodeShow */

const SLIDE_MS = 700;
const OTHER_STEP_MS = 350;
const MOST_LISTED = 10;

/** The learner's answer with G on each cell, for a run that has no recording. @param {CodeFailure} failure */
function mapOf({ board, map }) {
  const marks = new Uint8Array(board.cells.length);
  const counts = new Int32Array(board.cells.length).fill(-1);
  for (const { goal, got, expected } of map) {
    if (typeof got === "number") counts[goal] = got;
    if (got !== expected) marks[goal] = MARKS.deadEnd;
    else if (expected >= 0) marks[goal] = MARKS.stop;
  }
  return { board, marks, counts };
}

/** @type {(words: Words, failure?: CodeFailure) => Legend} */
function mapLegend(words, failure) {
  const text = words(CODE)();
  /** @type {Legend} */
  const entries = [
    ["stop", text.legendMap],
    ["deadEnd", text.legendWrong],
    ["bad", text.legendSlide],
  ];
  return failure?.firstWrong ? entries.slice(0, failure.firstWrong.slide ? 3 : 2) : [];
}

/**
 * @param {ModeNeeds} needs
 * @param {Checker} checker
 */
export function createShow({ ui, session, isActive }, checker) {
  const { recording } = checker;
  const failure = computed(() => (checker.isAway.value ? checker.failure.value : undefined));
  const floor = computed(() => (failure.value ? mapOf(failure.value) : { board: session.board.value }));
  const route = computed(() => failure.value?.route ?? session.route.value);
  const track = computed(() => {
    const steps = recording.value?.search.steps;
    if (!steps) return { subject: floor.value, ...routeTrack(floor.value.board, route.value) };
    const msOf = (/** @type {number} */ step) => (steps[step].kind === "add" ? SLIDE_MS : OTHER_STEP_MS);
    return { subject: steps, length: steps.length, msOf };
  });
  const playback = createPlayback(track, ui.pace);

  /** A search opens at its first wrong step, or else at its end. */
  function rewind() {
    const search = recording.peek()?.search;
    playback.glide(search ? (search.wrong?.at ?? search.steps.length) : 0);
  }
  onChange(recording, rewind);
  onChange(isActive, rewind);

  /** @param {ReadonlySignal<number>} time */
  function showAt(time) {
    const count = computed(() => Math.ceil(time.value));
    const state = computed(() => recording.value && replay(recording.value, count.value));
    /** @type {ReadonlySignal<Scene>} */
    const scene = computed(() => {
      if (recording.value && state.value) return sceneOf(recording.value, state.value, time.value);
      const wrong = failure.value?.firstWrong;
      return {
        ...routeScene(floor.value.board, route.value, time.value),
        floor: { ...floor.value, route: route.value },
        arrows: wrong?.slide ? [{ ...wrong.slide[0], tone: "bad" }] : [],
        outlines: wrong ? [{ cell: wrong.trial.goal, tone: "bad" }] : [],
      };
    });

    /** Their queue, or their calls with the deepest first. */
    function holding() {
      if (!recording.value || !state.value) return "";
      const [{ held }, { isRecursive }, text] = [state.value, recording.value.search, ui.words(RECORDING)()];
      const names = (isRecursive ? held.toReversed() : held).slice(0, MOST_LISTED).map(namePlace);
      const title = isRecursive ? text.calls(held.length) : text.waiting(held.length);
      return `${title}: ${names.join(" ") || "–"}${held.length > MOST_LISTED ? " …" : ""}`;
    }
    function sentence() {
      if (recording.value) return describeStep(ui.words, recording.value, count.value);
      return failure.value ? describeFirstWrong(ui.words, failure.value) : "";
    }
    const legend = () => (recording.value ? legendOf(ui.words, recording.value) : mapLegend(ui.words, failure.value));
    return { scene, sentence, holding, legend };
  }

  /** The line that is running, and the one that is to blame. */
  function lines() {
    if (checker.isStale.value) return {};
    const search = recording.value?.search;
    const blamed = search?.wrong?.line ?? checker.errorLine.value;
    const isAtFault = playback.step.value === (search?.wrong?.at ?? search?.steps.length) && blamed;
    return { blamed, running: isAtFault ? undefined : search?.steps[playback.step.value - 1]?.line };
  }

  return { playback, route, showAt, now: showAt(playback.time), lines };
}
