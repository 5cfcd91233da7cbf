// Changing a set: its name, the order of its puzzles and their notes. Every change is kept at once.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { KeptSet } from "../../store/sets.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Previews } from "../../widgets/previews.js" */
/** @import { Sets } from "./index.js" */
import { computed, signal } from "@preact/signals-core";
import { codesOf, MAX_NAME_LENGTH, MAX_NOTE_LENGTH, withMoved, withNote } from "../../model/set.js";
import { onChange } from "../../session/scope.js";
import { cardGrid } from "../../widgets/card.js";
import { checkbox, field, iconButton, note } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { sayDeleted } from "../../widgets/keeping.js";
import { createPreviews } from "../../widgets/previews.js";
import { noRouteWarning } from "./no-route.js";
import * as SETS from "./text.js";

/** @type {(sets: Sets, set: ReadonlySignal<KeptSet>) => Child[]} */
export function editor(sets, set) {
  const { ui, store } = sets.app;
  const text = ui.words(SETS);
  const previews = createPreviews(sets.app);
  const name = create("input", {
    id: "set-name",
    type: "text",
    maxLength: MAX_NAME_LENGTH,
    autocomplete: "off",
    value: () => set.value.name,
  });
  name.addEventListener("input", () => store.sets.put({ ...set.peek(), name: name.value }));

  const showsAnswers = signal(false);
  onChange(showsAnswers, (isShown) => {
    if (isShown) store.progress.record(codesOf(set.peek()).map((code) => ({ code, wasShown: true })));
  });

  /** As one string, so that typing a name or a note does not rebuild the cards. */
  const codes = computed(() => codesOf(set.value).join());
  function cards() {
    const isPuzzle = !showsAnswers.value;
    const all = codes.value ? codes.value.split(",") : [];
    return all.map((code, index) => puzzleCard(sets, previews, set, { code, isPuzzle, index }));
  }

  return [
    field(() => text().name, name),
    noRouteWarning(ui, previews, set),
    cardGrid("set-order", cards),
    note(() => set.value.puzzles.length === 0 && text().empty),
    checkbox(() => text().showAnswers, showsAnswers, "set-answers"),
  ];
}

/** @type {(sets: Sets, previews: Previews, set: ReadonlySignal<KeptSet>, puzzle: { code: string, isPuzzle: boolean, index: number }) => HTMLElement} */
function puzzleCard({ app: { ui, store }, course }, previews, set, puzzle) {
  const { index } = puzzle;
  const text = ui.words(SETS);
  const name = () => text().puzzle(index + 1);

  /** @type {(tool: "previous" | "next", to: number) => HTMLElement} */
  function mover(tool, to) {
    function move() {
      store.sets.put(withMoved(set.peek(), index, to));
      // The focus follows the puzzle, so that pressing again moves it further.
      document.getElementById(`${tool}-${to}`)?.focus();
      ui.announce(text().movedTo(to + 1));
    }
    const properties = { id: `${tool}-${index}`, "aria-disabled": set.peek().puzzles[to] === undefined };
    return iconButton(tool, () => `${text().move[tool]}: ${name()}`, move, properties);
  }

  const remove = () =>
    sayDeleted(ui, store, store.sets.removePuzzle(set.peek(), index), () => text().removedPuzzle(index + 1));

  const noteBox = create("textarea", {
    rows: 2,
    maxLength: MAX_NOTE_LENGTH,
    value: () => set.value.puzzles[index]?.note ?? "",
    placeholder: () => text().noteHelp,
    "aria-label": () => `${text().note}: ${name()}`,
  });
  noteBox.addEventListener("input", () => store.sets.put(withNote(set.peek(), index, noteBox.value)));

  const remover = iconButton("remove", () => `${text().remove}: ${name()}`, remove);
  const tools = [mover("previous", index - 1), mover("next", index + 1), remover];
  const element = previews.card(puzzle, { name, onOpen: () => course.start(set.peek(), index) }, ...tools);
  element.firstElementChild?.after(noteBox);
  return element;
}
