// The row beside the answer: the round and its target, how much of the answer is shown, and the next round.

/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { App } from "../../app/app.js" */
import { targetOf } from "../../model/table.js";
import { targetPicture } from "../../render/table.js";
import * as TABLE from "../../text/table.js";
import { button } from "../../widgets/controls.js";
import { assign, create } from "../../widgets/dom.js";
import { pieceDrawing } from "./pictures.js";
import { nextRoundDialog, targetsDialog } from "./targets.js";

/** What one more press discloses. */
const NEXT = /** @type {const} */ ({ nothing: "length", length: "route", route: "nothing" });

/** @param {App} app */
export function roundBar(app) {
  const { ui, session, modes } = app;
  const { board, spoilers } = session;
  const { hideAnswers } = ui.settings;
  const text = ui.words(TABLE);
  const target = () => targetOf(board.value);
  const round = () => text().round(board.value.table?.round ?? 1);

  const symbol = pieceDrawing(() => {
    const current = target();
    return current ? targetPicture(current, { isSolid: true }) : [];
  });
  assign(symbol, { hidden: () => !target() });

  function describeRound() {
    const current = target();
    return `${round()}${current ? `, ${text().target(current)}` : ""}: ${text().allTargets}`;
  }

  const nextLevel = () => NEXT[spoilers.shown.value];

  function disclose() {
    const level = nextLevel();
    // Hiding one answer hides those of the rounds to come.
    if (level === "nothing") hideAnswers.value = true;
    spoilers.reveal(level);
    if (level === "route") modes.chosen.value = modes.nameFor(false);
  }

  /** @param {(app: App) => Dialog} dialog */
  const opener = (dialog) => () => {
    ui.dialog.value = dialog(app);
  };

  return create(
    "div",
    { id: "rounds", className: "actions", hidden: () => !board.value.table },
    button([symbol, round], opener(targetsDialog), {
      id: "open-targets",
      title: () => text().allTargets,
      "aria-label": describeRound,
    }),
    button(() => text().disclose[nextLevel()], disclose, { id: "disclose" }),
    button(() => text().nextRound, opener(nextRoundDialog), { id: "open-next-round" }),
  );
}
