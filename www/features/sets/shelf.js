// The sets kept in this browser, each under a key of its own with its player's progress.

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Shelves } from "../../app/saving/shelves.js" */
/** @import { KeyStore } from "../../app/saving/storage.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
import { computed } from "@preact/signals-core";
import { codesOf, isStarted, recorded, storedSet } from "../../model/set.js";
import * as SETS from "../../text/sets.js";
import { LEARN_TO_SLIDE, lessonBoard } from "./lessons.js";

/** The id of "Learn to slide". Only its progress is read from storage. */
export const LEARN = "learn";

/** @typedef {ReturnType<typeof createSetShelf>} SetShelf */

/** Whatever reads a set is run again when one changes. @param {{ ui: { words: Words }, engine: Engine, store: KeyStore, shelves: Shelves }} needs */
export function createSetShelf({ ui, engine, store, shelves }) {
  /** Sets that storage would not take. They last as long as the page. @type {Map<string, PuzzleSet>} */
  const unstored = new Map();
  /** @type {string[] | undefined} */
  let lessonCodes;

  /** Storage is no signal, so reading it through this is what makes a reader follow it. */
  const storage = computed(() => ({ revision: shelves.revision.value, store, unstored }));

  /** A damaged entry counts as none, and is left alone. @type {(id: string) => PuzzleSet | undefined} */
  function read(id) {
    const { store, unstored } = storage.value;
    return storedSet(id, unstored.get(id) ?? store.read(`set/${id}`));
  }

  /** @returns {PuzzleSet} */
  function learn() {
    lessonCodes ??= LEARN_TO_SLIDE.map(([rows]) => engine.core.codeOf(lessonBoard(rows)));
    const played = read(LEARN)?.puzzles ?? [];
    const puzzles = lessonCodes.map((code) => played.find((puzzle) => puzzle.code === code) ?? { code });
    return { id: LEARN, name: ui.words(SETS)().learn, puzzles };
  }

  /** The user's own, newest first: an id begins with the time that it was given. */
  function own() {
    const { store, unstored } = storage.value;
    const ids = new Set([...store.namesIn("set"), ...unstored.keys()]);
    ids.delete(LEARN);
    return [...ids]
      .sort()
      .reverse()
      .flatMap((id) => read(id) ?? []);
  }

  /** @param {PuzzleSet} set */
  function put(set) {
    const { id, ...stored } = set;
    if (store.write(`set/${id}`, stored)) unstored.delete(id);
    else unstored.set(id, set);
    shelves.refresh();
  }

  /** The set that is here already with the same name and boards. @param {PuzzleSet} set */
  function twinOf(set) {
    const hasItsBoards = (/** @type {PuzzleSet} */ known) => String(codesOf(known)) === String(codesOf(set));
    return own().find((known) => known.name === set.name && hasItsBoards(known)) ?? [learn()].find(hasItsBoards);
  }

  return {
    learn,
    own,
    put,
    /** Every set that a cleared storage would take something of. */
    atRisk: () => (learn().puzzles.some(isStarted) ? [learn(), ...own()] : own()),
    /** @param {string} id */
    get: (id) => (id === LEARN ? learn() : read(id)),
    /** @param {string} id */
    isStored: (id) => !storage.value.unstored.has(id),

    /** @param {string} id */
    remove(id) {
      store.remove(`set/${id}`);
      unstored.delete(id);
      shelves.refresh();
    },

    /** Keeps a set that came in a link or a file. One that is here already goes on where it was. @param {PuzzleSet} set */
    receive(set) {
      const known = twinOf(set);
      if (known) return known;
      const added = { ...set, id: newId(), isReceived: true };
      put(added);
      return added;
    },

    /** Puts a set back from a backup. One that is here keeps the progress of both. @param {PuzzleSet} set */
    restore(set) {
      const known = set.id === LEARN ? learn() : twinOf(set);
      const puzzles = known?.puzzles.map((puzzle) =>
        recorded(puzzle, set.puzzles.find(({ code }) => code === puzzle.code) ?? {}),
      );
      if (known && JSON.stringify(puzzles) === JSON.stringify(known.puzzles)) return "present";
      const id = known?.id ?? (read(set.id) ? newId() : set.id);
      put({ ...(known ?? set), id, puzzles: puzzles ?? set.puzzles });
      return unstored.has(id) ? "failed" : "added";
    },
  };
}

export const newId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
