// Why the answer is what it is, for one robot: every stop, and the cells that would fix a -1.

/** @import { Legend } from "../../render/scene.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { computed } from "@preact/signals-core";
import { hasHelpers, OBSTACLE } from "../../model/board.js";
import { stateFor } from "../../session/state-for.js";
import { track } from "../../session/track.js";
import * as SOLUTION from "../../text/solution.js";
import { createOverlays } from "./overlays.js";

/** Up to this many cells, each is worked out at once. Past it, in the worker after the stroke. */
const QUICK_CELLS = { survey: 10_000, fixes: 400 };
/** More would hide the reason that the board shows. */
const FIRST_FIXES = 3;

/** @typedef {ReturnType<typeof createExplanation>} Explanation */

/** @param {ModeNeeds} needs */
export function createExplanation(needs) {
  const { ui, engine, session, isActive } = needs;
  const { board } = session;
  const isAlone = computed(() => !hasHelpers(board.value));
  const isUnreachable = computed(() => session.answer.value.status === "unreachable");

  /** @template {keyof typeof QUICK_CELLS} T @param {T} task @param {() => boolean} isWanted */
  function explain(task, isWanted) {
    const isQuick = () => board.value.cells.length <= QUICK_CELLS[task];
    const isDue = () => isActive.value && isAlone.value && (isQuick() || !session.isChanging.value);
    return track(engine, task, () => (isDue() && isWanted() ? board.value : undefined), isQuick);
  }
  const survey = explain("survey", () => true);
  const fixes = explain("fixes", () => isUnreachable.value);

  const listed = stateFor(board, () => FIRST_FIXES);
  /** The shortest single edits that would make the board solvable. */
  const bestFixes = computed(() => {
    const found = fixes.result.value?.found.slice(0, listed.value) ?? [];
    return found.map((fix) => ({ ...fix, isRemoval: Boolean(board.value.cells[fix.cell] & OBSTACLE) }));
  });

  function listMoreFixes() {
    listed.value *= 4;
  }

  /** What the marks of a -1 mean. */
  function legend() {
    const text = ui.words(SOLUTION)();
    const found = isUnreachable.value && survey.result.value;
    /** @type {Legend} */
    const entries = [];
    if (found) entries.push(["stop", text.legendStop], ["crossed", text.legendCrossed]);
    if (found && found.overshoot.length > 0) entries.push(["bad", text.legendOvershoot]);
    return entries;
  }

  return { overlays: createOverlays(needs), isAlone, isUnreachable, survey, fixes, bestFixes, listMoreFixes, legend };
}
