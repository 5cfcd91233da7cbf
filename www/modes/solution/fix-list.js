// For a -1: the cells that would fix it, and what the marks on the board mean.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Explanation } from "./explanation.js" */
import { OBSTACLE, painted } from "../../model/board.js";
import { describeError, nameCell } from "../../model/describe.js";
import * as COMMON from "../../text/common.js";
import * as SOLUTION from "../../text/solution.js";
import { button, withArrowKeys } from "../../widgets/controls.js";
import { create, filled } from "../../widgets/dom.js";
import { legendList } from "../../widgets/legend.js";

/** @type {(needs: ModeNeeds, explanation: Explanation) => HTMLElement} */
export function fixList({ ui, session, editor }, { isAlone, isUnreachable, fixes, bestFixes, listMoreFixes, legend }) {
  const [text, common] = [ui.words(SOLUTION), ui.words(COMMON)];
  const count = () => fixes.result.value?.found.length ?? 0;

  function title() {
    const [found, error] = [fixes.result.value, fixes.error.value];
    if (found) return text().fixesFound(count(), found.complete);
    return error ? describeError(ui.words, error) : text().findingFixes;
  }

  /** @param {typeof bestFixes.value[number]} fix */
  function choice({ cell, moves, isRemoval }) {
    const name = nameCell(session.board.peek(), cell);
    function apply() {
      session.change(painted(session.board.peek(), [cell], OBSTACLE, !isRemoval));
      ui.announce(text().fixed(name));
    }
    const point = () => editor.cursor.pointAt(cell, "list");
    const content = [text().fix(name, isRemoval), " ", create("b", {}, common().moves(moves))];
    return button(content, apply, {
      onpointerenter: point,
      onfocus: point,
      onpointerleave: editor.cursor.hide,
      onblur: editor.cursor.hide,
    });
  }

  return create(
    "div",
    { id: "why", className: "stack", hidden: () => !isAlone.value || !isUnreachable.value },
    create("h2", { id: "fixes-title" }, title),
    withArrowKeys(filled(create("div", { id: "fixes", className: "list" }), () => bestFixes.value.map(choice))),
    button(() => common().retry, fixes.retry, { hidden: () => !fixes.error.value }),
    button(() => common().showMore, listMoreFixes, {
      id: "more-fixes",
      hidden: () => count() <= bestFixes.value.length,
    }),
    legendList(ui, legend),
  );
}
