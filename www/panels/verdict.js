// The answer, in the page's one status element. In a game, it is the score instead.

import { computed } from "@preact/signals-core";
import { answer } from "../state/analysis.js";
import { hasHelpers } from "../state/board.js";
import { activeSeries, board } from "../state/document.js";
import { game, HINTS, isOptimumKnown, isWon, played, rest, restRoute } from "../state/game.js";
import { tab } from "../state/interface.js";
import { lengthOf, slideOf } from "../state/route.js";
import { describeError, describeSlide, text } from "../text/index.js";
import { bind, bindShown, bindText, byId, onClick } from "./dom.js";

/** @returns {[figure: string, reason?: string]} */
function solutionVerdict() {
  const [found, error, atLeast] = [answer.result.value, answer.error.value, answer.progress.value?.atLeast];
  if (found?.status === "solved") return [text().moves(lengthOf(found.route))];
  if (found?.status === "unreachable") {
    return [
      "-1",
      found.reason === "out-of-reach" && hasHelpers(board.value) ? text().walledOff : text().reasons[found.reason],
    ];
  }
  if (found) return [text().atLeast(found.atLeast), text().outOfMemory];
  return [atLeast ? text().atLeast(atLeast) : error ? "?" : "…", error ? describeError(error) : text().searching];
}

/** @returns {[figure: string, reason?: string]} */
function gameVerdict() {
  const [made, found, route] = [lengthOf(played.value), answer.result.value, restRoute.value];
  const optimum = found?.status === "solved" && isOptimumKnown.value ? lengthOf(found.route) : undefined;
  const score = text().score(made, optimum);
  if (isWon.value)
    return [
      score,
      game.value.wasShown ? text().wasShown : made === optimum ? text().perfect : text().solvedIn(made, optimum),
    ];
  if (rest.result.value?.status === "unreachable") return [score, made === 0 ? text().cannotBeSolved : text().stuck];
  if (rest.error.value) return [score, describeError(rest.error.value)];
  if (rest.result.value?.status === "limit") return [score, text().outOfMemory];
  if (game.value.hint === HINTS.none) return [score, text().playGoal];
  if (!route) return [score, text().searching];
  const next =
    game.value.hint === HINTS.nextSlide ? text().nextSlide(describeSlide(board.value, slideOf(route, 0))) : "";
  return [score, `${text().movesLeft(lengthOf(route))} ${next}`];
}

function rulesInForce() {
  const { anyRobot, mustTurn } = board.value.rules;
  if (!hasHelpers(board.value) && !anyRobot && !mustTurn) return "";
  return `${anyRobot ? text().anyRobot : text().onlyR} · ${mustTurn ? text().mustTurn : text().needNotTurn}`;
}

export function mountVerdict() {
  const verdict = computed(() => (tab.value === "play" ? gameVerdict() : solutionVerdict()));
  const isSearching = computed(() => !answer.result.value && !answer.error.value);
  // Busy keeps a screen reader quiet until the stroke or the search has ended.
  const isBusy = () => Boolean(activeSeries.value) || (isSearching.value && tab.value !== "play");
  bind(byId("answer"), "ariaBusy", () => String(isBusy()));
  bind(byId("answer"), "ariaLive", () => (isBusy() ? "off" : "polite"));
  bindText("answer-figure", () => verdict.value[0]);
  bindText("answer-reason", () => verdict.value[1]);
  bindText("answer-rules", rulesInForce);
  bindText(
    "answer-note",
    () => [board.value.height, board.value.width].some((side) => side < 3 || side > 100) && text().outsideJudge,
  );

  const task = () => (tab.value === "play" ? rest : answer);
  bindShown("stop-search", () => tab.value !== "play" && isSearching.value && answer.progress.value);
  bindShown("retry-search", () => ["stopped", "worker-failed"].includes(task().error.value?.code ?? ""));
  onClick("stop-search", answer.stop);
  onClick("retry-search", () => task().retry());
}
