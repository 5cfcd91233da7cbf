// Gets a verdict, by running the code in the page or by reading a program's report.

/** @import { Finding } from "../../engine/examine.js" */
/** @import { RunProgress } from "../../engine/runners/index.js" */
/** @import { Problem } from "../../engine/runners/protocol.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Draft } from "./draft.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { examine } from "../../engine/examine.js";
import { createRunner } from "../../engine/runners/index.js";
import { tidy } from "../../engine/runners/source.js";
import { onChange } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import { noteIn } from "./programs/shared.js";

/** @typedef {Partial<Finding> & { problem?: Problem, source?: string }} Outcome `source` is the code that was run here. */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/** @type {(text: string) => boolean} Whether `text` has at least the start of a report. */
export const holdsReport = (text) => /RICOCHET\d+\.\d+\./.test(text.replace(/[\s>]/g, ""));

/**
 * @param {ModeNeeds} needs
 * @param {Draft} draft
 */
export function createChecker({ ui, engine, session }, draft) {
  const text = ui.words(CODE);
  const runner = createRunner(engine);
  const outcome = signal(/** @type {Outcome | undefined} */ (undefined));
  const progress = signal(/** @type {RunProgress | undefined} */ (undefined));
  const failure = computed(() => outcome.value?.verdict?.failure);
  let running = new AbortController();

  /** Ends any run. @param {Outcome} [next] */
  function show(next) {
    running.abort();
    batch(() => {
      progress.value = undefined;
      outcome.value = next;
    });
  }

  async function run() {
    show();
    ui.notify(undefined);
    running = new AbortController();
    const [{ signal }, source] = [running, draft.source.peek()];
    const onProgress = (/** @type {RunProgress} */ news) => {
      if (!signal.aborted) progress.value = news;
    };
    onProgress({ stage: "asking", share: 0 });
    try {
      const isPython = draft.language.peek() === "python";
      const solution = runner.load({ source: tidy(source), isPython, signal, onProgress });
      const found = await examine(engine.core, solution, {
        onProgress: (share) => onProgress({ stage: "asking", share }),
      });
      show({ ...found, source });
    } catch (error) {
      if (!signal.aborted) show({ problem: { kind: "no-worker", message: String(error) }, source });
    }
  }

  /** @param {string} pasted */
  function receive(pasted) {
    const report = engine.core.readCodeReport(pasted);
    if (typeof report === "object") {
      ui.notify(undefined);
      return show({ verdict: report, reply: { message: noteIn(pasted) } });
    }
    show();
    ui.notify({ say: () => (report ? text().unreadable[report] : text().noReport), isProblem: true });
  }

  // A failing board is shown in place of the user's own, and gives way when they open or change one.
  onChange(session.board, (board) => failure.peek() && failure.peek()?.board !== board && show());

  return {
    outcome,
    progress,
    failure,
    /** Whether the board on show is not the user's own. */
    isAway: computed(() => failure.value !== undefined && failure.value.board !== session.board.value),
    isStale: computed(() => (outcome.value?.source ?? draft.source.value) !== draft.source.value),
    run,
    show,
    receive,
    clear: () => show(),
  };
}
