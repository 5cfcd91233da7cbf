// The show of the tab in front.

/** @import { Outline } from "../canvas/scene.js" */
import { computed } from "@preact/signals-core";
import { pointedCell, tab } from "../state/interface.js";
import * as play from "./play.js";
import * as search from "./search.js";
import * as solution from "./solution.js";

const show = computed(() => ({ solution, search, play })[tab.value]);

export const playback = computed(() => show.value.playback);

export const scene = computed(() => {
  const shown = show.value.scene.value;
  const cell = tab.value === "play" ? undefined : pointedCell.value;
  if (cell === undefined || cell >= shown.floor.board.cells.length) return shown;
  return { ...shown, outlines: [...shown.outlines, /** @type {Outline} */ ({ cell, tone: "ink" })] };
});
