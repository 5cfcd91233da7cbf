// The parts of the panel that explain an outcome.

/** @import { Child } from "../../widgets/dom.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { Checker, Outcome } from "./checker.js" */
/** @import { CodeShow } from "./scene.js" */
import { computed } from "@preact/signals-core";
import { MOST_PRINTED } from "../../engine/runners/protocol.js";
import * as CODE from "../../text/code.js";
import * as RECORDING from "../../text/recording.js";
import { button, note } from "../../widgets/controls.js";
import { create, filled } from "../../widgets/dom.js";
import { legendList } from "../../widgets/legend.js";
import { describeLeads, describeMistake, describeSymptoms } from "./verdict.js";

const MOST_QUOTED = 200;

/** What the board shows at this step, in words. @type {(ui: Ui, checker: Checker, show: CodeShow) => HTMLElement} */
export function stepWords(ui, checker, { now, playback, lines }) {
  const sourceLines = computed(() => checker.outcome.value?.source?.split("\n") ?? []);
  function quote() {
    const { blamed, running = blamed } = lines();
    const quoted = running && sourceLines.value[running - 1]?.trim().slice(0, MOST_QUOTED);
    return quoted ? `${running} │ ${quoted}` : "";
  }
  const wrongAt = () => checker.recording.value?.search.wrong?.at;
  const toWrongStep = button(
    () => ui.words(RECORDING)().toWrongStep,
    () => playback.seek(wrongAt() ?? 0),
    { id: "code-to-wrong", hidden: () => !wrongAt(), "aria-disabled": () => playback.step.value === wrongAt() },
  );
  const announcing = () => (playback.isPlaying.value ? "off" : "polite");
  const sentence = create("p", { id: "code-step", "aria-live": announcing }, now.sentence);
  return create(
    "div",
    { id: "code-now", className: "stack" },
    create("pre", { id: "code-line", hidden: () => !quote() }, quote),
    create("div", { className: "row", hidden: () => !now.sentence() }, sentence, toWrongStep),
    note(() => !checker.outcome.value && ui.words(RECORDING)().invitation),
    note(now.holding, "code-waiting"),
    legendList(ui, now.legend),
  );
}

/** @type {(ui: Ui, checker: Checker) => HTMLElement} */
export function findings(ui, { outcome, reply }) {
  const text = ui.words(CODE);
  const printed = () => {
    const all = reply.value?.printed ?? "";
    return all + (all.length > MOST_PRINTED ? "…" : "");
  };
  return create(
    "div",
    { id: "code-findings", className: "stack", hidden: () => !outcome.value?.verdict?.failure && !printed() },
    filled(create("div", { className: "stack" }), () => (outcome.value ? explanation(ui, outcome.value) : [])),
    folded("code-printed", () => text().printed, printed),
  );
}

/** @type {(ui: Ui, outcome: Outcome) => Child[]} */
function explanation({ words }, outcome) {
  const { verdict, recording } = outcome;
  if (!verdict?.failure) return [];
  const [text, { mistake, rows }] = [words(CODE)(), verdict.failure];
  const [what, fix] = describeMistake(words, outcome) ?? [];
  const leads = describeLeads(words, outcome);
  // Without a wrong step, the verdict has named the mistake already.
  const heading = recording?.search.wrong ? `${what} ` : text.howToFix;
  return [
    fix && create("p", { id: "code-fix", "data-mistake": mistake }, create("b", {}, heading), fix),
    leads && create("p", { id: "code-leads" }, leads),
    note(() => describeSymptoms(words, verdict), "code-symptoms"),
    folded(
      "code-rows",
      () => text.boardAsText,
      () => JSON.stringify(rows).replaceAll(",", ", "),
    ),
  ];
}

/** @type {(id: string, title: () => string, content: () => string) => HTMLElement} */
const folded = (id, title, content) =>
  create(
    "details",
    { hidden: () => !content() },
    create("summary", {}, title),
    create("textarea", { id, readOnly: true, rows: 3, value: content, "aria-label": title }),
  );
