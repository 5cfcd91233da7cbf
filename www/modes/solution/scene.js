// What the board shows in the Solution tab: the route, the overlays, and why there is no route.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Arrow, Floor, Outline, Scene } from "../../render/scene.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Explanation } from "./explanation.js" */
/** @import { Routes } from "./routes.js" */
import { computed } from "@preact/signals-core";
import { slideBetween } from "../../model/route.js";
import { routeScene } from "../../render/motion.js";
import { MARKS } from "../../render/scene.js";

const MAX_PREVIEW_SLIDES = 200;

/**
 * @param {ModeNeeds} needs
 * @param {Explanation} explanation
 * @param {Routes} routes
 */
export function createScenes({ session, editor }, { survey, isUnreachable, bestFixes, overlays }, { route, playback }) {
  const { board } = session;
  const { distances: showDistances, deadEnds: showDeadEnds } = overlays;

  /** @type {ReadonlySignal<Floor>} */
  const floor = computed(() => {
    const plain = { board: board.value, route: route.value };
    const showsStops = showDistances.value || isUnreachable.value;
    const found = showsStops || showDeadEnds.value ? survey.result.value : undefined;
    if (!found) return plain;
    const marks = new Uint8Array(found.moves.length);
    if (isUnreachable.value) for (const cell of found.crossed) marks[cell] = MARKS.crossed;
    if (showsStops)
      for (let cell = 0; cell < marks.length; cell++) if (found.moves[cell] >= 0) marks[cell] = MARKS.stop;
    if (showDeadEnds.value) for (const cell of found.deadEnds) marks[cell] = MARKS.deadEnd;
    return { ...plain, marks, counts: showDistances.value ? found.moves : undefined };
  });

  /** The last slides of the route to the stop that is pointed at. */
  const preview = computed(() => {
    const found = showDistances.value && !session.isChanging.value ? survey.result.value : undefined;
    /** @type {Arrow[]} */
    const arrows = [];
    let to = editor.cursor.cell.value ?? -1;
    while (found && found.moves[to] > 0 && arrows.length < MAX_PREVIEW_SLIDES) {
      const slide = slideBetween(board.value, found.previous[to], to);
      if (slide) arrows.push({ ...slide, tone: "preview" });
      to = found.previous[to];
    }
    return arrows;
  });

  /** @type {ReadonlySignal<Arrow[]>} */
  const overshoot = computed(() =>
    ((isUnreachable.value && survey.result.value?.overshoot) || []).map((slide) => ({ ...slide, tone: "bad" })),
  );

  /** @type {ReadonlySignal<Outline[]>} */
  const outlines = computed(() =>
    bestFixes.value.map(({ cell, isRemoval }) => ({
      cell,
      tone: "goal",
      label: isRemoval ? "−" : "+",
      isDashed: true,
    })),
  );

  /** @type {(time: ReadonlySignal<number>) => ReadonlySignal<Scene>} */
  const at = (time) =>
    computed(() => {
      const scene = routeScene(board.value, route.value, time.value);
      // The overlay already numbers every stop.
      const trail = scene.trail && { ...scene.trail, isNumbered: !floor.value.counts };
      return { ...scene, floor: floor.value, trail, arrows: overshoot.value, outlines: outlines.value };
    });

  const playing = at(playback.time);
  const previewing = () => ({ ...playing.value, trail: undefined, arrows: preview.value });
  return { at, onScreen: computed(() => editor.cursor.addTo(preview.value.length > 0 ? previewing() : playing.value)) };
}
