// Sets of puzzles: made, kept, sent as one link or file, and played in order.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Link } from "../../model/link.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { Sent } from "../../model/set-formats.js" */
/** @import { KeptSet } from "../../store/sets.js" */
/** @import { App, Feature } from "../feature.js" */
/** @import { Course } from "./course.js" */
/** @import { SetTab } from "./dialog.js" */
/** @import { Shelf } from "./shelf.js" */
import { batch } from "@preact/signals-core";
import { formatOf } from "../../model/file-format.js";
import { readLink } from "../../model/link.js";
import { withBoards } from "../../model/set.js";
import { isFile, readSet, writeCode } from "../../model/set-formats.js";
import { onChange } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";
import { banner } from "./banner.js";
import { createCourse } from "./course.js";
import { setDialog, sharing } from "./dialog.js";
import { setList } from "./list.js";
import { newSetForm } from "./order-form.js";
import { createShelf } from "./shelf.js";
import * as SETS from "./text.js";
import { createYourTurn } from "./your-turn.js";

/** A link to a set, anywhere in a message. */
const LINK = /#set=[\w.-]*(&puzzle=\d+)?/;
/** A longer code or file may hold several large boards, and is read in the worker. */
const QUICK_LENGTH = 20_000;

/**
 * @typedef {object} Sets What the parts of this feature share.
 * @property {App} app
 * @property {Shelf} shelf
 * @property {Course} course
 * @property {(id: string) => void} show Opens a set's dialog.
 * @property {(boards: Board[], name?: string) => void} make Starts a set, and opens it for editing.
 */

/** @type {(app: App) => Feature} */
export function createSets(app) {
  const { ui, engine, store, session, modes } = app;
  const text = ui.words(SETS);
  const shelf = createShelf(app);
  const course = createCourse(app, shelf);
  /** @type {Sets} */
  const sets = { app, shelf, course, show, make };
  const yourTurn = createYourTurn(sets);
  /** The id of the set whose dialog was last open over the board on screen. */
  const lastShown = stateFor(session.board, () => "");

  /** @type {(set: KeptSet, tab: SetTab) => void} */
  function showDialog(set, tab) {
    batch(() => {
      lastShown.value = set.id;
      ui.dialog.value = setDialog(sets, set, tab);
    });
  }

  /** @type {Sets["show"]} */
  function show(id) {
    const set = shelf.get(id);
    if (set) showDialog(set, "puzzles");
  }

  /** @type {Sets["make"]} */
  function make(boards, name = "") {
    try {
      const set = withBoards(engine.core, { id: store.sets.newId(), name, puzzles: [] }, boards);
      // An empty set is kept only once something is put in it.
      if (boards.length > 0) store.sets.put(set);
      showDialog(set, boards.length > 0 ? "edit" : "add");
    } catch (error) {
      app.refuse(error);
    }
  }

  let stopReading = () => {};
  // A late set must never replace a board that the user has turned to.
  onChange(session.board, () => stopReading());

  /** Keeps a set that was sent, and starts it. Throws if a short one is damaged. @type {(sent: Sent, index?: number) => void} */
  function openSent(sent, index = -1) {
    /** @param {PuzzleSet} read */
    function start(read) {
      const set = shelf.receive(read);
      course.start(set, set.puzzles[index] ? index : undefined);
    }
    stopReading();
    if (sent.text.length <= QUICK_LENGTH) return start(readSet(engine.core, sent));
    stopReading = engine.startJob("readSet", sent, ({ result, error }) => (result ? start(result) : app.refuse(error)));
  }

  /** @param {Link} link */
  function openLink({ kind, code, view }) {
    if (kind === "set") openSent({ text: code, isFile: false }, Number(view.puzzle) - 1);
    return kind === "set";
  }

  /** @param {string} source */
  function receive(source) {
    // A backup, say, may mention a link in a name or in a learner's code.
    const link = formatOf(source) ? undefined : readLink(LINK.exec(source)?.[0] ?? "");
    try {
      if (isFile(source)) openSent({ text: source, isFile: true });
      else return link !== undefined && openLink(link);
    } catch (error) {
      app.refuse(error);
    }
    return true;
  }

  function afterPuzzle() {
    if (!course.current.value) return yourTurn.offer();
    const { set, index } = course.current.value;
    const next = shelf.nextToDo(set, index + 1);
    if (next === undefined) return { label: () => text().seeResult, run: () => show(set.id) };
    return { label: () => text().next, run: () => course.start(set, next) };
  }

  function link() {
    if (!modes.isPuzzle.value || !course.current.value) return undefined;
    const { set, index } = course.current.value;
    return { kind: "set", code: writeCode(engine.core, shelf.toSend(set)), view: { puzzle: String(index + 1) } };
  }

  function sharedInstead() {
    const set = shelf.get(lastShown.peek()) ?? course.current.peek()?.set;
    return set && { name: "set", label: () => text().set, build: () => sharing(sets, set) };
  }

  return {
    inOpen: { name: "sets", label: () => text().sets, build: () => setList(sets) },
    inNew: { name: "set", label: () => text().aSet, build: () => [newSetForm(sets)] },
    besideAnswer: () => [yourTurn.invite(), banner(sets)],
    sharedInstead,
    afterPuzzle,
    receive,
    openLink,
    link,
  };
}
