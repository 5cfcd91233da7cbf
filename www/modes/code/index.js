// The My code tab: paste a solution, and see where it goes wrong.

/** @import { Verdict } from "../../widgets/verdict.js" */
/** @import { Mode, ModeKind, ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
import { computed } from "@preact/signals-core";
import { withEach } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import { button } from "../../widgets/controls.js";
import { create, mount } from "../../widgets/dom.js";
import { answerVerdict } from "../../widgets/verdict.js";
import { createChecker, holdsReport } from "./checker.js";
import { createDraft } from "./draft.js";
import { mountPanel } from "./panel.js";
import { createShow } from "./scene.js";
import { describeFirstWrong, verdictOn } from "./verdict.js";

/** @type {ModeKind} */
export const code = {
  name: "code",
  label: (words) => words(CODE)().myCode,
  recognises: holdsReport,
  create: createMode,
};

/** A board that is not the user's own is only looked at. */
const NO_INPUT = {};

/** @param {ModeNeeds} needs @returns {Mode} */
function createMode(needs) {
  const { ui, session, editor } = needs;
  const text = ui.words(CODE);
  const draft = createDraft(needs.store);
  const checker = createChecker(needs, draft);
  const { outcome, progress, isAway, isStale } = checker;
  const { sceneAt, route, playback } = createShow(needs, checker.failure);
  const scene = sceneAt(playback.time);
  const stage = computed(() => progress.value?.stage);

  /** @returns {Verdict} */
  function verdict() {
    if (stage.value) return { figure: "…", sentence: text().stages[stage.value] };
    if (!outcome.value) return answerVerdict(ui, session);
    return { ...verdictOn(ui.words, outcome.value), ...(isStale.value && { note: text().isStale }) };
  }

  /** What a picture needs besides the verdict. */
  function caption() {
    const failure = checker.failure.value;
    const map = failure?.firstWrong && `${text().legendMap}. × ${text().legendWrong}.`;
    return [outcome.value && verdict().note, map, failure && describeFirstWrong(ui.words, failure)].map(
      (line) => line ?? "",
    );
  }

  return {
    scene: computed(() => (isAway.value ? scene.value : editor.cursor.addTo(scene.value))),
    verdict,
    input: () => (isAway.value ? NO_INPUT : editor.input.value),
    playback,
    route,
    showAt: (time) => ({ scene: sceneAt(time), lines: caption }),
    pageKey: (key) => !isAway.peek() && editor.pageKey(key),
    mountBar: (root) =>
      withEach(isAway, (away) => (away ? mountAwayBar(root, needs, checker) : editor.mountToolbar(root))),
    mountPanel: (root) => mountPanel(root, needs, draft, checker),
    receive: checker.receive,
  };
}

/** @type {(root: Element, needs: ModeNeeds, checker: Checker) => void} */
function mountAwayBar(root, { ui, session }, checker) {
  const text = ui.words(CODE);
  function openBoard() {
    const board = checker.failure.peek()?.board;
    if (board) session.open(board, "elsewhere");
  }
  mount(root, () => [
    create(
      "div",
      { id: "code-bar" },
      button(() => text().myBoard, checker.clear, { id: "code-leave" }),
      button(() => text().openBoard, openBoard, { id: "code-open" }),
    ),
  ]);
}
