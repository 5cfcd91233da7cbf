// The part of the panel that explains an outcome.

/** @import { CodeFailure, CodeVerdict } from "#core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { Outcome } from "./checker.js" */
import { MOST_PRINTED } from "../../engine/runners/protocol.js";
import * as CODE from "../../text/code.js";
import { note } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { legendList } from "../../widgets/legend.js";
import { describeFirstWrong, describeLeads, describeSymptoms } from "./verdict.js";

/** @type {(ui: Ui, outcome: Outcome) => Child[]} */
export function findings(ui, outcome) {
  const { verdict, problem, reply, source } = outcome;
  const text = ui.words(CODE);
  const line = (problem ?? reply)?.line;
  const quoted = line && source?.split("\n")[line - 1]?.trim();
  const printed = reply?.printed;
  const leads = () => verdict?.failure && describeLeads(ui.words, outcome);
  return [
    quoted ? create("pre", { id: "code-line" }, `${line} │ ${quoted}`) : undefined,
    leads() && create("p", { id: "code-leads" }, leads),
    ...(verdict?.failure ? explanation(ui, verdict, verdict.failure) : []),
    printed && folded("code-printed", () => text().printed, printed + (printed.length > MOST_PRINTED ? "…" : "")),
  ];
}

/** @type {(ui: Ui, verdict: CodeVerdict, failure: CodeFailure) => Child[]} */
function explanation(ui, verdict, failure) {
  const text = ui.words(CODE);
  const { mistake, firstWrong, rows } = failure;
  const fix = mistake && [create("b", {}, () => text().howToFix), () => text().mistakes[mistake][1]];
  return [
    fix && create("p", { id: "code-fix", "data-mistake": mistake }, ...fix),
    create("p", { id: "code-symptoms" }, () => describeSymptoms(ui.words, verdict)),
    note(() => describeFirstWrong(ui.words, failure), "code-first-wrong"),
    firstWrong &&
      legendList(ui, () => [
        ["stop", text().legendMap],
        ["deadEnd", text().legendWrong],
        ...(firstWrong.slide ? [/** @type {["bad", string]} */ (["bad", text().legendSlide])] : []),
      ]),
    folded("code-rows", () => text().boardAsText, JSON.stringify(rows).replaceAll(",", ", ")),
  ];
}

/** @type {(id: string, title: () => string, content: string) => HTMLElement} */
const folded = (id, title, content) =>
  create(
    "details",
    {},
    create("summary", {}, title),
    create("textarea", { id, readOnly: true, rows: 3, value: content, "aria-label": title }),
  );
