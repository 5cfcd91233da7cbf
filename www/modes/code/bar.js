// Above the board: which board is shown. The drawing tools give way to the code until they are asked for.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { withEach } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import { button, segments } from "../../widgets/controls.js";
import { assign, create, mount } from "../../widgets/dom.js";

/** @type {(root: Element, needs: ModeNeeds, checker: Checker) => void} */
export function mountBar(root, { ui, session, editor }, { failure, shownBoard, isAway }) {
  const text = ui.words(CODE);
  const wantsTools = signal(false);

  function openBoard() {
    const board = failure.peek()?.board;
    batch(() => {
      if (board) session.open(board, "elsewhere");
      shownBoard.value = "own";
    });
  }
  function toggleTools() {
    wantsTools.value = !wantsTools.peek();
  }

  mount(root, () => {
    const choice = segments(
      "code-board",
      () => text().whichBoard,
      shownBoard,
      ["failing", "own"],
      (name) => text().boards[name],
    );
    assign(choice, { hidden: () => !failure.value });
    return [
      create(
        "div",
        { id: "code-bar" },
        choice,
        button(() => text().openBoard, openBoard, { id: "code-open", hidden: () => !isAway.value }),
        button(() => text().tools, toggleTools, {
          id: "code-tools",
          hidden: () => isAway.value,
          "aria-expanded": () => wantsTools.value,
        }),
      ),
    ];
  });
  withEach(
    computed(() => wantsTools.value && !isAway.value),
    (hasTools) => hasTools && editor.mountToolbar(root),
  );
}
