// The way from the first example to "Learn to slide".

/** @import { Sets } from "./index.js" */
import { computed, signal } from "@preact/signals-core";
import { EXAMPLES } from "../../model/examples.js";
import { watch } from "../../session/scope.js";
import { button } from "../../widgets/controls.js";
import * as SETS from "./text.js";

/** @param {Sets} sets */
export function createYourTurn({ app: { ui, session, modes }, shelf, course }) {
  const isExample = computed(() => !session.isChanging.value && session.code.value === EXAMPLES.official1);
  const applies = computed(
    () => isExample.value && !course.current.value && shelf.nextToDo(shelf.learn.value) !== undefined,
  );
  const label = () => ui.words(SETS)()[modes.isPuzzle.value ? "tryNewOnes" : "yourTurn"];
  const invitation = { label, run: () => course.start(shelf.learn.peek()) };

  /** It waits for the route to play to its end. Play has it at once, as the example's answer is known by then. */
  function invite() {
    const hasWatched = signal(false);
    watch(() => {
      const { playback } = modes.current.value;
      const isOver = playback && playback.length.value > 0 && playback.step.value === playback.length.value;
      if (isOver || ui.pace.prefersStillness.value) hasWatched.value = true;
    });
    const isInPlace = () => modes.isPuzzle.value || (hasWatched.value && modes.chosen.value === modes.nameFor(false));
    return button(invitation.label, invitation.run, {
      id: "your-turn",
      className: () => (modes.isPuzzle.value ? "primary" : ""),
      hidden: () => !(isInPlace() && applies.value),
    });
  }

  return { invite, offer: () => (applies.value ? invitation : undefined) };
}
