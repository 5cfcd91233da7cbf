// Beside the answer while a set is played: where the player is in it, and the puzzle's note.

import { play } from "../../modes/play/index.js";
import { button, iconButton, note } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { nameOf } from "./result.js";
/** @import { Sets } from "./index.js" */
import * as SETS from "./text.js";

/** @param {Sets} sets */
export function banner({ app: { ui, store, modes }, course, show }) {
  const text = ui.words(SETS);
  const { current } = course;

  /** An attempt that has just been won says so itself. */
  function solved() {
    if (!current.value) return false;
    const { moves } = store.progress.of(current.value.puzzle.code);
    return moves !== undefined && !modes.get(play).attempt.isWon.value && text().solvedIn(moves);
  }

  /** @type {(name: "previous" | "next", by: number) => HTMLElement} */
  function stepButton(name, by) {
    const step = () => current.value && course.start(current.value.set, current.value.index + by);
    return iconButton(name, () => text()[name], step, {
      "aria-disabled": () => !current.value?.set.puzzles[current.value.index + by],
      "data-repeats": true,
    });
  }

  const title = button(
    [
      create("span", {}, () => current.value && nameOf(ui.words, current.value.set)),
      create("b", {}, () => current.value && `${current.value.index + 1} / ${current.value.set.puzzles.length}`),
    ],
    () => current.value && show(current.value.set.id),
    { id: "course-title", "aria-haspopup": "dialog" },
  );
  return create(
    "div",
    { id: "course", hidden: () => !current.value },
    create(
      "div",
      { className: "row" },
      stepButton("previous", -1),
      title,
      stepButton("next", 1),
      iconButton("close", () => text().leave, course.leave),
    ),
    create("p", { id: "lesson", "aria-live": "polite" }, () => current.value?.puzzle.note),
    note(solved, "solved"),
  );
}
