// What the canvas shows in the Solution tab: the route, the overlays, and why there is no route.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { View } from "../canvas/view.js" */
/** @import { Arrow, Floor, Outline, Scene } from "../canvas/scene.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { arrowsOn, MAX_ARROWS, robotsOn, trackOf } from "../canvas/motion.js";
import { MARKS } from "../canvas/scene.js";
import { chosen, fixes, isUnreachable, survey } from "../state/analysis.js";
import { OBSTACLE } from "../state/board.js";
import { activeSeries, board, opened } from "../state/document.js";
import { pointedCell, tab } from "../state/interface.js";
import { createPlayback } from "../state/playback.js";
import { lengthOf, slidesOf } from "../state/route.js";
import { prefersStillness, showDeadEnds, showDistances } from "../state/settings.js";

/** Long enough that the robot does not set off between two clicks. */
const AUTOPLAY_AFTER_EDIT_MS = 700;
/** More would hide the reason that the board shows. */
const FIRST_FIXES = 3;

const route = computed(() => chosen.value.route);
export const playback = createPlayback(computed(() => trackOf(board.value, route.value)));

/** @type {ReadonlySignal<Floor>} */
const floor = computed(() => {
  const plain = { board: board.value, thread: lengthOf(route.value) > MAX_ARROWS ? route.value : undefined };
  const showsStops = showDistances.value || isUnreachable.value;
  const found = showsStops || showDeadEnds.value ? survey.result.value : undefined;
  if (!found) return plain;
  const marks = new Uint8Array(found.moves.length);
  if (isUnreachable.value) for (const cell of found.crossed) marks[cell] = MARKS.crossed;
  if (showsStops) for (let cell = 0; cell < marks.length; cell++) if (found.moves[cell] >= 0) marks[cell] = MARKS.stop;
  if (showDeadEnds.value) for (const cell of found.deadEnds) marks[cell] = MARKS.deadEnd;
  return { ...plain, marks, counts: showDistances.value ? found.moves : undefined };
});

/** The last slides of the route to the stop that is pointed at. */
const preview = computed(() => {
  const found = showDistances.value && !activeSeries.value ? survey.result.value : undefined;
  /** @type {Arrow[]} */
  const arrows = [];
  for (let to = pointedCell.value ?? -1; found && found.moves[to] > 0 && arrows.length < 200; to = found.previous[to]) {
    arrows.push({ robot: 0, from: found.previous[to], to, tone: "preview" });
  }
  return arrows;
});

const expanded = signal({ board: board.peek(), count: FIRST_FIXES });

export function showMoreFixes() {
  expanded.value = { board: board.value, count: 4 * bestFixes.value.length };
}

/** The shortest single edits that would make the board solvable. */
export const bestFixes = computed(() => {
  const count = expanded.value.board === board.value ? expanded.value.count : FIRST_FIXES;
  const edits = fixes.result.value?.edits.subarray(0, 2 * count) ?? [];
  return Array.from({ length: edits.length / 2 }, (_, i) => {
    const cell = edits[2 * i];
    return { cell, moves: edits[2 * i + 1], isRemoval: Boolean(board.value.cells[cell] & OBSTACLE) };
  });
});

const arrows = computed(() => {
  if (preview.value.length > 0) return preview.value;
  if (!isUnreachable.value) {
    const numbered = arrowsOn(route.value, playback.step.value);
    // The overlay already numbers every stop.
    return floor.value.counts ? numbered.map((arrow) => ({ ...arrow, label: "" })) : numbered;
  }
  const overshoot = survey.result.value?.overshoot;
  return overshoot ? slidesOf(overshoot).map((slide) => /** @type {Arrow} */ ({ ...slide, tone: "bad" })) : [];
});

const outlines = computed(() =>
  bestFixes.value.map(
    ({ cell, isRemoval }) =>
      /** @type {Outline} */ ({ cell, tone: "goal", label: isRemoval ? "−" : "+", isDashed: true }),
  ),
);

/** @type {ReadonlySignal<Scene>} */
export const scene = computed(() => ({
  floor: floor.value,
  arrows: arrows.value,
  outlines: outlines.value,
  ...robotsOn(board.value, route.value, playback.time.value),
}));

/**
 * Plays each new route, unless the user has paused since the board was opened.
 * @param {View} view
 */
export function startAutoplay(view) {
  opened.subscribe(() => {
    playback.isHeld.value = false;
    view.fit();
  });
  effect(() => {
    if (tab.value !== "solution" || activeSeries.value) return playback.rest(0);
    if (route.value.length === 0 || prefersStillness.value) return;
    // Zoomed in, the view would follow the robot away from where the user is drawing.
    const play = () => playback.isHeld.peek() || playback.isPlaying.peek() || view.isZoomed.peek() || playback.play();
    const timer = setTimeout(play, board.value === opened.value ? 0 : AUTOPLAY_AFTER_EDIT_MS);
    return () => clearTimeout(timer);
  });
}
