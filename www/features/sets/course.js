// Playing through a set. It is on while the board on screen is a puzzle of the set that this tab last started, so
// a reload or Undo comes back to it, and drawing on the board leaves it.

/** @import { App } from "../../app/app.js" */
/** @import { KeyStore } from "../../app/saving/storage.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { SetShelf } from "./shelf.js" */
import { batch, computed, signal, untracked } from "@preact/signals-core";
import { optimumOf } from "../../model/answer.js";
import { codesOf, isSolved, recorded } from "../../model/set.js";
import { play } from "../../modes/play/index.js";
import { watch } from "../../session/scope.js";

/** @typedef {ReturnType<typeof createCourse>} Course */

/** @type {(set: PuzzleSet) => number} */
const firstUnsolved = ({ puzzles }) =>
  Math.max(
    0,
    puzzles.findIndex((puzzle) => !isSolved(puzzle)),
  );

/**
 * @param {App} app
 * @param {SetShelf} shelf
 * @param {KeyStore} tabStore
 */
export function createCourse({ engine, session, modes, open, refuse }, shelf, tabStore) {
  const started = signal(String(tabStore.read("set")?.id ?? ""));
  const set = computed(() => (started.value ? shelf.get(started.value) : undefined));
  const boardCode = computed(() => !session.isChanging.value && session.code.value);

  /** The set being played, and the place in it. */
  const current = computed(() => {
    const index = set.value && boardCode.value ? codesOf(set.value).indexOf(boardCode.value) : -1;
    return set.value && index >= 0 ? { set: set.value, index } : undefined;
  });

  /** @param {string} id */
  function setStarted(id) {
    started.value = id;
    tabStore.write("set", { id });
  }

  /** @type {(set: PuzzleSet, index?: number) => void} */
  function start(set, index = firstUnsolved(set)) {
    const { code, hints = 0 } = set.puzzles[index];
    try {
      batch(() => {
        // Hints go on counting from where they were.
        open(engine.core.boardOfCode(code), { source: "elsewhere", isPuzzle: true, view: { hints: String(hints) } });
        setStarted(set.id);
      });
    } catch (error) {
      refuse(error);
    }
  }

  watch(() => {
    if (!current.value) return;
    const { set, index } = current.value;
    const { state, played, isWon } = untracked(() => modes.get(play).game);
    const { hintsUsed, shownFinish } = state.value;
    const puzzle = recorded(set.puzzles[index], {
      moves: isWon.value ? played.value.length : undefined,
      best: optimumOf(session.answer.value),
      hints: hintsUsed,
      wasShown: shownFinish !== undefined || session.spoilers.shown.value !== "nothing",
    });
    const isNews = JSON.stringify(puzzle) !== JSON.stringify(set.puzzles[index]);
    if (isNews) shelf.put({ ...set, puzzles: set.puzzles.with(index, puzzle) });
  });

  return { current, start, leave: () => setStarted("") };
}
