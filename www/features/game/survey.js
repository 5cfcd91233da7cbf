// Solves one position for many targets.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Answer } from "../../model/answer.js" */
import { computed, signal } from "@preact/signals-core";
import { informed, NOTHING_KNOWN } from "../../model/answer.js";
import { onDispose, withEach } from "../../session/scope.js";

/** A search that takes longer than this waits until the quick ones are done. */
const QUICK_MS = 150;

/**
 * The answers so far, by the cell of each board's goal. The boards are solved one at a time, so that
 * this needs no more memory than one search.
 * @param {Engine} engine
 * @param {() => Board[]} ask
 */
export function solveEach(engine, ask) {
  const answers = signal(/** @type {Map<number, Answer>} */ (new Map()));

  withEach(computed(ask), (boards) => {
    const waiting = boards.map((board) => ({ board, maxMs: QUICK_MS }));
    let cancel = () => {};

    function solveNext() {
      const next = waiting.shift();
      if (!next) return;
      cancel = engine.startJob("solve", { ...next, played: [] }, ({ progress, result, error }) => {
        if (progress) return;
        /** @type {Answer} */
        const answer = result ? informed(NOTHING_KNOWN, result) : { status: "failed", atLeast: 0, error };
        if (answer.status === "searching") waiting.push({ ...next, maxMs: Infinity });
        else answers.value = new Map(answers.peek()).set(next.board.goal, answer);
        solveNext();
      });
    }

    answers.value = new Map();
    solveNext();
    onDispose(() => cancel());
  });
  return answers;
}
