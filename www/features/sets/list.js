// The sets under Open: "Learn to slide", then those that were made or opened here.

import { isSolved } from "../../model/set.js";
/** @import { Previews } from "../library/previews.js" */
/** @import { Sets } from "./index.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
import * as COMMON from "../../text/common.js";
import * as SETS from "../../text/sets.js";
import { cardGrid } from "../../widgets/card.js";
import { button, iconButton, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createPreviews, previewCard } from "../library/previews.js";
import { describeProgress, nameOf } from "./result.js";
import { LEARN } from "./shelf.js";

/** A press goes on with the first puzzle that is not solved, or shows the set if there is none. @type {(sets: Sets, previews: Previews, set: PuzzleSet) => HTMLElement} */
export function setCard({ app: { ui }, course, show }, previews, set) {
  return previewCard(previews(set.puzzles.at(-1)?.code ?? ""), {
    name: () => nameOf(ui.words, set),
    detail: () => describeProgress(ui.words, set),
    onOpen: () => (set.puzzles.every(isSolved) ? show(set.id) : course.start(set)),
  });
}

/** @param {Sets} sets */
export function setList(sets) {
  const { app, shelf } = sets;
  const { ui } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);

  /** @param {PuzzleSet} set */
  function remove(set) {
    function run() {
      shelf.put(set);
      ui.notify(undefined);
    }
    shelf.remove(set.id);
    const action = { label: () => ui.words(COMMON)().undo, run };
    ui.notify({ say: () => text().removedSet(nameOf(ui.words, set)), action });
  }

  /** @param {PuzzleSet} set */
  function cardWithTools(set) {
    const named = (/** @type {string} */ action) => `${action}: ${nameOf(ui.words, set)}`;
    const element = setCard(sets, previews, set);
    const tools = create(
      "div",
      { className: "card-tools" },
      button(
        () => text().details,
        () => sets.show(set.id),
        { "aria-label": () => named(text().details) },
      ),
      set.id !== LEARN &&
        iconButton(
          "remove",
          () => named(text().remove),
          () => remove(set),
        ),
    );
    element.append(tools);
    return element;
  }

  return [
    cardGrid("sets", () => [shelf.learn(), ...shelf.own()].map(cardWithTools)),
    row(
      button(
        () => text().newSet,
        () => sets.make([]),
        { id: "new-set" },
      ),
    ),
    note(() => text().setsHelp),
  ];
}
