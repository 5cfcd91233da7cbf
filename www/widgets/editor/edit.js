// One edit, from the pointer or the keyboard. It undoes as one step, and is reported once, at its end.

/** @import { Place, Refusal } from "../../model/board.js" */
/** @import { Stroke } from "../../model/strokes.js" */
/** @import { Series } from "../../session/document.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Ui } from "../ui.js" */
/** @import { Cursor } from "./cursor.js" */
import { cellAt } from "../../model/board.js";
import { describeCell } from "../../model/describe.js";
import * as EDITOR from "../../text/editor.js";

/** @typedef {ReturnType<typeof beginEdit>} Edit */
/** @typedef {{ ui: Ui, session: Session, cursor: Cursor }} EditNeeds */

/**
 * @param {EditNeeds} needs
 * @param {Stroke} stroke Made from the session's board as it is now.
 */
export function beginEdit({ ui, session, cursor }, stroke) {
  const text = ui.words(EDITOR);
  const before = session.board.peek();
  let latest = before;
  /** It begins with the first real change, so a press that changes nothing disturbs nothing. @type {Series | undefined} */
  let series;
  /** @type {Refusal | undefined} */
  let refusal;
  /** @type {Place | undefined} */
  let last;

  return {
    /** @param {Place} place */
    reach(place) {
      const outcome = stroke(place);
      [refusal, last] = [outcome.refusal, place];
      // Something else, such as Undo, may have replaced the board that this stroke was drawing on.
      if (outcome.board === latest || (!series && session.board.peek() !== before)) return;
      latest = outcome.board;
      series ??= session.beginSeries();
      series.change(latest);
    },

    end() {
      series?.end();
      const [board, reason] = [session.board.peek(), refusal];
      if (reason) return ui.notify({ say: () => text().refusals[reason], isProblem: true });
      const cell = last && cellAt(board, last.row, last.column);
      if (cell === undefined) return;
      if (board !== before) cursor.edited.value = cell;
      ui.announce(`${board === before ? text().unchanged : text().edited} ${describeCell(ui.words, board, cell)}`);
    },

    cancel: () => series?.revert(),
  };
}
