// Playing through a set. It is on while the board on screen is a puzzle of the set that this tab last started, so
// a reload or Undo comes back to it, and drawing on the board leaves it.

/** @import { KeptSet } from "../../store/sets.js" */
/** @import { App } from "../feature.js" */
/** @import { Shelf } from "./shelf.js" */
import { batch, computed, signal, untracked } from "@preact/signals-core";
import { optimumOf } from "../../model/answer.js";
import { codesOf } from "../../model/set.js";
import { play } from "../../modes/play/index.js";
import { watch } from "../../session/scope.js";

/** @typedef {ReturnType<typeof createCourse>} Course */

/**
 * @param {App} app
 * @param {Shelf} shelf
 */
export function createCourse({ engine, store, session, modes, open, refuse }, shelf) {
  const tab = store.tab("set");
  const started = signal(String(tab.read()?.id ?? ""));
  const set = computed(() => (started.value ? shelf.get(started.value) : undefined));
  const boardCode = computed(() => !session.isChanging.value && session.code.value);

  /** The set being played, and the place in it. */
  const current = computed(() => {
    const index = set.value && boardCode.value ? codesOf(set.value).indexOf(boardCode.value) : -1;
    return set.value && index >= 0 ? { set: set.value, index, puzzle: set.value.puzzles[index] } : undefined;
  });

  /** @param {string} id */
  function setStarted(id) {
    started.value = id;
    tab.write({ id });
  }

  /** @type {(set: KeptSet, index?: number) => void} */
  function start(set, index = shelf.nextToDo(set) ?? 0) {
    const { code } = set.puzzles[index];
    // Hints go on counting from where they were.
    const view = { hints: String(store.progress.of(code).hints ?? 0) };
    try {
      batch(() => {
        open(engine.core.boardOfCode(code), { source: "elsewhere", isPuzzle: true, view });
        const { attempt } = modes.get(play);
        if (attempt.isWon.peek()) attempt.restart();
        setStarted(set.id);
      });
    } catch (error) {
      refuse(error);
    }
  }

  const code = computed(() => current.value?.puzzle.code);
  watch(() => {
    if (!code.value) return;
    const { state, played, isWon } = untracked(() => modes.get(play).attempt);
    const progress = {
      code: code.value,
      moves: isWon.value ? played.value.length : undefined,
      best: optimumOf(session.answer.value),
      hints: state.value.hintsUsed,
      wasShown: state.value.shownFinish !== undefined || session.spoilers.shown.value !== "nothing",
      hasNoRoute: session.answer.value.status === "unreachable",
    };
    untracked(() => store.progress.record([progress]));
  });

  return { current, start, leave: () => setStarted("") };
}
