// The sets of puzzles that were made or opened in this browser.

/** @import { PuzzleSet } from "../model/set.js" */
/** @import { Entry, LocalStorage, Stored } from "./storage.js" */
import { MAX_PUZZLES } from "../model/set.js";
import { discard, keepDeleted } from "./deleted.js";
import { freeName } from "./names.js";

/** @typedef {PuzzleSet & { id: string, key?: string }} KeptSet Its `id` lasts through edits, while its `key` does not. */

/** Nothing if it is damaged. @type {(stored: Stored) => PuzzleSet | undefined} */
export function setFrom({ name, puzzles }) {
  if (
    typeof name !== "string" ||
    !Array.isArray(puzzles) ||
    puzzles.some((puzzle) => typeof puzzle?.code !== "string")
  ) {
    return undefined;
  }
  return {
    name,
    puzzles: puzzles.map(({ code, note }) => (note && typeof note === "string" ? { code, note } : { code })),
  };
}

/** @param {LocalStorage} storage */
export function createSets(storage) {
  /** Newest first, as an id begins with the time that it was given. A damaged set is left alone. */
  function all() {
    /** @type {Map<string, KeptSet & Entry>} */
    const byId = new Map();
    for (const { key, savedAt, ...stored } of storage.entries("set")) {
      const set = setFrom(stored);
      // Two tabs that edited one set have stored one each.
      const id = typeof stored.id === "string" && !byId.has(stored.id) ? stored.id : key.slice("set/".length);
      if (set) byId.set(id, { ...set, id, key, savedAt });
    }
    return [...byId.values()].sort((a, b) => (a.id < b.id ? 1 : -1));
  }

  /** @param {string} id */
  const get = (id) => all().find((set) => set.id === id);

  /** Saves a new set, or an edit of one that `all` gave. @param {KeptSet} set */
  function put({ key = "", id, name, puzzles }) {
    storage.together(() => {
      storage.remove(key);
      storage.add("set", { id, name, puzzles });
    });
  }

  /** Adds a set under a name that no other has. @param {PuzzleSet & { id?: string }} set */
  function restore({ id = storage.newId(), name, puzzles }) {
    put({ id, name: name && freeName(name, new Set(all().map((set) => set.name))), puzzles });
  }

  return {
    all,
    get,
    put,
    restore,
    newId: storage.newId,
    /** @param {KeptSet & { key: string }} set */
    remove: (set) => discard(storage, "set", set),

    /** Returns the puzzle's key in Recently deleted. @type {(set: KeptSet, index: number) => string} */
    removePuzzle: (set, index) =>
      storage.together(() => {
        put({ ...set, puzzles: set.puzzles.toSpliced(index, 1) });
        return keepDeleted(storage, "puzzle", { id: set.id, name: set.name, index, puzzles: [set.puzzles[index]] });
      }),

    /** Puts a removed puzzle back in its place. If its set cannot take it, it becomes a set of its own. @param {Stored} deleted */
    restorePuzzle(deleted) {
      const [alone, set] = [setFrom(deleted), get(String(deleted.id))];
      if (!alone) return;
      const [puzzle] = alone.puzzles;
      const hasRoom = set && set.puzzles.length < MAX_PUZZLES && set.puzzles.every(({ code }) => code !== puzzle.code);
      if (hasRoom) put({ ...set, puzzles: set.puzzles.toSpliced(Number(deleted.index), 0, puzzle) });
      else restore(alone);
    },
  };
}
