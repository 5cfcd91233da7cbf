// The Search tab: breadth-first or depth-first search on the board, a step at a time.

/** @import { Mode, ModeKind, ModeNeeds } from "../mode.js" */
import { computed } from "@preact/signals-core";
import * as SEARCH from "../../text/search.js";
import { showTrace } from "../../widgets/trace-show.js";
import { answerVerdict } from "../../widgets/verdict.js";
import { restoreStep, stepView } from "../mode.js";
import { mountPanel } from "./panel.js";
import { createReplay } from "./replay.js";

/** @type {ModeKind} */
export const search = { name: "search", label: (words) => words(SEARCH)().search, create };

/** @param {ModeNeeds} needs @returns {Mode} */
function create(needs) {
  const { ui, session, editor } = needs;
  const replay = createReplay(needs);
  const { method, playback, show } = replay;

  /** @type {NonNullable<Mode["showAt"]>} */
  function showAt(time) {
    const { scene, sentence, waiting, listWaiting, legend } = showTrace(ui, replay.recorded, time);
    function lines() {
      const text = ui.words(SEARCH)();
      if (!replay.canRecord.value) return [text.cannotTrace];
      const holder = method.value === "breadth" ? "queue" : "stack";
      return [
        `${text[method.value]}: ${sentence.value || "…"}`,
        `${text[holder](waiting.value.length)}: ${listWaiting(holder)}`,
      ];
    }
    return { scene, lines, legend: () => (replay.canRecord.value ? legend() : []) };
  }

  return {
    showAt,
    scene: computed(() => editor.cursor.addTo(show.scene.value)),
    verdict: () => answerVerdict(ui, session),
    input: () => editor.input.value,
    playback,
    pageKey: editor.pageKey,
    mountBar: editor.mountToolbar,
    mountPanel: (root) => mountPanel(root, { ui, replay }),
    view: () => ({ ...(method.value === "depth" && { method: "depth" }), ...stepView(playback) }),
    restore(view) {
      method.value = view.method === "depth" ? "depth" : "breadth";
      restoreStep(playback, view);
    },
  };
}
