// Changing a set: its name and the order of its puzzles. Every change is kept at once.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Sets } from "./index.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
import { computed } from "@preact/signals-core";
import { codesOf, MAX_NAME_LENGTH, withMoved, without } from "../../model/set.js";
import * as COMMON from "../../text/common.js";
import * as SETS from "../../text/sets.js";
import { cardGrid } from "../../widgets/card.js";
import { field, iconButton, note } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createPreviews, describePreview, previewCard } from "../library/previews.js";

/** @type {(sets: Sets, set: ReadonlySignal<PuzzleSet>) => Child[]} */
export function editor(sets, set) {
  const text = sets.app.ui.words(SETS);
  const name = create("input", {
    id: "set-name",
    type: "text",
    maxLength: MAX_NAME_LENGTH,
    autocomplete: "off",
    value: set.peek().name,
  });
  name.addEventListener("input", () => sets.shelf.put({ ...set.peek(), name: name.value }));
  return [
    field(() => text().name, name),
    orderGrid(sets, set),
    note(() => set.value.puzzles.length === 0 && text().empty),
  ];
}

/** @type {(sets: Sets, set: ReadonlySignal<PuzzleSet>) => HTMLElement} */
function orderGrid({ app, shelf, course }, set) {
  const { ui } = app;
  const previews = createPreviews(app);
  const text = ui.words(SETS);
  /** As one string, so that typing a name does not rebuild the cards. */
  const codes = computed(() => codesOf(set.value).join());

  /** @type {(tool: "previous" | "next", from: number, to: number) => void} */
  function move(tool, from, to) {
    shelf.put(withMoved(set.peek(), from, to));
    // The focus follows the puzzle, so that pressing again moves it further.
    document.getElementById(`${tool}-${to}`)?.focus();
    ui.announce(text().movedTo(to + 1));
  }

  /** @param {number} index */
  function remove(index) {
    const puzzle = set.peek().puzzles[index];
    function run() {
      const others = set.peek().puzzles.filter(({ code }) => code !== puzzle.code);
      shelf.put({ ...set.peek(), puzzles: others.toSpliced(index, 0, puzzle) });
      ui.notify(undefined);
    }
    shelf.put(without(set.peek(), index));
    ui.notify({ say: () => text().removedPuzzle(index + 1), action: { label: () => ui.words(COMMON)().undo, run } });
  }

  /** @type {(code: string, index: number, all: string[]) => HTMLElement} */
  function puzzleCard(code, index, all) {
    const name = () => text().puzzle(index + 1);
    /** @type {(tool: "previous" | "next", to: number) => HTMLElement} */
    const mover = (tool, to) =>
      iconButton(
        tool,
        () => `${text().move[tool]}: ${name()}`,
        () => move(tool, index, to),
        {
          id: `${tool}-${index}`,
          "aria-disabled": all[to] === undefined,
        },
      );
    const element = previewCard(previews(code), {
      name,
      detail: () => describePreview(ui.words, previews(code).value, set.peek().isReceived),
      onOpen: () => course.start(set.peek(), index),
    });
    const remover = iconButton(
      "remove",
      () => `${text().remove}: ${name()}`,
      () => remove(index),
    );
    element.append(
      create("div", { className: "card-tools" }, mover("previous", index - 1), mover("next", index + 1), remover),
    );
    return element;
  }

  return cardGrid("set-order", () => (codes.value ? codes.value.split(",").map(puzzleCard) : []));
}
