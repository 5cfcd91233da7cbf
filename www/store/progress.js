// How the player has done at each puzzle, whichever sets it is in.

/** @import { Progress } from "../model/progress.js" */
/** @import { LocalStorage, Stored } from "./storage.js" */
import { computed } from "@preact/signals-core";
import { combined, isStarted } from "../model/progress.js";
import { keepDeleted } from "./deleted.js";

/** @typedef {Progress & { code: string }} Played A puzzle's link code, and the progress at it. */

/** @param {unknown} value */
const countOf = (value) => (Number.isInteger(value) ? Number(value) : undefined);

/** Those of some stored values that record any progress. @type {(values: unknown) => Played[]} */
export function playedFrom(values) {
  /** @param {Stored | null} value */
  function read(value) {
    const { code, moves, best, hints, wasShown, hasNoRoute } = value ?? {};
    const counts = { moves: countOf(moves), best: countOf(best), hints: countOf(hints) };
    const progress = combined({}, { ...counts, wasShown: wasShown === true, hasNoRoute: hasNoRoute === true });
    return typeof code === "string" && isStarted(progress) ? { code, ...progress } : [];
  }
  return Array.isArray(values) ? values.flatMap(read) : [];
}

/** @param {LocalStorage} storage */
export function createProgress(storage) {
  /** Two tabs may each have stored an entry for one puzzle. */
  function readAll() {
    /** @type {Map<string, Progress>} */
    const known = new Map();
    for (const { code, ...progress } of playedFrom(storage.entries("progress").reverse()))
      known.set(code, combined(known.get(code) ?? {}, progress));
    return known;
  }
  const byCode = computed(readAll);

  /** @param {Set<string>} codes */
  function removeEntries(codes) {
    for (const { key, code } of storage.entries("progress")) if (codes.has(String(code))) storage.remove(key);
  }

  return {
    /** @type {(code: string) => Progress} */
    of: (code) => byCode.value.get(code) ?? {},
    /** @returns {Played[]} */
    all: () => [...byCode.value].map(([code, progress]) => ({ code, ...progress })),

    /** Adds to what is known, and tells whether any of it was news. @param {Played[]} played */
    record(played) {
      const known = readAll();
      const changed = new Set();
      for (const { code, ...more } of played) {
        const before = known.get(code) ?? {};
        known.set(code, combined(before, more));
        if (JSON.stringify(known.get(code)) !== JSON.stringify(before)) changed.add(code);
      }
      if (changed.size === 0) return false;
      storage.together(() => {
        removeEntries(changed);
        for (const code of changed) storage.add("progress", { code, ...known.get(code) });
      });
      return true;
    },

    /** Moves the progress at some puzzles to Recently deleted, under a set's name. @type {(name: string, codes: string[]) => string} */
    clear: (name, codes) =>
      storage.together(() => {
        const known = readAll();
        removeEntries(new Set(codes));
        return keepDeleted(storage, "progress", { name, puzzles: codes.map((code) => ({ code, ...known.get(code) })) });
      }),
  };
}
