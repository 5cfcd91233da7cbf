// Editing with the keyboard: a cursor, and keys that act on the cell under it.

/** @import { Direction } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Place } from "../../model/board.js" */
/** @import { Tool } from "../../model/strokes.js" */
/** @import { BoardInput } from "../board/input.js" */
/** @import { Key } from "../keys.js" */
/** @import { Edit, EditNeeds } from "./edit.js" */
import { middleOf, pieceAt } from "../../model/board.js";
import { describeCell } from "../../model/describe.js";
import { STEPS } from "../../model/route.js";
import { beginCarrying, beginStroke } from "../../model/strokes.js";
import * as EDITOR from "../../text/editor.js";
import { beginEdit } from "./edit.js";
import { canCarry } from "./press.js";

/** How many cells an arrow key moves the cursor with Ctrl. */
const LEAP = 10;
/** How far from a cell's middle to aim for the wall on one of its sides, in cells. */
const TO_SIDE = 0.4;
/** @type {Record<string, Tool>} */
const TOOL_KEYS = { d: "obstacle", r: "robot", g: "goal", h: "helper", delete: "erase", backspace: "erase" };

/** @type {(needs: EditNeeds, tool: ReadonlySignal<Tool>) => BoardInput} */
export function editingKeys(needs, tool) {
  const { ui, session, cursor } = needs;
  /** The stroke that lasts while Shift is down. @type {Edit | undefined} */
  let stroke;
  const here = () => middleOf(session.board.peek(), cursor.lastCell());

  function endStroke() {
    stroke?.end();
    stroke = undefined;
  }

  function cancelStroke() {
    stroke?.cancel();
    stroke = undefined;
  }

  function moveCursor(rows = 0, columns = 0) {
    cursor.moveBy(rows, columns);
    if (!stroke) ui.announce(describeCell(ui.words, session.board.peek(), cursor.lastCell()));
  }

  /** @type {(chosen: Tool, place: Place) => void} */
  function useOnce(chosen, place) {
    const edit = beginEdit(needs, beginStroke(session.board.peek(), chosen, place));
    edit.reach(place);
    edit.end();
  }

  function beginShiftStroke() {
    const board = session.board.peek();
    const piece = canCarry(tool.peek()) ? pieceAt(board, cursor.lastCell()) : undefined;
    return beginEdit(
      needs,
      piece === undefined ? beginStroke(board, tool.peek(), here()) : beginCarrying(board, piece),
    );
  }

  /** @type {(direction: Direction, key: Key) => void} */
  function onArrow(direction, { withShift, withCommand }) {
    const [rows, columns] = STEPS[direction];
    const distance = withCommand ? LEAP : 1;
    if (withShift && tool.peek() === "wall") {
      return useOnce("wall", { row: here().row + rows * TO_SIDE, column: here().column + columns * TO_SIDE });
    }
    if (withShift) stroke ??= beginShiftStroke();
    moveCursor(rows * distance, columns * distance);
    stroke?.reach(here());
  }

  /** @type {NonNullable<BoardInput["key"]>} */
  function onKey(key, isInView) {
    const isUseKey = key.name === " " || key.name === "enter";
    const chosen = isUseKey ? tool.peek() : Object.hasOwn(TOOL_KEYS, key.name) && TOOL_KEYS[key.name];
    if (key.name === "escape") cancelStroke();
    if (!key.direction && (!chosen || key.withCommand)) return false;
    if (chosen && key.isHeld) return true;
    if (!key.direction || !key.withShift) endStroke();

    // No key edits a cell that the user cannot see. It shows the cursor instead.
    const isShown = isUseKey ? cursor.isFromKeys() : cursor.cell.peek() !== undefined;
    const isSeen = isShown && isInView(here());
    if (key.direction && (isSeen || !key.withShift)) onArrow(key.direction, key);
    else if (!isSeen || !chosen) moveCursor();
    else if (chosen === "wall") ui.notify({ say: () => ui.words(EDITOR)().wallKeys });
    else {
      cursor.moveBy(0, 0);
      useOnce(chosen, here());
    }
    return true;
  }

  return {
    key: onKey,
    keyUp: ({ withShift }) => withShift || endStroke(),
    focus(hasKeyboardFocus) {
      endStroke();
      if (hasKeyboardFocus) moveCursor();
      else if (cursor.isFromKeys()) cursor.hide();
    },
  };
}
