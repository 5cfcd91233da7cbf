// The panel's two menus: the language, and other code to put in the box.

/** @import { Solution } from "../../store/solutions.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
import * as CODE from "../../text/code.js";
import { button, iconButton, row } from "../../widgets/controls.js";
import { assign, create, filled } from "../../widgets/dom.js";
import { sayDeleted } from "../../widgets/keeping.js";
import { LANGUAGES, recognise } from "./languages.js";
import { SAMPLES } from "./samples.js";

/** @type {(ui: Ui, id: string, label: () => string, build: () => Child[]) => HTMLElement} */
function menuButton(ui, id, label, build) {
  function open() {
    ui.dialog.value = { id: `${id}-menu`, title: label, anchor, build };
  }
  const anchor = button(label, open, { id, "aria-haspopup": "dialog" });
  return anchor;
}

/** @type {(ui: Ui, content: Child | Child[], choose: () => void) => HTMLElement} */
const item = (ui, content, choose) =>
  button(content, () => {
    ui.dialog.value = undefined;
    choose();
  });

/** @type {(needs: ModeNeeds, draft: Draft) => HTMLElement} */
export function languageMenu({ ui }, { language, pickLanguage }) {
  const label = () => (language.value ? LANGUAGES[language.value].name : ui.words(CODE)().pickLanguage);
  return menuButton(ui, "code-language", label, () =>
    Object.entries(LANGUAGES).map(([key, { name }]) => item(ui, name, () => pickLanguage(key))),
  );
}

/** @type {(needs: ModeNeeds, draft: Draft, checker: Checker) => HTMLElement[]} */
export function otherCodeMenus({ ui, store }, draft, checker) {
  const text = ui.words(CODE);
  /** @type {(content: Child | Child[], replace: () => void) => HTMLElement} */
  const replacing = (content, replace) =>
    item(ui, content, () => {
      replace();
      checker.clear();
    });

  /** @param {Solution} solution */
  function earlier(solution) {
    const language = recognise(solution.source);
    const title = text().solutionOf(
      language ? LANGUAGES[language].name : "?",
      solution.source.trimEnd().split("\n").length,
    );
    const when = new Date(solution.savedAt).toLocaleString(ui.settings.language.value, {
      dateStyle: "short",
      timeStyle: "short",
    });
    return row(
      replacing([title, create("small", {}, when)], () => draft.bringBack(solution)),
      iconButton(
        "close",
        () => text().remove,
        () => sayDeleted(ui, store, draft.remove(solution), () => text().removed),
      ),
    );
  }

  const samples = () =>
    Object.entries(SAMPLES).map(([name, sample]) =>
      replacing(
        () => text().sampleNames[name],
        () => draft.showSample(sample()),
      ),
    );
  const solutions = () => [filled(create("div", { className: "stack" }), () => draft.earlier.value.map(earlier))];
  const earlierMenu = menuButton(ui, "code-earlier", () => text().earlier, solutions);
  assign(earlierMenu, { hidden: () => draft.earlier.value.length === 0 });
  return [menuButton(ui, "code-samples", () => text().samples, samples), earlierMenu];
}
