// What a press on the board does while editing. Nothing changes until it is known to be a tap or a drag.

/** @import { Tool } from "../../model/strokes.js" */
/** @import { Gesture, Press } from "../board/input.js" */
/** @import { EditNeeds } from "./edit.js" */
import { cellOfPiece, middleOf } from "../../model/board.js";
import { beginCarrying, beginStroke } from "../../model/strokes.js";
import { beginEdit } from "./edit.js";

/** Whether dragging with a tool carries the piece under it. @param {Tool} tool */
export const canCarry = (tool) => tool !== "erase" && tool !== "wall";

/** A tap uses the tool. So does a drag, unless it starts on a pad: then it carries that piece. @type {(needs: EditNeeds, tool: Tool, press: Press) => Gesture} */
export function editingGesture(needs, tool, press) {
  const board = needs.session.board.peek();
  const piece = canCarry(tool) ? press.piece : undefined;
  const start = piece === undefined ? press.place : middleOf(board, cellOfPiece(board, piece));
  const drawing = beginEdit(needs, beginStroke(board, tool, start, press.isInView));
  const dragging = piece === undefined ? drawing : beginEdit(needs, beginCarrying(board, piece, press.isInView));
  return {
    tap() {
      drawing.reach(start);
      drawing.end();
    },
    drag: (spot) => dragging.reach(spot.place),
    drop: dragging.end,
    cancel: dragging.cancel,
  };
}
