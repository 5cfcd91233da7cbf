// The My code tab's panel: what was found, the code, and the ways to run it.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Elsewhere } from "./elsewhere.js" */
/** @import { CodeShow } from "./scene.js" */
import { onChange } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import * as COMMON from "../../text/common.js";
import * as STEPS from "../../text/programs.js";
import { button, note } from "../../widgets/controls.js";
import { create, filled, follow, listen, mount } from "../../widgets/dom.js";
import { elsewhereSteps, readyLanguage } from "./elsewhere.js";
import { findings, stepWords } from "./findings.js";
import { languageMenu, otherCodeMenus } from "./menus.js";

/** @typedef {{ draft: Draft, checker: Checker, show: CodeShow, box: HTMLElement, elsewhere: Elsewhere, watching: () => string, isRoomy: { value: boolean } }} Parts */

/** @type {(root: Element, needs: ModeNeeds, parts: Parts) => () => void} */
export function mountPanel(root, needs, { draft, checker, show, box, elsewhere, watching, isRoomy }) {
  const { ui } = needs;
  const text = ui.words(CODE);
  const { outcome, progress } = checker;
  const runsHere = () => draft.runsHere.value;
  const isOnlyWay = () => (!runsHere() && !watching()) || /no-(python|worker)/.test(outcome.value?.problem?.kind ?? "");

  function act() {
    if (progress.peek()) checker.clear();
    else if (!runsHere()) elsewhere.copy();
    else if (readyLanguage(needs, draft)) checker.run();
  }
  const action = () => (progress.value ? ui.words(COMMON)().stop : text().run);

  return mount(root, () => {
    // The verdict and the board are above the code, and on a phone they are out of view by now.
    onChange(outcome, (shown) => {
      if (shown) for (const scroller of [root, window]) scroller.scrollTo(0, 0);
    });
    listen(box, "keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && act());
    return [
      filled(create("div", { hidden: () => isRoomy.value }), () =>
        isRoomy.value ? [] : [stepWords(ui, checker, show)],
      ),
      create(
        "div",
        { id: "code-actions", className: "row" },
        button(action, act, { id: "code-run", className: "primary", hidden: () => !runsHere() }),
        languageMenu(needs, draft),
        ...otherCodeMenus(needs, draft, checker),
      ),
      note(watching, "code-watching"),
      box,
      note(() => `${runsHere() ? text().runKey : ui.words(STEPS)().copyKey} ${text().keys}`, "code-keys"),
      progressBar(needs, checker),
      findings(ui, checker),
      elsewhereSteps(needs, draft, elsewhere, isOnlyWay),
    ];
  });
}

/** @type {(needs: ModeNeeds, checker: Checker) => HTMLElement} */
function progressBar({ ui }, { progress }) {
  const bar = create("progress");
  // With no value, the bar says that the wait is of unknown length.
  follow(
    () => progress.value?.share,
    (share) => (share === undefined ? bar.removeAttribute("value") : bar.setAttribute("value", String(share))),
  );
  const stage = () => progress.value && ui.words(CODE)().stages[progress.value.stage];
  return create("label", { id: "code-progress", className: "quiet", hidden: () => !progress.value }, stage, bar);
}
