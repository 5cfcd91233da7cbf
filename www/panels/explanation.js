// The rest of the Solution tab: why -1, the overlays, hardening, and the board as text.

import { effect, signal } from "@preact/signals-core";
import { savedFile, writtenAs } from "#core";
import { bestFixes, showMoreFixes } from "../shows/solution.js";
import { chosen, fixes, isUnreachable, survey } from "../state/analysis.js";
import { hasHelpers, OBSTACLE, painted } from "../state/board.js";
import { activeSeries, board, change } from "../state/document.js";
import { announce, pointedCell } from "../state/interface.js";
import { isHardening, startHardening, stopHardening } from "../state/making.js";
import { showDeadEnds, showDistances } from "../state/settings.js";
import { describeCell, describeError, describeRoute, nameCell, text } from "../text/index.js";
import { bindCheckbox, bindChildren, bindEnabled, bindShown, bindText, button, byId, create, onClick } from "./dom.js";

export function mountExplanation() {
  const isAlone = () => !hasHelpers(board.value);
  mountFixes();
  bindShown("why", () => isAlone() && isUnreachable.value);
  bindShown("legend-overshoot", () => survey.result.value?.overshoot.length);

  bindShown("overlays", isAlone);
  bindCheckbox("show-distances", showDistances);
  bindCheckbox("show-dead-ends", showDeadEnds);
  bindText("solution-note", () => {
    if (!isAlone()) return text().needsOneRobot;
    if (survey.error.value) return describeError(survey.error.value);
    const deadEnds =
      showDeadEnds.value && survey.result.value && text().deadEndCount(survey.result.value.deadEnds.length);
    return [showDistances.value && text().distancesHelp, deadEnds].filter(Boolean).join(" ");
  });

  mountHardening();
  mountTextView();
}

/** Stop sits beside the answer, where the growing move list cannot push it away. */
function mountHardening() {
  bindEnabled("harden", () => !hasHelpers(board.value) && !isHardening.value);
  bindShown("stop-hardening", () => isHardening.value);
  onClick("harden", () => {
    startHardening();
    scrollTo(0, 0);
    byId("stop-hardening").focus();
  });
  onClick("stop-hardening", () => {
    stopHardening();
    byId("harden").focus({ preventScroll: true });
  });
}

function mountFixes() {
  const count = () => (fixes.result.value?.edits.length ?? 0) / 2;
  bindText("fixes-title", () => {
    const [found, error] = [fixes.result.value, fixes.error.value];
    if (!found) return error ? describeError(error) : text().findingFixes;
    return text().fixesFound(count(), found.complete);
  });
  bindChildren("fixes", () =>
    bestFixes.value.map(({ cell, moves, isRemoval }) => {
      function apply() {
        change(painted(board.value, [cell], OBSTACLE, !isRemoval));
        announce(`${text().edited} ${describeCell(board.value, cell)}`);
        byId("solution-tab").focus({ preventScroll: true });
      }
      const choice = button(
        apply,
        text().fix(nameCell(board.value, cell), isRemoval),
        " ",
        create("b", {}, text().moves(moves)),
      );
      choice.onpointerenter = choice.onfocus = () => {
        pointedCell.value = cell;
      };
      return choice;
    }),
  );
  bindShown("more-fixes", () => count() > bestFixes.value.length);
  onClick("more-fixes", showMoreFixes);
}

function mountTextView() {
  const details = byId("as-text", HTMLDetailsElement);
  const isOpen = signal(false);
  details.addEventListener("toggle", () => {
    isOpen.value = details.open;
  });
  effect(() => {
    if (!isOpen.value || activeSeries.value) return;
    const rows = writtenAs(board.value, "rows") ?? savedFile(board.value);
    const routes = survey.result.value ? text().routeCount(survey.result.value.routes) : "";
    byId("board-text", HTMLTextAreaElement).value = [rows, describeRoute(board.value, chosen.value.route), routes]
      .filter(Boolean)
      .join("\n\n");
  });
}
