// The failing board: the right route playing, over the learner's own map of distances.

/** @import { CodeFailure } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Floor, Scene } from "../../render/scene.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { computed } from "@preact/signals-core";
import { routeScene, routeTrack } from "../../render/motion.js";
import { MARKS } from "../../render/scene.js";
import { createPlayback } from "../../session/playback.js";
import { onChange } from "../../session/scope.js";

/** @type {(failure: CodeFailure) => Floor} */
function floorOf({ board, route, map }) {
  const marks = new Uint8Array(board.cells.length);
  const counts = new Int32Array(board.cells.length).fill(-1);
  for (const { goal, got, expected } of map) {
    if (typeof got === "number") counts[goal] = got;
    if (got !== expected) marks[goal] = MARKS.deadEnd;
    else if (expected >= 0) marks[goal] = MARKS.stop;
  }
  return { board, marks, counts, route };
}

/**
 * Without a failure, it shows the user's own board and its route.
 * @param {ModeNeeds} needs
 * @param {ReadonlySignal<CodeFailure | undefined>} failure
 */
export function createShow({ ui, session, isActive }, failure) {
  const floor = computed(() => (failure.value ? floorOf(failure.value) : { board: session.board.value }));
  const route = computed(() => failure.value?.route ?? session.route.value);
  const playback = createPlayback(
    computed(() => ({ subject: floor.value, ...routeTrack(floor.value.board, route.value) })),
    ui.pace,
  );
  onChange(failure, (shown) => shown && isActive.peek() && !ui.pace.prefersStillness.peek() && playback.autoplay());
  onChange(isActive, () => playback.glide(0));

  /** @type {(time: ReadonlySignal<number>) => ReadonlySignal<Scene>} */
  const sceneAt = (time) =>
    computed(() => {
      const wrong = failure.value?.firstWrong;
      return {
        ...routeScene(floor.value.board, route.value, time.value),
        floor: { ...floor.value, route: route.value },
        arrows: wrong?.slide ? [{ ...wrong.slide[0], tone: "bad" }] : [],
        outlines: wrong ? [{ cell: wrong.trial.goal, tone: "bad" }] : [],
      };
    });
  return { sceneAt, route, playback };
}
