/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { Previews } from "../../widgets/previews.js" */
/** @import { Ui } from "../../widgets/ui.js" */
import { create } from "../../widgets/dom.js";
import * as SETS from "./text.js";

/** Tells a set's maker which of its puzzles cannot be solved. @type {(ui: Ui, previews: Previews, set: ReadonlySignal<PuzzleSet>) => HTMLElement} */
export function noRouteWarning(ui, previews, set) {
  function warning() {
    const numbers = set.value.puzzles.flatMap(({ code }, index) =>
      previews.answerOf(code).status === "unreachable" ? index + 1 : [],
    );
    return numbers.length > 0 && ui.words(SETS)().haveNoRoute(numbers);
  }
  return create("p", { id: "set-no-route", className: "problem", "aria-live": "polite" }, warning);
}
