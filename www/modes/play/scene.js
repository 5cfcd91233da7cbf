// What the board shows in an attempt: the slides made and those on offer, never the solution.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Arrow, Outline, Scene } from "../../render/scene.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Attempt } from "./attempt.js" */
import { computed } from "@preact/signals-core";
import { hasHelpers } from "../../model/board.js";
import { ARROWS } from "../../model/route.js";
import { msOfSlide, slidingScene } from "../../render/motion.js";
import { createPlayback } from "../../session/playback.js";
import { withEach } from "../../session/scope.js";
import { HINTS } from "./attempt.js";

/** A player's own slide is quicker than one to be watched. */
const PACE = 0.6;
const CHEER_MS = 1100;

/** @type {(needs: ModeNeeds, attempt: Attempt) => ReadonlySignal<Scene>} */
export function createScene({ ui, session }, attempt) {
  const { board } = session;
  const { played, isWon } = attempt;

  // A win is one more step, in which the confetti flies.
  const track = computed(() => {
    const [subject, moves] = [board.value, played.value];
    const msOf = (/** @type {number} */ step) => (moves[step] ? msOfSlide(subject, moves[step]) * PACE : CHEER_MS);
    return { subject, length: moves.length + Number(isWon.value), msOf };
  });
  // The speed control is out of sight here, so it must not apply.
  const playback = createPlayback(track, { ...ui.pace, speed: computed(() => 1) });
  let shown = 0;
  withEach(played, ({ length }) => {
    // Only "Show the rest" plays several slides. An attempt that a reload brings back is not played through again.
    const from = attempt.state.peek().shownFinish ? shown : Math.max(shown, length - 1);
    playback.glide(Math.min(from, length), track.peek().length);
    shown = length;
  });

  const attention = computed(() => ({ cell: attempt.robots.value[attempt.state.value.robot] }));

  return computed(() => {
    const isAtRest = playback.time.value === played.value.length && !isWon.value;

    const hinted = attempt.state.value.hint === HINTS.nextSlide && attempt.wayOn.value?.[0];
    /** @type {Arrow[]} */
    const arrows = hinted ? [{ ...hinted, tone: "preview" }] : [];

    /** @type {Outline[]} */
    const outlines = (isAtRest ? attempt.choices.value : []).map(({ to, direction }) => ({
      cell: to,
      tone: "accent",
      isDashed: true,
      label: to === board.value.goal ? "" : ARROWS[direction],
    }));
    if (isAtRest && hasHelpers(board.value)) outlines.push({ cell: attention.value.cell, tone: "ink" });

    const cheer = playback.time.value - played.value.length;
    return {
      ...slidingScene(board.value, played.value, playback.time.value, isWon.value),
      floor: { board: board.value, hidesRulers: true },
      arrows,
      outlines,
      attention: attention.value,
      cheer: cheer > 0 && cheer < 1 ? cheer : undefined,
    };
  });
}
