// One set: its puzzles and the player's result, the way to change it, and the ways to send it.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { KeptSet } from "../../store/sets.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { Sets } from "./index.js" */
import { computed } from "@preact/signals-core";
import { isSolved, isStarted } from "../../model/progress.js";
import { codesOf, LEARN } from "../../model/set.js";
import { writeCode, writeFile } from "../../model/set-formats.js";
import * as SHARE from "../../text/share.js";
import { cardGrid } from "../../widgets/card.js";
import { copy, download } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { sayDeleted } from "../../widgets/keeping.js";
import { linkRows } from "../../widgets/link-rows.js";
import { createPreviews } from "../../widgets/previews.js";
import { tabbed } from "../../widgets/sections.js";
import { adder } from "./adder.js";
import { editor } from "./editor.js";
import { describePlay, describeResult, nameOf, progressIn } from "./result.js";
import * as SETS from "./text.js";

/** @typedef {"puzzles" | "edit" | "add" | "share"} SetTab */

/** @type {(sets: Sets, opened: KeptSet, first: SetTab) => Dialog} `opened` may be a new set that is not kept yet. */
export function setDialog(sets, opened, first) {
  const { ui } = sets.app;
  const text = ui.words(SETS);
  const set = computed(() => sets.shelf.get(opened.id) ?? opened);
  const title = () => nameOf(ui.words, set.value);
  const sections = [
    { name: "puzzles", label: () => text().puzzles, build: () => puzzles(sets, set) },
    { name: "edit", label: () => text().edit, build: () => editor(sets, set) },
    { name: "add", label: () => text().add, build: () => adder(sets, set) },
    { name: "share", label: () => ui.words(SHARE)().share, build: () => sharing(sets, set.peek()) },
  ].filter(({ name }) => opened.id !== LEARN || name === "puzzles" || name === "share");

  return { id: "set", title, build: () => tabbed(ui, title, sections, first) };
}

/** What the player sees. It gives no answer away. @type {(sets: Sets, set: ReadonlySignal<KeptSet>) => HTMLElement[]} */
function puzzles({ app, shelf, course }, set) {
  const { ui, store } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);
  const progress = computed(() => progressIn(store, set.value));
  const result = () => describeResult(ui.words, set.value, progress.value);
  const isUntouched = () => !progress.value.some(isStarted);
  const isFinished = () => shelf.nextToDo(set.value) === undefined;

  function startAgain() {
    // The attempt on screen would be recorded again at once.
    course.leave();
    const deleted = store.progress.clear(nameOf(ui.words, set.peek()), codesOf(set.peek()));
    sayDeleted(ui, store, deleted, () => text().progressCleared);
  }

  /** @type {(code: string, index: number) => HTMLElement} */
  const puzzleCard = (code, index) =>
    previews.card(
      { code, isPuzzle: true },
      {
        name: () => `${text().puzzle(index + 1)}${isSolved(store.progress.of(code)) ? " ✓" : ""}`,
        detail: () => isStarted(store.progress.of(code)) && describePlay(ui.words, store.progress.of(code)),
        onOpen: () => course.start(set.peek(), index),
      },
    );

  return [
    create("p", { id: "set-result", hidden: isUntouched }, result),
    row(
      button(
        () => (isUntouched() ? text().play : text().goOn),
        () => course.start(set.peek()),
        { id: "play-set", className: "primary", hidden: isFinished },
      ),
      button(
        () => text().copyResult,
        () => copy(ui, result()),
        { className: () => (isFinished() ? "primary" : ""), hidden: isUntouched },
      ),
      button(() => text().startAgain, startAgain, { hidden: isUntouched }),
    ),
    note(() => set.value.puzzles.length === 0 && text().empty),
    cardGrid("set-puzzles", () => codesOf(set.value).map(puzzleCard)),
  ];
}

/** @type {(sets: Sets, set: KeptSet) => Child[]} */
export function sharing({ app: { ui, engine }, shelf }, set) {
  const text = ui.words(SETS);
  if (set.puzzles.length === 0) return [note(() => text().empty)];

  const sent = shelf.toSend(set);
  const link = () => ({ kind: "set", code: writeCode(engine.core, sent), view: {} });
  function saveFile() {
    const file = new Blob([writeFile(engine.core, sent)], { type: "application/json" });
    download(ui, `${nameOf(ui.words, set)}.json`, file);
  }
  return [
    create("p", {}, () => text().shareHelp(nameOf(ui.words, set), set.puzzles.length)),
    ...linkRows(
      ui,
      link,
      button(() => text().file, saveFile, { id: "save-set" }),
    ),
  ];
}
