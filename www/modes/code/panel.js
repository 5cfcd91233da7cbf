// The My code tab's panel: what was found, the code, and the ways to run it.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
import { onChange } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import * as COMMON from "../../text/common.js";
import { button, row } from "../../widgets/controls.js";
import { create, filled, follow, isTextField, listen, mount } from "../../widgets/dom.js";
import { holdsReport } from "./checker.js";
import { copyProgram, elsewhere, readyLanguage } from "./elsewhere.js";
import { findings } from "./findings.js";
import { LANGUAGES, recognise } from "./languages.js";
import { SAMPLES } from "./samples.js";

/** @type {(root: Element, needs: ModeNeeds, draft: Draft, checker: Checker) => () => void} */
export function mountPanel(root, needs, draft, checker) {
  const { ui } = needs;
  const text = ui.words(CODE);
  const { outcome, progress } = checker;
  const runsHere = () => draft.runsHere.value;
  const isOnlyWay = () => !runsHere() || /no-(python|worker)/.test(outcome.value?.problem?.kind ?? "");

  function act() {
    if (progress.peek()) checker.clear();
    else if (!runsHere()) copyProgram(needs, draft);
    else if (readyLanguage(needs, draft)) checker.run();
  }
  const action = () => (progress.value ? ui.words(COMMON)().stop : runsHere() ? text().run : text().copyProgram);

  return mount(root, () => {
    // The verdict and the board are above the code, and on a phone they are out of view by now.
    onChange(outcome, (shown) => {
      if (shown) for (const scroller of [root, window]) scroller.scrollTo(0, 0);
    });
    listen(window, "paste", (event) => takeSolution(event, needs, draft), { capture: true });
    return [
      filled(create("div", { id: "code-findings", className: "stack" }), () =>
        outcome.value ? findings(ui, outcome.value) : [],
      ),
      sourceBox(needs, draft, checker, act),
      row(button(action, act, { id: "code-run", className: "primary" }), languagePicker(needs, draft)),
      progressBar(needs, checker),
      row(
        samplePicker(needs, draft, checker),
        button(
          () => text().bringBack,
          () => draft.bringBack(draft.earlier.peek()[0]),
          { id: "code-back", hidden: () => draft.earlier.value.length === 0 },
        ),
      ),
      elsewhere(needs, draft, checker, isOnlyWay),
    ];
  });
}

/** While this tab is open, a solution that is pasted anywhere is code, not a text to find boards in. @type {(event: ClipboardEvent, needs: ModeNeeds, draft: Draft) => void} */
function takeSolution(event, { ui }, draft) {
  const pasted = event.clipboardData?.getData("text") ?? "";
  if (isTextField(event.target) || ui.dialog.peek() || holdsReport(pasted)) return;
  if (!/\bsolution\b/.test(pasted) || !recognise(pasted)) return;
  event.preventDefault();
  event.stopPropagation();
  draft.edit(pasted.replace(/\r\n?/g, "\n"));
}

/** @type {(needs: ModeNeeds, draft: Draft, checker: Checker, act: () => void) => HTMLElement} */
function sourceBox({ ui }, draft, checker, act) {
  const text = ui.words(CODE);
  const box = create("textarea", {
    id: "code-source",
    rows: 6,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    value: () => draft.source.value,
    placeholder: () => text().placeholder,
    "aria-label": () => text().source,
  });
  box.addEventListener("input", () => {
    const typed = box.value;
    if (!holdsReport(typed) || holdsReport(draft.source.peek())) return draft.edit(typed);
    // A program's output was pasted here, and must not take the code's place.
    box.value = draft.source.peek();
    checker.receive(typed);
  });
  box.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && act());
  return box;
}

/** @type {(needs: ModeNeeds, draft: Draft) => HTMLElement} */
function languagePicker({ ui }, draft) {
  const text = ui.words(CODE);
  const picker = create(
    "select",
    { id: "code-language", "aria-label": () => text().language, value: () => draft.language.value ?? "" },
    create("option", { value: "", disabled: true }, () => text().pickLanguage),
    ...Object.entries(LANGUAGES).map(([language, { name }]) => new Option(name, language)),
  );
  picker.addEventListener("change", () => draft.pickLanguage(picker.value));
  return picker;
}

/** @type {(needs: ModeNeeds, draft: Draft, checker: Checker) => HTMLElement} */
function samplePicker({ ui }, draft, checker) {
  const text = ui.words(CODE);
  const shown = () => Object.keys(SAMPLES).find((name) => SAMPLES[name]() === draft.source.value) ?? "";
  const picker = create(
    "select",
    { id: "code-sample", "aria-label": () => text().samples, value: shown },
    create("option", { value: "", disabled: true }, () => text().samples),
    ...Object.keys(SAMPLES).map((name) => create("option", { value: name }, () => text().sampleNames[name])),
  );
  picker.addEventListener("change", () => {
    draft.showSample(SAMPLES[picker.value]());
    checker.clear();
  });
  return picker;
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
