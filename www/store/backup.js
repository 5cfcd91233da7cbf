// All of a user's work in one file, and back. `docs/formats.md` gives the layout.

/** @import { Stored } from "./storage.js" */
/** @import { Store } from "./store.js" */
import { formatOf } from "../model/file-format.js";
import { isSameSet, LEARN, MAX_PUZZLES, refusal } from "../model/set.js";
import { boardFrom } from "./boards.js";
import { playedFrom } from "./progress.js";
import { setFrom } from "./sets.js";
import { codeFrom } from "./solutions.js";
import { parse } from "./storage.js";

const FORMAT = "ricochet-playground-boards";
const VERSION = 2;

/** @typedef {ReturnType<typeof readBackup>} Backup */

/** It includes work that storage would not take. @param {Store} store */
export function writeBackup({ boards, sets, progress, solutions }) {
  const file = {
    format: FORMAT,
    version: VERSION,
    boards: [...boards.named(), ...boards.drafts()]
      .filter(({ code }) => code)
      .map(({ name, ...board }) => ({ shelf: name ? "board" : "draft", name, ...boardFrom(board) })),
    sets: sets.all().map(setFrom),
    progress: progress.all(),
    solutions: solutions.all().map(codeFrom),
  };
  return `${JSON.stringify(file, undefined, 2)}\n`;
}

/** Also true of one that is cut short, which must not be taken for some other text. @param {string} text */
export const isBackup = (text) => formatOf(text) === FORMAT;

/**
 * Everything in a backup. Throws an error with a `code` unless all of it is sound.
 * @param {string} text
 * @param {(code: string) => unknown} readCode Throws if a board's code is damaged.
 */
export function readBackup(text, readCode) {
  const damaged = refusal("damaged-backup");
  const { version, boards, sets = [], progress = [], solutions = [] } = parse(text.trim()) ?? {};
  if (Number(version) > VERSION) throw refusal("newer-version");
  if (version !== 1 && version !== VERSION) throw damaged;

  /** @type {(list: unknown) => Stored[]} */
  function objects(list) {
    if (!Array.isArray(list) || list.some((item) => !item || typeof item !== "object")) throw damaged;
    return list;
  }

  /** @param {Stored} given */
  function readBoard(given) {
    const { shelf, name, code, savedAt } = given;
    const isShelf = shelf === "board" || shelf === "draft";
    if (!isShelf || typeof name !== "string" || typeof code !== "string" || typeof savedAt !== "number") throw damaged;
    readCode(code);
    return { ...boardFrom(given), name: shelf === "board" ? name : "" };
  }

  /** @param {Stored} given */
  function readSet(given) {
    const set = setFrom(given);
    if (!set || set.puzzles.length > MAX_PUZZLES) throw damaged;
    for (const { code } of set.puzzles) readCode(code);
    return set;
  }

  /** @param {Stored} given */
  function readSolution(given) {
    if (typeof given.source !== "string") throw damaged;
    return codeFrom(given);
  }

  // Version 1 has the progress inside each set, and lists the built-in set for the sake of its progress.
  return {
    boards: objects(boards).map(readBoard),
    sets: objects(sets)
      .filter(({ id }) => id !== LEARN)
      .map(readSet),
    progress: [objects(progress), ...objects(sets).map(({ puzzles }) => puzzles)].flatMap(playedFrom),
    solutions: objects(solutions).map(readSolution),
  };
}

/** A name without the number that restoring may have added. @param {string} name */
const stemOf = (name) => name.replace(/( \(\d+\))+$/, "");

/**
 * Adds what is missing, and writes over nothing. Returns how many of each kind that was, and how many were here.
 * @param {Store} store
 * @param {Backup} backup
 */
export function restoreBackup(store, backup) {
  /** @param {{ name: string, code: string, isCopy?: boolean }} board */
  const identity = ({ name, code, isCopy }) => JSON.stringify([stemOf(name), code, isCopy]);
  const boardsHere = new Set([...store.boards.named(), ...store.boards.drafts()].map(identity));
  const setsHere = store.sets.all().map((set) => ({ ...set, name: stemOf(set.name) }));
  const sourcesHere = new Set(store.solutions.all().map(({ source }) => source));

  const boards = backup.boards.filter((board) => !boardsHere.has(identity(board)));
  const sets = backup.sets.filter(
    (set) => !setsHere.some((here) => isSameSet(here, { ...set, name: stemOf(set.name) })),
  );
  const solutions = backup.solutions.filter(({ source }) => !sourcesHere.has(source));

  store.together(() => {
    const taken = store.boards.takenNames();
    for (const board of boards) {
      if (board.name) store.boards.addNamed(board.name, board, taken);
      else store.boards.keepDraft(board);
    }
    for (const set of sets.toReversed()) store.sets.restore(set);
    for (const solution of solutions) store.solutions.keep(solution);
    store.progress.record(backup.progress);
  });

  const given = backup.boards.length + backup.sets.length + backup.solutions.length;
  const present = given - boards.length - sets.length - solutions.length;
  return { boards: boards.length, sets: sets.length, solutions: solutions.length, present };
}
