// The Solution tab: the shortest route as it plays, or why there is none.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Press } from "../../widgets/board/input.js" */
/** @import { ModeKind, ModeNeeds } from "../mode.js" */
import { computed } from "@preact/signals-core";
import * as SOLUTION from "../../text/solution.js";
import { answerVerdict } from "../../widgets/verdict.js";
import { restoreStep, stepView } from "../mode.js";
import { createExplanation } from "./explanation.js";
import { createHardener } from "./harden.js";
import { mountPanel } from "./panel.js";
import { createRoutes } from "./routes.js";
import { createScenes } from "./scene.js";

/** @satisfies {ModeKind} */
export const solution = { name: "solution", label: (words) => words(SOLUTION)().solution, create };

/** @param {ModeNeeds} needs */
function create(needs) {
  const { ui, session, editor } = needs;
  const explanation = createExplanation(needs);
  const { overlays } = explanation;
  const routes = createRoutes(
    needs,
    computed(() => BigInt(explanation.survey.result.value?.routes ?? 0)),
  );
  const scenes = createScenes(needs, explanation, routes);
  const hardener = createHardener(needs);

  /** What the marks mean, and that the route is not the one that the verdict counts. */
  function lines() {
    const text = ui.words(SOLUTION)();
    const found = explanation.survey.result.value;
    return [
      routes.hasShorter.value && text.longerRoute(routes.route.value.length),
      found && overlays.distances.value && text.numbersMean,
      found && overlays.deadEnds.value && text.deadEndCount(found.deadEnds.length),
      explanation.bestFixes.value.length > 0 && text.fixesMean,
    ];
  }

  /** A finger cannot hover, so its tap on a numbered stop only points at it. Dragging from there still draws. @param {Press} press */
  function onlyPoints({ isTouch, cell = -1 }) {
    const isNumbered = overlays.distances.value && Number(explanation.survey.result.peek()?.moves[cell]) >= 0;
    return isTouch && isNumbered && editor.tool.peek() === "obstacle";
  }

  const input = computed(() => {
    const editing = editor.input.value;
    /** @param {Press} press */
    const press = (press) =>
      onlyPoints(press) ? { ...editing.press?.(press), tap: undefined } : editing.press?.(press);
    return { ...editing, press };
  });

  return {
    scene: scenes.onScreen,
    showAt: (/** @type {ReadonlySignal<number>} */ time) => ({
      scene: scenes.at(time),
      lines,
      legend: explanation.legend,
    }),
    verdict: () => answerVerdict(ui, session),
    input: () => input.value,
    playback: routes.playback,
    route: routes.route,
    pageKey: editor.pageKey,
    mountBar: editor.mountToolbar,
    mountPanel: (/** @type {Element} */ root) => mountPanel(root, { ...needs, explanation, routes, hardener }),

    view() {
      const overlay = explanation.isAlone.value ? overlays.write() : "";
      return { ...(overlay && { overlay }), ...routes.view(), ...stepView(routes.playback) };
    },
    /** @param {Record<string, string>} view */
    restore(view) {
      if (view.overlay !== undefined) overlays.restore(view.overlay);
      if (explanation.isAlone.peek()) routes.restore(view);
      restoreStep(routes.playback, view);
    },
  };
}
