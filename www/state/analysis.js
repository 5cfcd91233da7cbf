// What the module says about the board. All of it follows from the board, and none leads back.

/** @import { PackedBoard as Board } from "#core" */
import { computed, signal } from "@preact/signals-core";
import { neighbourRoute } from "#core";
import { tracked } from "../solver/jobs.js";
import { hasHelpers } from "./board.js";
import { board } from "./document.js";
import { tab } from "./interface.js";
import { NO_ROUTE } from "./route.js";

/** @type {(most: number) => (board: Board) => boolean} */
export const hasAtMost = (most) => (board) => board.cells.length <= most;

export const answer = tracked(
  "answer",
  () => ({ board: board.value, played: NO_ROUTE }),
  (request) => !hasHelpers(request.board),
);

const explained = () => (tab.value === "solution" && !hasHelpers(board.value) ? board.value : undefined);

export const survey = tracked("survey", explained, hasAtMost(10_000));

export const fixes = tracked(
  "fixes",
  () => (answer.result.value?.status === "unreachable" ? explained() : undefined),
  hasAtMost(400),
);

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
