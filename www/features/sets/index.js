// Sets of puzzles: made, kept, sent as one link or file, and played in order.

/** @import { PackedBoard as Board } from "#core" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { Link } from "../../model/link.js" */
/** @import { Sent } from "../../model/set-formats.js" */
/** @import { App, Feature } from "../../app/app.js" */
/** @import { Course } from "./course.js" */
/** @import { SetTab } from "./dialog.js" */
/** @import { SetShelf } from "./shelf.js" */
import { computed } from "@preact/signals-core";
import { createStore } from "../../app/saving/storage.js";
import { readLink } from "../../model/link.js";
import { withBoards } from "../../model/set.js";
import { isFile, readSet, writeCode } from "../../model/set-formats.js";
import { play } from "../../modes/play/index.js";
import { onChange, withEach } from "../../session/scope.js";
import * as SETS from "../../text/sets.js";
import { button, row } from "../../widgets/controls.js";
import { createPreviews } from "../library/previews.js";
import { banner } from "./banner.js";
import { createCourse } from "./course.js";
import { setDialog } from "./dialog.js";
import { setCard, setList } from "./list.js";
import { orderForm } from "./order-form.js";
import { newId } from "./shelf.js";

/** A link to a set, anywhere in a message. */
const LINK = /#set=[\w.-]*(&puzzle=\d+)?/;
/** A longer code or file may hold several large boards, and is read in the worker. */
const QUICK_LENGTH = 20_000;

/**
 * @typedef {object} Sets What the parts of this feature share.
 * @property {App} app
 * @property {SetShelf} shelf
 * @property {Course} course
 * @property {(id: string, tab?: SetTab) => void} show Opens a set's dialog.
 * @property {(boards: Board[], name?: string) => void} make Starts a set, and opens it for editing.
 */

/** @type {(app: App) => Feature} */
export function createSets(app) {
  const { ui, engine, session, modes, setShelf: shelf } = app;
  const text = ui.words(SETS);
  const course = createCourse(
    app,
    shelf,
    createStore(() => sessionStorage),
  );
  /** @type {Sets} */
  const sets = { app, shelf, course, show, make };

  /** @type {Sets["show"]} */
  function show(id, tab = "puzzles") {
    const set = shelf.get(id);
    if (set) ui.dialog.value = setDialog(sets, set, tab);
  }

  /** @type {Sets["make"]} */
  function make(boards, name = "") {
    try {
      const set = withBoards(engine.core, { id: newId(), name, puzzles: [] }, boards);
      // An empty set is kept only once something is put in it.
      if (boards.length > 0) shelf.put(set);
      ui.dialog.value = setDialog(sets, set, boards.length > 0 ? "edit" : "add");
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
    const link = readLink(LINK.exec(source)?.[0] ?? "");
    try {
      if (isFile(source)) openSent({ text: source, isFile: true });
      else return link !== undefined && openLink(link);
    } catch (error) {
      app.refuse(error);
    }
    return true;
  }

  /** What Play offers once a puzzle of the set is over. */
  function next() {
    if (!course.current.value) return undefined;
    const { set, index } = course.current.value;
    if (index + 1 === set.puzzles.length) return { label: () => text().seeResult, run: () => show(set.id) };
    return { label: () => text().next, run: () => course.start(set, index + 1) };
  }
  let hasOffered = false;
  withEach(course.current, (current) => {
    if (!current || hasOffered) return;
    hasOffered = true;
    modes.get(play).next.addOffer(next);
  });

  const playing = computed(() => (modes.isPuzzle.value ? course.current.value : undefined));
  function link() {
    if (!playing.value) return undefined;
    const { set, index } = playing.value;
    return { kind: "set", code: writeCode(engine.core, set), view: { puzzle: String(index + 1) } };
  }

  function inShare() {
    const set = course.current.peek()?.set;
    return set
      ? [
          row(
            button(
              () => text().shareWhole,
              () => show(set.id, "share"),
              { id: "share-set" },
            ),
          ),
        ]
      : [];
  }

  return {
    inExamples: () => [setCard(sets, createPreviews(app), shelf.learn())],
    inOpen: { name: "sets", label: () => text().sets, build: () => setList(sets) },
    inNew: { name: "set", label: () => text().aSet, build: () => [orderForm(sets)] },
    inImport: (boards) => [
      button(
        () => text().makeOfThese,
        () => make(boards()),
        { id: "make-set", hidden: () => boards().length < 2 },
      ),
    ],
    inShare,
    besideAnswer: () => [banner(sets)],
    receive,
    openLink,
    link,
  };
}
