// Browser storage, which may be full, blocked or damaged. `docs/formats.md` lists the keys.

/** @import { PackedBoard as Board } from "#core" */
import { signal } from "@preact/signals-core";
import { decode, pack } from "#core";

const PREFIX = "ricochet-playground/1/";

/** @typedef {"localStorage" | "sessionStorage"} Area */
/** @typedef {"draft" | "board"} Shelf Boards saved as people edit, and boards that they named. */
/** @typedef {{ name: string, code: string, savedAt: number }} Entry */

export const storageTrouble = signal(/** @type {"cannotSave" | "damagedStorage" | undefined} */ (undefined));

/**
 * Merely touching a storage area can throw.
 * @template T
 * @param {Area} area
 * @param {(storage: Storage) => T} use
 */
function attempt(area, use) {
  try {
    return use(window[area]);
  } catch {
    storageTrouble.value = "cannotSave";
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(value: Record<string, unknown>) => T} check Throws if the value is damaged.
 * @param {Area} area
 */
export function read(key, check, area = "localStorage") {
  const json = attempt(area, (storage) => storage.getItem(PREFIX + key));
  try {
    return typeof json === "string" ? check(JSON.parse(json)) : undefined;
  } catch {
    storageTrouble.value = "damagedStorage";
  }
}

/** @type {(key: string, value: object, area?: Area) => boolean} */
export function write(key, value, area = "localStorage") {
  return attempt(area, (storage) => storage.setItem(PREFIX + key, JSON.stringify(value)) ?? true) ?? false;
}

/** @param {string} key */
export function remove(key) {
  attempt("localStorage", (storage) => storage.removeItem(PREFIX + key));
}

/** @type {(code: unknown) => Board} */
export const boardFrom = (code) => pack(decode(/** @type {string} */ (code)));

/** @type {(shelf: Shelf, name: string) => Entry | undefined} */
export function entry(shelf, name) {
  return read(`${shelf}/${name}`, ({ code, savedAt }) => {
    if (typeof code !== "string" || typeof savedAt !== "number") throw new TypeError();
    return { name, code, savedAt };
  });
}

/**
 * Newest first. Each entry has a key of its own, so two tabs never write over each other's.
 * @param {Shelf} shelf
 */
export function entries(shelf) {
  const start = `${PREFIX}${shelf}/`;
  const keys = attempt("localStorage", Object.keys) ?? [];
  const found = keys.flatMap((key) => (key.startsWith(start) && entry(shelf, key.slice(start.length))) || []);
  return found.sort((a, b) => b.savedAt - a.savedAt);
}

/** @type {(shelf: Shelf, name: string) => Board | undefined} */
export const shelvedBoard = (shelf, name) => read(`${shelf}/${name}`, ({ code }) => boardFrom(code));

/** @type {(shelf: Shelf, name: string, code: string) => boolean} */
export const shelve = (shelf, name, code) => write(`${shelf}/${name}`, { code, savedAt: Date.now() });
