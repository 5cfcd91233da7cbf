// Editing a session's board. The modes that allow it share one editor, so the tool stays as it was.

/** @import { Tool } from "../../model/strokes.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { BoardInput } from "../board/input.js" */
/** @import { Key } from "../keys.js" */
/** @import { Ui } from "../ui.js" */
import { computed, signal } from "@preact/signals-core";
import { describeCell } from "../../model/describe.js";
import * as EDITOR from "../../text/editor.js";
import { createCursor } from "./cursor.js";
import { editingKeys } from "./keyboard.js";
import { canCarry, editingGesture } from "./press.js";
import { mountToolbar } from "./toolbar.js";

/** @typedef {ReturnType<typeof createEditor>} Editor */

/** @param {{ ui: Ui, session: Session }} needs */
export function createEditor({ ui, session }) {
  const text = ui.words(EDITOR);
  const tool = signal(/** @type {Tool} */ ("obstacle"));
  const cursor = createCursor(session.board);
  const keys = editingKeys({ ui, session, cursor }, tool);

  /** @type {(chosen: Tool) => BoardInput} */
  const inputWith = (chosen) => ({
    ...keys,
    press(press) {
      // Hardening would go on changing the board under the stroke.
      session.endSeries();
      return editingGesture({ ui, session, cursor }, press.isSecondary ? "erase" : chosen, press);
    },
    hover(spot) {
      if (spot?.cell !== undefined) cursor.pointAt(spot.cell, "pointer");
      else if (!cursor.isFromKeys()) cursor.hide();
      if (spot?.piece !== undefined && canCarry(chosen)) return "grab";
      return spot?.cell === undefined ? "default" : "crosshair";
    },
    hint() {
      const cell = cursor.cell.value;
      return cell === undefined ? text().toolHints[chosen] : describeCell(ui.words, session.board.value, cell);
    },
  });

  /** @param {"undo" | "redo"} way */
  function stepHistory(way) {
    const before = session.board.peek();
    session[way]();
    if (session.board.peek() !== before) ui.announce(way === "undo" ? text().undone : text().redone);
  }

  return {
    tool,
    cursor,
    input: computed(() => inputWith(tool.value)),
    /** @param {Element} root */
    mountToolbar: (root) => mountToolbar(root, { ui, session, tool, stepHistory }),
    /** Undo and redo, wherever the focus is. @param {Key} key */
    pageKey({ name, withCommand, withShift }) {
      const isHistoryKey = withCommand && (name === "z" || name === "y");
      if (isHistoryKey) stepHistory(name === "y" || withShift ? "redo" : "undo");
      return isHistoryKey;
    },
  };
}
