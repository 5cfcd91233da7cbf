// What the module says about the board. All of it follows from the board, and none leads back.

import { computed, signal } from "@preact/signals-core";
import { neighbourRoute } from "#core";
import { tracked } from "../solver/jobs.js";
import { hasHelpers } from "./board.js";
import { activeSeries, board } from "./document.js";
import { tab } from "./interface.js";
import { NO_ROUTE } from "./route.js";

export const answer = tracked(
  "answer",
  () => ({ board: board.value, played: NO_ROUTE }),
  (request) => !hasHelpers(request.board),
);

export const isUnreachable = computed(() => answer.result.value?.status === "unreachable");

/**
 * Explains a board with one robot: at once up to `quickCells`, else in the worker after the stroke.
 * @template {"survey" | "fixes"} T
 * @param {T} task
 * @param {number} quickCells
 * @param {() => boolean} isWanted
 */
function explanation(task, quickCells, isWanted) {
  const isQuick = () => board.value.cells.length <= quickCells;
  const isDue = () => tab.value === "solution" && !hasHelpers(board.value) && (isQuick() || !activeSeries.value);
  return tracked(task, () => (isDue() && isWanted() ? board.value : undefined), isQuick);
}

export const survey = explanation("survey", 10_000, () => true);
export const fixes = explanation("fixes", 400, () => isUnreachable.value);

const stepped = signal({ board: board.peek(), route: NO_ROUTE, index: 0n });

/** The optimal route on show, and its place among all of them. */
export const chosen = computed(() => {
  const found = answer.result.value;
  if (stepped.value.board === board.value) return stepped.value;
  return { route: found?.status === "solved" ? found.route : NO_ROUTE, index: 0n };
});

/** @param {boolean} forward */
export function chooseNeighbour(forward) {
  const count = BigInt(survey.result.value?.routes ?? 0);
  if (count < 2n) return;
  const { route, index } = chosen.value;
  stepped.value = {
    board: board.value,
    route: neighbourRoute(board.value, route, forward),
    index: (index + (forward ? 1n : count - 1n)) % count,
  };
}
