// What the board shows in a game: the slides made and those on offer, never the solution.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Arrow, Outline, Scene } from "../../render/scene.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Game } from "./game.js" */
import { computed } from "@preact/signals-core";
import { hasHelpers } from "../../model/board.js";
import { ARROWS } from "../../model/route.js";
import { msOfSlide, slidingScene } from "../../render/motion.js";
import { createPlayback } from "../../session/playback.js";
import { withEach } from "../../session/scope.js";
import { HINTS } from "./game.js";

/** A player's own slide is quicker than one to be watched. */
const PACE = 0.6;
const CHEER_MS = 1100;

/** @type {(needs: ModeNeeds, game: Game) => ReadonlySignal<Scene>} */
export function createScene({ ui, session }, game) {
  const { board } = session;
  const { played, isWon } = game;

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
    // Only "Show the rest" plays several slides. A game that a reload brings back is not played through again.
    const from = game.state.peek().shownFinish ? shown : Math.max(shown, length - 1);
    playback.glide(Math.min(from, length), track.peek().length);
    shown = length;
  });

  const attention = computed(() => ({ cell: game.robots.value[game.state.value.robot] }));

  return computed(() => {
    const isAtRest = playback.time.value === played.value.length && !isWon.value;

    const hinted = game.state.value.hint === HINTS.nextSlide && game.wayOn.value?.[0];
    /** @type {Arrow[]} */
    const arrows = hinted ? [{ ...hinted, tone: "preview" }] : [];

    /** @type {Outline[]} */
    const outlines = (isAtRest ? game.choices.value : []).map(({ to, direction }) => ({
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
