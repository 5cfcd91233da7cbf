// Recently deleted: where anything that is deleted or replaced waits for a while.

/** @import { Entry, LocalStorage, Stored } from "./storage.js" */

export const DAYS_KEPT = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {"board" | "draft" | "solution" | "set" | "puzzle" | "progress"} Kind */
/** @typedef {Entry & { kind: Kind, value: Stored }} Deleted Its `savedAt` is when it was deleted. */
/** @typedef {Record<Kind, (value: Stored) => void>} Restorers Each adds a value again, and writes over nothing. */

/** Puts a value in Recently deleted, and returns its key there. @type {(storage: LocalStorage, kind: Kind, value: object) => string} */
export const keepDeleted = (storage, kind, value) => storage.add("deleted", { kind, value });

/** Moves an entry to Recently deleted, and returns its key there. @type {(storage: LocalStorage, kind: Kind, entry: { key: string }) => string} */
export const discard = (storage, kind, { key, ...value }) =>
  storage.together(() => {
    storage.remove(key);
    return keepDeleted(storage, kind, value);
  });

/**
 * @param {LocalStorage} storage
 * @param {Restorers} restorers
 */
export function createDeleted(storage, restorers) {
  const all = () =>
    /** @type {Deleted[]} */ (
      storage.entries("deleted").filter(({ kind, value }) => Object.hasOwn(restorers, String(kind)) && value)
    );

  /** Deletes for good. @param {Entry[]} entries */
  function forget(entries) {
    storage.together(() => {
      for (const { key } of entries) storage.remove(key);
    });
  }

  return {
    all,
    forget,
    /** @param {number} now */
    forgetExpired: (now) => forget(all().filter(({ savedAt }) => now - savedAt > DAYS_KEPT * DAY_MS)),
    /** Does nothing if another tab has restored it already. @param {string} key */
    restore(key) {
      storage.together(() => {
        const entry = all().find((entry) => entry.key === key);
        if (entry) restorers[entry.kind](entry.value);
        storage.remove(key);
      });
    },
  };
}
