/** @import { PackedBoard as Board } from "#core" */
/** @import { Session } from "../../session/session.js" */
/** @import { Dialog, Ui } from "../ui.js" */
import { cleared, MAX_SIDE, resized } from "../../model/board.js";
import { nameSize } from "../../model/describe.js";
import { variantOf } from "../../model/variant.js";
import * as COMMON from "../../text/common.js";
import * as EDITOR from "../../text/editor.js";
import { button, field, form, note, numberInput, row } from "../controls.js";
import { create } from "../dom.js";

/** Resizes the board, or clears it. Both take the size that is typed. @type {(ui: Ui, session: Session) => Dialog} */
export function sizeDialog(ui, session) {
  const [text, common] = [ui.words(EDITOR), ui.words(COMMON)];

  function build() {
    const height = numberInput("size-height", session.board.peek().height, MAX_SIDE);
    const width = numberInput("size-width", session.board.peek().width, MAX_SIDE);

    /** @type {(board: Board, done: string) => void} */
    function apply(board, done) {
      if (!height.reportValidity() || !width.reportValidity()) return;
      const next = resized(board, { height: height.valueAsNumber, width: width.valueAsNumber });
      if (!next) return ui.notify({ say: () => text().tooSmall, isProblem: true });
      // Either can wipe out much of a drawing, so the drawing stays saved as it was.
      session.change(next, { isNewDrawing: true });
      ui.dialog.value = undefined;
      ui.announce(`${done} ${nameSize(next)}`);
    }

    return [
      form(
        () => apply(session.board.peek(), text().edited),
        { className: "stack" },
        row(
          field(() => common().rows, height),
          field(() => common().columns, width),
        ),
        note(() => variantOf(session.board.value)?.say(ui.words).beforeResizing),
        row(
          create("button", { type: "submit", className: "primary" }, () => text().resize),
          button(
            () => text().clear,
            () => apply(cleared(session.board.peek()), text().wasCleared),
          ),
        ),
      ),
    ];
  }

  return { id: "size", title: () => text().size, build };
}
