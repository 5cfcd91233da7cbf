// Runs the solution that was last checked on the user's own board, again after each edit.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { CodeRecording, Solution } from "../../engine/examine.js" */
/** @import { Reply } from "../../engine/runners/protocol.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { computed, signal } from "@preact/signals-core";
import { record } from "../../engine/examine.js";
import { withEach } from "../../session/scope.js";

/** @typedef {{ solution: Required<Solution>, board: Board, rows: string[], expected: number }} Task */
/** @typedef {Task & { reply: Reply, recording?: CodeRecording }} Attempt */

/**
 * @param {ModeNeeds} needs
 * @param {ReadonlySignal<Required<Solution> | undefined>} solution
 */
export function followOwnBoard({ engine: { core }, session, isActive }, solution) {
  /** None if the judge could not give this board. */
  const question = computed(() => core.codeQuestion(session.board.value));
  /** @type {ReadonlySignal<Task | undefined>} */
  const task = computed(() => {
    // A puzzle's answer is not given away.
    const isWanted = solution.value && isActive.value && session.spoilers.shown.value === "route";
    return isWanted && question.value
      ? { ...question.value, solution: solution.value, board: session.board.value }
      : undefined;
  });
  const latest = signal(/** @type {Attempt | undefined} */ (undefined));
  let isBusy = false;

  /** @param {Task} asked */
  async function attempt(asked) {
    const { ask, askHooked } = asked.solution;
    const reply = await ask(asked.rows);
    if ("kind" in reply || task.peek() !== asked) return;
    latest.value = { ...asked, reply, recording: await record(core, asked.rows, reply.answer, askHooked) };
  }

  /** A solution answers one board at a time, so the boards that a stroke passes through meanwhile are left out. */
  async function catchUp() {
    if (isBusy) return;
    isBusy = true;
    for (let done, next = task.peek(); next && next !== done; done = next, next = task.peek()) {
      // It rejects when another run takes its place.
      await attempt(next).catch(() => {});
    }
    isBusy = false;
  }
  withEach(task, catchUp);

  return {
    /** For a moment after an edit, it is still that of the board before. */
    attempt: computed(() => (task.value && latest.value?.solution === task.value.solution ? latest.value : undefined)),
    isOutsideJudge: computed(() => solution.value !== undefined && !question.value),
  };
}
