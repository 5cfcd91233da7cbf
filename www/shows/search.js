// What the canvas shows in the Search tab.

import { computed, signal } from "@preact/signals-core";
import { tracked } from "../solver/jobs.js";
import { hasHelpers } from "../state/board.js";
import { board } from "../state/document.js";
import { tab } from "../state/interface.js";
import { createPlayback } from "../state/playback.js";
import { stepCount } from "../state/replay.js";
import { STEP_MS, showTrace } from "./trace.js";

export const method = signal(/** @type {"breadth" | "depth"} */ ("breadth"));
export const canTrace = computed(() => !hasHelpers(board.value) && !board.value.rules.mustTurn);
export const traces = tracked("traces", () => (tab.value === "search" && canTrace.value ? board.value : undefined));
export const trace = computed(() => traces.result.value?.[method.value]);

export const playback = createPlayback(
  computed(() => ({ length: trace.value ? stepCount(trace.value) : 0, msOf: () => STEP_MS })),
);

export const { scene, sentence, waiting } = showTrace(
  computed(() => ({ board: board.value, trace: trace.value })),
  playback,
);
