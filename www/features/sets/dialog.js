// One set: its puzzles and the player's result, the way to change it, and the ways to send it.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { Sets } from "./index.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
import { computed } from "@preact/signals-core";
import { tabbed } from "../../app/sections.js";
import { isSolved, isStarted, withoutProgress } from "../../model/set.js";
import { writeCode, writeFile } from "../../model/set-formats.js";
import * as COMMON from "../../text/common.js";
import * as SETS from "../../text/sets.js";
import * as SHARE from "../../text/share.js";
import { cardGrid } from "../../widgets/card.js";
import { copy, download } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createPreviews, previewCard } from "../library/previews.js";
import { linkRows } from "../share/link.js";
import { adder } from "./adder.js";
import { editor } from "./editor.js";
import { describePlay, describeResult, nameOf } from "./result.js";
import { LEARN } from "./shelf.js";

/** @typedef {"puzzles" | "edit" | "add" | "share"} SetTab */

/** @type {(sets: Sets, opened: PuzzleSet, first: SetTab) => Dialog} `opened` may be a new set that is not kept yet. */
export function setDialog(sets, opened, first) {
  const { ui } = sets.app;
  const text = ui.words(SETS);
  const set = computed(() => sets.shelf.get(opened.id) ?? opened);
  const title = () => nameOf(ui.words, set.value);
  const sections = [
    { name: "puzzles", label: () => text().puzzles, build: () => puzzles(sets, set) },
    { name: "edit", label: () => text().edit, build: () => editor(sets, set) },
    { name: "add", label: () => text().add, build: () => adder(sets, set) },
    { name: "share", label: () => ui.words(SHARE)().share, build: () => sharing(sets, set) },
  ].filter(({ name }) => opened.id !== LEARN || name === "puzzles" || name === "share");

  const build = () => [
    create("p", { className: "problem", hidden: () => sets.shelf.isStored(opened.id) }, () => text().notStored),
    ...tabbed(ui, title, sections, first),
  ];
  return { id: "set", title, build };
}

/** What the player sees. It gives no answer away. @type {(sets: Sets, set: ReadonlySignal<PuzzleSet>) => HTMLElement[]} */
function puzzles({ app, shelf, course }, set) {
  const { ui } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);
  const result = () => describeResult(ui.words, set.value);
  const isUntouched = () => !set.value.puzzles.some(isStarted);
  const isFinished = () => set.value.puzzles.every(isSolved);

  function startAgain() {
    const before = set.peek();
    function run() {
      shelf.put(before);
      ui.notify(undefined);
    }
    // The game on screen would be recorded again at once.
    course.leave();
    shelf.put(withoutProgress(before));
    ui.notify({ say: () => text().progressCleared, action: { label: () => ui.words(COMMON)().undo, run } });
  }

  const cards = () =>
    set.value.puzzles.map((puzzle, index) =>
      previewCard(previews(puzzle.code), {
        name: () => `${text().puzzle(index + 1)}${isSolved(puzzle) ? " ✓" : ""}`,
        detail: () => isStarted(puzzle) && describePlay(ui.words, puzzle),
        onOpen: () => course.start(set.peek(), index),
      }),
    );

  return [
    create("p", { id: "set-result", hidden: isUntouched }, result),
    row(
      button(
        () => (isUntouched() ? text().play : text().goOn),
        () => course.start(set.peek()),
        {
          id: "play-set",
          className: "primary",
          hidden: isFinished,
        },
      ),
      button(
        () => text().copyResult,
        () => copy(ui, result()),
        {
          className: () => (isFinished() ? "primary" : ""),
          hidden: isUntouched,
        },
      ),
      button(() => text().startAgain, startAgain, { hidden: isUntouched }),
    ),
    note(() => set.value.puzzles.length === 0 && text().empty),
    cardGrid("set-puzzles", cards),
  ];
}

/** @type {(sets: Sets, set: ReadonlySignal<PuzzleSet>) => Child[]} */
function sharing({ app }, set) {
  const { ui, engine } = app;
  const text = ui.words(SETS);
  if (set.peek().puzzles.length === 0) return [note(() => text().empty)];

  const link = () => ({ kind: "set", code: writeCode(engine.core, set.value), view: {} });
  return [...linkRows(ui, link, fileButton(app, set.peek())), note(() => text().shareHelp)];
}

/** @type {(app: Sets["app"], set: PuzzleSet) => HTMLElement} */
function fileButton({ ui, engine }, set) {
  const file = () => new Blob([writeFile(engine.core, set)], { type: "application/json" });
  const save = () => download(ui, `${nameOf(ui.words, set)}.json`, file());
  return button(() => ui.words(SETS)().file, save, { id: "save-set" });
}
