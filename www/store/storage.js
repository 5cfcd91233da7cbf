// The browser's local storage, which may be full, blocked or damaged, and which other tabs write to as well.
//
// Two rules keep work safe:
// - An entry is never rewritten. An edit adds an entry under a new key and removes the one that it came from, so two
//   tabs that edit the same entry end up with one each.
// - A change is stored whole or not at all. One that does not fit waits in memory, where this page still sees it.

import { computed, signal, untracked } from "@preact/signals-core";

export const PREFIX = "ricochet-playground/1/";

/** @typedef {ReturnType<typeof createStorage>} LocalStorage */
/** @typedef {Record<string, unknown>} Stored A value as it was read. Any field may be missing or wrong. */
/** @typedef {{ key: string, savedAt: number }} Entry */
/** @typedef {Map<string, string | null>} Change The new text of each key, or null to remove it. */

/** Merely touching a storage area can throw. @type {<T>(use: () => T) => T | undefined} */
export function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Nothing unless the text is a JSON object. @type {(text: string | null | undefined) => Stored | undefined} */
export function parse(text) {
  const value = attempt(() => JSON.parse(text ?? "null"));
  return value && typeof value === "object" ? value : undefined;
}

/**
 * An effect that reads from it runs again after each change.
 * @param {() => Storage} area
 * @param {() => number} now
 * @param {() => string[]} spareKeys Entries that may go to make room, the first to go first.
 */
export function createStorage(area, now, spareKeys) {
  /** The changes that are not stored yet. No two have a key in common. It is set anew whenever anything changes. */
  const waiting = signal(/** @type {Change[]} */ ([]));
  /** The change that `together` is collecting. @type {Change | undefined} */
  let collecting;
  let lastTime = 0;

  /** @param {string} key */
  const storedText = (key) => attempt(() => area().getItem(PREFIX + key)) ?? null;
  const unstored = () => (collecting ? [collecting, ...waiting.value] : waiting.value);

  /** @param {string} key */
  function read(key) {
    const change = unstored().find((change) => change.has(key));
    return parse(change ? change.get(key) : storedText(key));
  }

  /** @param {string} folder */
  function keysIn(folder) {
    const stored = attempt(() => Array.from({ length: area().length }, (_, index) => area().key(index) ?? "")) ?? [];
    const keys = new Set(stored.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)));
    for (const [key, text] of unstored()
      .flatMap((change) => [...change])
      .reverse()) {
      if (text === null) keys.delete(key);
      else keys.add(key);
    }
    return [...keys].filter((key) => key.startsWith(`${folder}/`));
  }

  /** Removals go first, as they make room. Tells whether all of it was written. @param {Change} change */
  function write(change) {
    return attempt(() => {
      for (const [key, text] of change) if (text === null) area().removeItem(PREFIX + key);
      for (const [key, text] of change) if (text !== null) area().setItem(PREFIX + key, text);
      return true;
    });
  }

  /** Stores all of a change, at the cost of spare entries if need be, or else leaves storage as it was. @param {Change} change */
  function commit(change) {
    /** @type {Change} */
    const undo = new Map([...change.keys()].map((key) => [key, storedText(key)]));
    if (write(change)) return true;
    for (const key of spareKeys().filter((key) => !change.has(key))) {
      undo.set(key, storedText(key));
      if (write(new Map([[key, null], ...change]))) return true;
    }
    write(undo);
    return false;
  }

  /** Joins a change to the waiting ones that it builds on, and stores all that fit. @param {Change} change */
  function apply(change) {
    const related = waiting.value.filter((earlier) => [...change.keys()].some((key) => earlier.has(key)));
    const others = waiting.value.filter((earlier) => !related.includes(earlier));
    const joined = new Map([...related, change].flatMap((part) => [...part]));
    for (const [key, text] of joined) if (text === storedText(key)) joined.delete(key);
    waiting.value = [joined, ...others].filter((part) => !commit(part));
  }

  /** Makes one change of all that `edit` does. @type {<T>(edit: (change: Change) => T) => T} */
  function together(edit) {
    if (collecting) return edit(collecting);
    return untracked(() => {
      const change = new Map();
      collecting = change;
      try {
        const result = edit(change);
        collecting = undefined;
        apply(change);
        return result;
      } finally {
        collecting = undefined;
      }
    });
  }

  /** The time, but never the same one twice, so that entries keep their order. */
  function stamp() {
    lastTime = Math.max(now(), lastTime + 1);
    return lastTime;
  }
  const newId = () => `${stamp().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  /** @type {(key: string, value: object | undefined) => void} */
  const put = (key, value) => void together((change) => change.set(key, value ? JSON.stringify(value) : null));

  return {
    read,
    together,
    newId,
    /** Writes over a key. That suits a setting, but not work: use `add` for that. */
    put,
    /** @param {string} key */
    remove: (key) => put(key, undefined),
    /** Returns the new entry's key. It is dated now, unless it has a date. @type {(folder: string, value: Stored) => string} */
    add(folder, { key: _, savedAt = stamp(), ...value }) {
      const key = `${folder}/${newId()}`;
      put(key, { ...value, savedAt });
      return key;
    },
    /** Newest first. @type {(folder: string) => (Entry & Stored)[]} */
    entries: (folder) =>
      keysIn(folder)
        .map((key) => {
          const value = read(key);
          return { ...value, key, savedAt: Number(value?.savedAt) || 0 };
        })
        .sort((a, b) => b.savedAt - a.savedAt),
    /** Whether any change is waiting for room. */
    isUnsaved: computed(() => waiting.value.length > 0),
    /** Call it when another tab has changed something. */
    refresh() {
      waiting.value = [...waiting.peek()];
    },
    /** Tries the waiting changes again. */
    retry: () => together(() => {}),
  };
}
