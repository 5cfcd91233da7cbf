// The large figure, and the sentence that goes with it.

/** @import { Session } from "../session/session.js" */
/** @import { Solver } from "../session/solver.js" */
/** @import { Ui } from "./ui.js" */
import { computed } from "@preact/signals-core";
import { answerFigure, answerSentence, describeRules } from "../model/answer.js";
import * as ANSWER from "../text/answer.js";
import * as COMMON from "../text/common.js";
import { button, note } from "./controls.js";
import { create } from "./dom.js";

/** The judge's boards are this many cells a side. */
const [JUDGE_LEAST, JUDGE_MOST] = [3, 100];

/**
 * @typedef {object} Verdict
 * @property {string} figure
 * @property {string} sentence
 * @property {"win" | "bad"} [tone]
 * @property {string} [rules]
 * @property {string} [note]
 * @property {boolean} [isBusy] Keeps a screen reader quiet until a stroke or a search has ended.
 * @property {() => void} [stop] Offers Stop.
 * @property {() => void} [retry] Offers Try again.
 */

/** Stop while a search runs, and Try again when it was cut off. @type {(solver: Solver) => Pick<Verdict, "stop" | "retry">} */
export function searchActions({ answer, stop, retry }) {
  const { status, atLeast, route, error } = answer.value;
  // Most searches end before their first report, and a button should not flash by.
  if (status === "searching") return atLeast > 0 || route ? { stop } : {};
  return status === "stopped" || error?.code === "worker-failed" ? { retry } : {};
}

/** The answer to the session's board. @type {(ui: Ui, session: Session) => Verdict} */
export function answerVerdict({ words }, session) {
  const [board, answer] = [session.board.value, session.answer.value];
  const rules = describeRules(words, board);
  if (session.spoilers.shown.value === "nothing") return { figure: "?", sentence: words(ANSWER)().hidden, rules };
  const isOutsideJudge = [board.height, board.width].some((side) => side < JUDGE_LEAST || side > JUDGE_MOST);
  return {
    figure: answerFigure(words, answer),
    sentence: answerSentence(words, board, answer),
    rules,
    note: isOutsideJudge ? words(ANSWER)().outsideJudge : "",
    isBusy: session.isChanging.value || answer.status === "searching",
    ...searchActions(session.solver),
  };
}

/** @type {(ui: Ui, verdict: () => Verdict) => HTMLElement} */
export function verdictView(ui, verdict) {
  const text = ui.words(COMMON);
  const current = computed(verdict);
  /** @param {"stop" | "retry"} kind */
  const action = (kind) =>
    button(
      () => text()[kind],
      () => current.value[kind]?.(),
      { id: `${kind}-search`, hidden: () => !current.value[kind] },
    );

  return create(
    "div",
    { id: "verdict", "data-tone": () => current.value.tone },
    create(
      "div",
      {
        id: "answer",
        role: "status",
        "aria-busy": () => Boolean(current.value.isBusy),
        "aria-live": () => (current.value.isBusy ? "off" : "polite"),
      },
      create("strong", { id: "answer-figure" }, () => current.value.figure),
      " ",
      create("span", { id: "answer-reason" }, () => current.value.sentence),
    ),
    action("stop"),
    action("retry"),
    note(() => current.value.rules, "answer-rules"),
    note(() => current.value.note, "answer-note"),
  );
}
