// Boards that the user named, and drafts, which are saved as the user works.

/** @import { Entry, LocalStorage, Stored } from "./storage.js" */
import { discard } from "./deleted.js";
import { freeName } from "./names.js";

/**
 * @typedef {object} Saved
 * @property {string} code The board's link code. It is empty if the entry is damaged.
 * @property {boolean} [isPuzzle] It opens in Play.
 * @property {boolean} [isCopy] A draft that was pasted or generated, and not edited.
 * @property {number} [savedAt]
 */

/** @typedef {Entry & Saved & { name: string }} SavedBoard A draft's name is empty. */

/** @type {(stored: Stored) => Saved} */
export const boardFrom = ({ code, isPuzzle, isCopy, savedAt }) => ({
  code: typeof code === "string" ? code : "",
  ...(isPuzzle === true && { isPuzzle }),
  ...(isCopy === true && { isCopy }),
  ...(typeof savedAt === "number" && { savedAt }),
});

/** @param {LocalStorage} storage */
export function createBoards(storage) {
  /** Earlier releases kept a board's name in its key. @returns {SavedBoard[]} */
  const named = () =>
    storage.entries("board").map(({ key, savedAt, name = key.slice("board/".length), ...stored }) => ({
      ...boardFrom(stored),
      key,
      savedAt,
      name: String(name),
    }));

  /** @returns {SavedBoard[]} */
  const drafts = () =>
    storage.entries("draft").map(({ key, savedAt, ...stored }) => ({ ...boardFrom(stored), key, savedAt, name: "" }));

  const takenNames = () => new Set(named().map(({ name }) => name));

  /** Returns the name that it got, which is added to `taken`. @type {(wanted: string, board: Saved, taken?: Set<string>) => string} */
  function addNamed(wanted, { isCopy: _, ...board }, taken = takenNames()) {
    const name = freeName(wanted, taken);
    taken.add(name);
    storage.add("board", { ...boardFrom(board), name });
    return name;
  }

  /** Saves a draft in place of the one that it was made from, and returns its key. @type {(board: Saved, previous?: string) => string} */
  const keepDraft = (board, previous = "") =>
    storage.together(() => {
      storage.remove(previous);
      return storage.add("draft", boardFrom(board));
    });

  /** @param {SavedBoard} entry */
  const remove = (entry) => discard(storage, entry.name ? "board" : "draft", entry);

  return {
    named,
    drafts,
    takenNames,
    addNamed,
    keepDraft,
    remove,

    /** The same board, pasted again, moves to the front. @param {Saved} board */
    keepCopy: (board) =>
      keepDraft({ ...board, isCopy: true }, drafts().find(({ code, isCopy }) => isCopy && code === board.code)?.key),

    /** Saving the same board under the same name again adds nothing. @type {(wanted: string, board: Saved) => string} */
    keepNamed: (wanted, board) =>
      storage.together(() => {
        const same = named().find(({ name, code }) => name === wanted && code === board.code);
        if (same) storage.remove(same.key);
        return addNamed(wanted, board);
      }),

    /** A draft that is given a name is a draft no longer. @type {(entry: SavedBoard, wanted: string) => string} */
    rename: (entry, wanted) =>
      storage.together(() => {
        storage.remove(entry.key);
        return addNamed(wanted, entry);
      }),

    /** Returns the old board's key in Recently deleted. @type {(entry: SavedBoard, board: Saved) => string} */
    replace: (entry, board) =>
      storage.together(() => {
        const deleted = remove(entry);
        addNamed(entry.name, board);
        return deleted;
      }),
  };
}
