// The My code tab: paste a solution, and see where it goes wrong.

/** @import { Verdict } from "../../widgets/verdict.js" */
/** @import { Mode, ModeKind, ModeNeeds } from "../mode.js" */
/** @import { Outcome } from "./checker.js" */
import { computed } from "@preact/signals-core";
import { lasting, withEach } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import { mediaSignal, mount } from "../../widgets/dom.js";
import { transport } from "../../widgets/transport.js";
import { answerVerdict } from "../../widgets/verdict.js";
import { mountBar } from "./bar.js";
import { codeBox } from "./box.js";
import { createChecker } from "./checker.js";
import { createDraft } from "./draft.js";
import { createElsewhere } from "./elsewhere.js";
import { stepWords } from "./findings.js";
import { definesSolution } from "./languages.js";
import { mountPanel } from "./panel.js";
import { isProgramOutput } from "./programs/output.js";
import { createShow } from "./scene.js";
import { describeWrongStep } from "./steps.js";
import { boardVerdict, join, verdictOn } from "./verdict.js";
import { followCommand } from "./watch.js";

/** @type {ModeKind} */
export const code = {
  name: "code",
  label: (words) => words(CODE)().myCode,
  recognises: isProgramOutput,
  create: createMode,
};

/** With this much room, each step is told under the board, and the panel is left to the code. code.css has the same query. */
const ROOMY = "(min-width: 860px) and (min-height: 600px)";

/** A board that is not the user's own is only looked at. */
const NO_INPUT = {};

/** @param {ModeNeeds} needs @returns {Mode} */
function createMode(needs) {
  const { ui, session, editor } = needs;
  const text = ui.words(CODE);
  const draft = createDraft(needs.store);
  const checker = createChecker(needs, draft);
  const { outcome, progress, isAway, isStale } = checker;
  const show = createShow(needs, checker);
  const outside = createElsewhere(needs, draft, checker);
  const watching = followCommand(needs, draft, checker);
  const isRoomy = mediaSignal(ROOMY);
  const stage = computed(() => progress.value?.stage);

  /** The verdict on the user's own board takes the lead, unless all is right there and everywhere. @type {(found: Outcome) => Verdict} */
  function ownBoardVerdict(found) {
    const overall = checker.failure.value ? undefined : verdictOn(ui.words, found);
    const note = overall ? overall.note : text().failsElsewhere;
    if (!checker.attempt.value) {
      const whyNot = checker.isOutsideJudge.value && text().outsideJudge;
      return { ...(overall ?? answerVerdict(ui, session)), note: join(whyNot, note) };
    }
    const { reply, expected, recording } = checker.attempt.value;
    const here = boardVerdict(ui.words, reply, expected, describeWrongStep(ui.words, recording));
    const isBusy = session.isChanging.value;
    if (reply.answer !== expected) return { ...here, isBusy };
    return overall
      ? { ...overall, isBusy, note: join(text().onYourBoard(here.figure), note) }
      : { ...here, isBusy, note };
  }

  /** @returns {Verdict} */
  function verdict() {
    const found = outcome.value;
    if (stage.value) return { figure: "…", sentence: text().stages[stage.value] };
    if (!found) return answerVerdict(ui, session);
    return {
      ...(isAway.value ? verdictOn(ui.words, found) : ownBoardVerdict(found)),
      ...(found.problem?.kind === "download" && { retry: checker.run }),
      ...(isStale.value && { note: text().isStale, tone: undefined }),
    };
  }

  /** @type {NonNullable<Mode["showAt"]>} */
  function showAt(time) {
    const { scene, sentence, holding, legend } = show.showAt(time);
    return { scene, legend, lines: () => [outcome.value && verdict().note, sentence(), holding()] };
  }

  /** @type {HTMLElement | undefined} It outlasts the panel, and so keeps its undo history and its place. */
  let box;

  /** @param {string} typed */
  function onEdit(typed) {
    // A program's output that is pasted into the box must not take the code's place.
    if (isProgramOutput(typed) && !isProgramOutput(draft.source.peek())) outside.receive(typed);
    else draft.edit(typed);
  }

  return {
    scene: computed(() => (isAway.value ? show.now.scene.value : editor.cursor.addTo(show.now.scene.value))),
    verdict,
    input: () => (isAway.value ? NO_INPUT : editor.input.value),
    playback: show.playback,
    route: show.route,
    showAt,
    pageKey: (key) => !isAway.peek() && editor.pageKey(key),
    mountBar: (root) => mountBar(root, needs, checker),
    mountControls(root) {
      withEach(isRoomy, (roomy) => roomy && mount(root, () => [stepWords(ui, checker, show)]));
      mount(root, () => [transport(ui, show.playback)]);
    },
    mountPanel(root) {
      box ??= lasting(() => codeBox({ ui, draft, lines: show.lines, onEdit }));
      mountPanel(root, needs, { draft, checker, show, box, elsewhere: outside, watching, isRoomy });
    },
    claims: definesSolution,
    receive: (pasted) =>
      isProgramOutput(pasted) ? outside.receive(pasted) : draft.edit(pasted.replace(/\r\n?/g, "\n")),
  };
}
