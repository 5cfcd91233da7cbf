// What the canvas shows in the Play tab: the slides made and those on offer, never the solution.

/** @import { Arrow, Outline, Scene } from "../canvas/scene.js" */
import { computed } from "@preact/signals-core";
import { arrowsOn, robotsOn, trackOf } from "../canvas/motion.js";
import { board } from "../state/document.js";
import { choices, game, HINTS, played, restRoute } from "../state/game.js";
import { createPlayback } from "../state/playback.js";
import { ARROWS, directionOf, lengthOf, slidesOf } from "../state/route.js";

const TRAIL = 12;
/** A player's own slide is quicker than one to be watched. */
const PACE = 0.6;

export const playback = createPlayback(
  computed(() => {
    const { length, msOf } = trackOf(board.value, played.value);
    return { length, msOf: (/** @type {number} */ step) => msOf(step) * PACE };
  }),
);

let shown = 0;
played.subscribe((route) => {
  playback.glide(shown, lengthOf(route));
  shown = lengthOf(route);
});

const floor = computed(() => ({ board: board.value }));

/** @type {import("@preact/signals-core").ReadonlySignal<Scene>} */
export const scene = computed(() => {
  const [time, step] = [playback.time.value, playback.step.value];
  const hinted = game.value.hint === HINTS.nextSlide && restRoute.value ? slidesOf(restRoute.value, 0, 1) : [];
  const offered = time < lengthOf(played.value) ? [] : choices.value.filter(({ robot }) => robot === game.value.robot);
  return {
    floor: floor.value,
    arrows: [
      ...arrowsOn(played.value.subarray(0, 3 * step), step, TRAIL),
      ...hinted.map((slide) => /** @type {Arrow} */ ({ ...slide, tone: "preview" })),
    ],
    outlines: offered.map(
      (slide) =>
        /** @type {Outline} */ ({
          cell: slide.to,
          tone: "accent",
          isDashed: true,
          label: slide.to === board.value.goal ? "" : ARROWS[directionOf(board.value, slide)],
        }),
    ),
    ...robotsOn(board.value, played.value, time),
  };
});
