// Adding puzzles to a set: pasted boards, the one on screen, or saved ones.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { PackedBoard as Board } from "#core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Sets } from "./index.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
import { computed } from "@preact/signals-core";
import { codesOf, withBoards } from "../../model/set.js";
import * as SETS from "../../text/sets.js";
import { cardGrid } from "../../widgets/card.js";
import { button, field, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createPreviews, describePreview, previewCard } from "../library/previews.js";

/** @type {(sets: Sets, set: ReadonlySignal<PuzzleSet>) => Child[]} */
export function adder({ app, shelf }, set) {
  const { ui, engine, session, shelves } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);

  /** Tells whether the boards could be read, and fitted. @param {() => Board[]} read */
  function add(read) {
    try {
      const before = set.peek();
      const after = withBoards(engine.core, before, read());
      const added = after.puzzles.length - before.puzzles.length;
      shelf.put(after);
      ui.notify({ say: () => (added > 0 ? text().added(added, after.puzzles.length) : text().alreadyIn) });
      return true;
    } catch (error) {
      app.refuse(error);
      return false;
    }
  }

  const box = create("textarea", { id: "set-paste", rows: 3, wrap: "off", spellcheck: false, autocapitalize: "off" });
  function addPasted() {
    if (add(() => engine.core.readText(box.value).map(({ board }) => board))) box.value = "";
  }

  /** They stay in place once added, so that the next press lands where it was aimed. */
  const saved = [...shelves.entries("board"), ...shelves.entries("draft")].filter(({ code }) => code);
  const codes = computed(() => codesOf(set.value));
  const savedCards = () =>
    saved.map(({ shelf, name, code, isPuzzle }) =>
      previewCard(previews(code), {
        name: () => (shelf === "board" ? name : text().recentBoard),
        detail: () =>
          codes.value.includes(code) ? text().inSet : describePreview(ui.words, previews(code).value, isPuzzle),
        onOpen: () => add(() => [engine.core.boardOfCode(code)]),
      }),
    );

  return [
    field(() => text().pasteHelp, box),
    row(
      button(() => text().addPasted, addPasted, { id: "add-pasted" }),
      button(
        () => text().addShown,
        () => add(() => [session.board.peek()]),
        { id: "add-shown" },
      ),
    ),
    note(() => saved.length > 0 && text().savedHelp),
    cardGrid("set-saved", savedCards),
  ];
}
