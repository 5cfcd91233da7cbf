// Gets a verdict, by running the code in the page or from outside, and holds it.

/** @import { Finding, Solution } from "../../engine/examine.js" */
/** @import { RunProgress } from "../../engine/runners/index.js" */
/** @import { Problem } from "../../engine/runners/protocol.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Draft } from "./draft.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { examine } from "../../engine/examine.js";
import { createRunner } from "../../engine/runners/index.js";
import { tidy } from "../../engine/runners/source.js";
import { onChange } from "../../session/scope.js";
import { followOwnBoard } from "./own-board.js";

/** @typedef {Partial<Finding> & { problem?: Problem, source?: string }} Outcome `source` is the code that it is about. */
/** @typedef {ReturnType<typeof createChecker>} Checker */

/**
 * @param {ModeNeeds} needs
 * @param {Draft} draft
 */
export function createChecker(needs, draft) {
  const { ui, engine, session } = needs;
  const runner = createRunner(engine);
  const outcome = signal(/** @type {Outcome | undefined} */ (undefined));
  const progress = signal(/** @type {RunProgress | undefined} */ (undefined));
  const failure = computed(() => outcome.value?.verdict?.failure);
  /** The code that the outcome is about, while it can still be run. */
  const solution = signal(/** @type {Required<Solution> | undefined} */ (undefined));
  const shownBoard = signal(/** @type {"failing" | "own"} */ ("failing"));
  const isAway = computed(() => shownBoard.value === "failing" && failure.value !== undefined);
  const { attempt, isOutsideJudge } = followOwnBoard(needs, solution);
  /** What the code did on the board that is shown. */
  const shown = computed(() => {
    if (isAway.value) return outcome.value;
    return attempt.value?.board === session.board.value ? attempt.value : undefined;
  });
  let running = new AbortController();

  /** Ends any run, unless `next` is its outcome and comes with its solution. @type {(next?: Outcome, ran?: Required<Solution>) => void} */
  function show(next, ran) {
    if (!ran) running.abort();
    batch(() => {
      progress.value = undefined;
      outcome.value = next;
      solution.value = ran;
      shownBoard.value = "failing";
    });
  }

  async function run() {
    show();
    ui.notify(undefined);
    running = new AbortController();
    const [{ signal }, source] = [running, draft.source.peek()];
    const onProgress = (/** @type {RunProgress} */ news) => {
      if (!signal.aborted && !outcome.peek()) progress.value = news;
    };
    onProgress({ stage: "asking", share: 0 });
    try {
      const isPython = draft.language.peek() === "python";
      const loaded = runner.load({ source: tidy(source), isPython, signal, onProgress });
      const found = await examine(engine.core, loaded, {
        onProgress: (share) => onProgress({ stage: "asking", share }),
      });
      signal.throwIfAborted();
      show({ ...found, source }, "verdict" in found ? loaded : undefined);
    } catch (error) {
      if (!signal.aborted) show({ problem: { kind: "no-worker", message: String(error) }, source });
    }
  }

  // A failing board is shown in place of the user's own, and gives way when they open or change one.
  onChange(session.board, () => {
    shownBoard.value = "own";
  });

  return {
    outcome,
    progress,
    failure,
    shownBoard,
    /** Whether the board on show is not the user's own. */
    isAway,
    attempt,
    isOutsideJudge,
    recording: computed(() => shown.value?.recording),
    reply: computed(() => shown.value?.reply),
    errorLine: computed(() => outcome.value?.problem?.line ?? shown.value?.reply?.line ?? outcome.value?.aside?.line),
    isStale: computed(() => (outcome.value?.source ?? draft.source.value) !== draft.source.value),
    run,
    /** @param {Outcome} next */
    show: (next) => show(next),
    clear: () => show(),
  };
}
