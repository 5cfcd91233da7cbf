// Adding puzzles to a set: pasted boards, the one on screen, or saved ones.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { SavedBoard } from "../../store/boards.js" */
/** @import { KeptSet } from "../../store/sets.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Sets } from "./index.js" */
import { computed } from "@preact/signals-core";
import { codesOf, withBoards } from "../../model/set.js";
import { cardList } from "../../widgets/card-list.js";
import { button, field, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createPreviews } from "../../widgets/previews.js";
import { noRouteWarning } from "./no-route.js";
import * as SETS from "./text.js";

/** @type {(sets: Sets, set: ReadonlySignal<KeptSet>) => Child[]} */
export function adder({ app }, set) {
  const { ui, engine, session, store } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);

  /** Tells whether the boards could be read, and fitted. @param {() => Board[]} read */
  function add(read) {
    try {
      const before = set.peek();
      const after = withBoards(engine.core, before, read());
      const added = after.puzzles.length - before.puzzles.length;
      if (added > 0) store.sets.put(after);
      ui.notify({ say: () => (added > 0 ? text().added(added, after.puzzles.length) : text().alreadyIn) });
      return true;
    } catch (error) {
      app.refuse(error);
      return false;
    }
  }

  const box = create("textarea", { id: "set-paste", rows: 3, wrap: "off", spellcheck: false, autocapitalize: "off" });
  function addPasted() {
    if (add(() => engine.core.readText(box.value).found.map(({ board }) => board))) box.value = "";
  }

  const saved = [...store.boards.named(), ...store.boards.drafts()].filter(({ code }) => code);
  const codes = computed(() => codesOf(set.value));
  /** @param {SavedBoard} entry */
  const savedCard = (entry) =>
    previews.card(entry, {
      name: () => entry.name || text().recentBoard,
      detail: () => codes.value.includes(entry.code) && text().inSet,
      onOpen: () => add(() => [engine.core.boardOfCode(entry.code)]),
    });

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
    noRouteWarning(ui, previews, set),
    note(() => saved.length > 0 && text().savedHelp),
    cardList(ui, "set-saved", () => saved, savedCard),
  ];
}
