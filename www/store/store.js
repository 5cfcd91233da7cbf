// Everything that the page keeps in the browser. `docs/formats.md` lists the keys.

/** @import { Stored } from "./storage.js" */
import { untracked } from "@preact/signals-core";
import { boardFrom, createBoards } from "./boards.js";
import { createDeleted } from "./deleted.js";
import { createProgress, playedFrom } from "./progress.js";
import { createSets, setFrom } from "./sets.js";
import { codeFrom, createSolutions } from "./solutions.js";
import { attempt, createStorage, PREFIX, parse } from "./storage.js";
import { upgrade } from "./upgrade.js";

/** @typedef {ReturnType<typeof createStore>} Store */
/** @typedef {{ solutions: ReturnType<typeof createSolutions>, sets: ReturnType<typeof createSets>, progress: ReturnType<typeof createProgress> }} Shelves */

/**
 * One small JSON object. Writing nothing removes it.
 * @typedef {{ read: () => Stored | undefined, write: (value: object | undefined) => void }} Slot
 */

/** @param {{ local: () => Storage, session: () => Storage, now?: () => number }} browser Merely touching an area can throw. */
export function createStore({ local, session, now = Date.now }) {
  /** Only copies can be had again, so only they may go to make room. @type {() => string[]} */
  const oldestCopies = () =>
    boards
      .drafts()
      .filter(({ isCopy }) => isCopy)
      .map(({ key }) => key)
      .reverse();
  const storage = createStorage(local, now, oldestCopies);
  const boards = createBoards(storage);
  const solutions = createSolutions(storage);
  const sets = createSets(storage);
  const progress = createProgress(storage);
  const deleted = createDeleted(storage, {
    board: (value) => boards.addNamed(String(value.name), boardFrom(value)),
    draft: (value) => boards.keepDraft(boardFrom(value)),
    solution: (value) => solutions.keep(codeFrom(value)),
    set: (value) => sets.restore({ name: "", puzzles: [], ...setFrom(value), id: String(value.id) }),
    puzzle: sets.restorePuzzle,
    progress: (value) => progress.record(playedFrom(value.puzzles)),
  });

  upgrade(storage, { solutions, sets, progress });
  deleted.forgetExpired(now());

  /** A value that lasts between visits, such as the settings. All tabs share it. @type {(name: string) => Slot} */
  const shared = (name) => ({
    read: () => untracked(() => storage.read(name)),
    write: (value) => storage.put(name, value),
  });

  /** A value that this tab has to itself, and keeps over a reload. It is no place for the only copy of any work. @type {(name: string) => Slot} */
  const tab = (name) => ({
    read: () => parse(attempt(() => session().getItem(PREFIX + name))),
    write(value) {
      attempt(() => {
        // If the new value does not fit, a reload must not go back to the old one.
        session().removeItem(PREFIX + name);
        if (value) session().setItem(PREFIX + name, JSON.stringify(value));
      });
    },
  });

  const { together, isUnsaved, refresh, retry } = storage;
  return { boards, solutions, sets, progress, deleted, shared, tab, together, isUnsaved, refresh, retry };
}
