// The list of a round's targets: to take another, or to see the fewest moves to each.

/** @import { Target } from "#core" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { App } from "../feature.js" */
/** @import { Round } from "./game.js" */
import { signal } from "@preact/signals-core";
import { answerFigure, optimumOf } from "../../model/answer.js";
import { button, checkbox, note, withArrowKeys } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { targetPicture } from "./art.js";
import { openTargets } from "./game.js";
import { pieceDrawing } from "./pictures.js";
import { solveEach } from "./survey.js";
import * as GAME from "./text.js";

/** @type {(app: App, round: Round) => Dialog} */
export const targetsDialog = (app, round) => ({
  id: "targets",
  title: () => app.ui.words(GAME)().targetOfRound(round.attachment.round),
  build: () => targetGrid(app, round),
});

/** @type {(app: App, round: Round) => HTMLElement[]} */
function targetGrid({ ui, engine, session }, round) {
  const text = ui.words(GAME);
  const targets = openTargets(round);
  const isAsked = signal(false);
  const answers = solveEach(engine, () =>
    isAsked.value ? targets.map(({ cell }) => engine.core.mended({ ...round, goal: cell })) : [],
  );

  /** @param {Target} target */
  function targetButton(target) {
    const { cell, isPlayed } = target;
    const isLit = cell === round.goal;
    function take() {
      ui.dialog.value = undefined;
      if (!isLit) session.change({ ...round, goal: cell });
    }
    function figure() {
      const answer = answers.value.get(cell);
      if (!answer) return isAsked.value && "…";
      return answer.status === "unreachable" ? "–" : String(optimumOf(answer) ?? `≥${answer.atLeast}`);
    }
    function label() {
      const answer = answers.value.get(cell);
      const said = [text().target(target), isPlayed && text().played, answer && answerFigure(ui.words, answer)];
      return said.filter(Boolean).join(", ");
    }
    const symbol = pieceDrawing(() => targetPicture(target, { isLit, isSolid: !isPlayed }));
    return button([symbol, create("b", {}, figure)], take, {
      title: label,
      "aria-label": label,
      "aria-current": isLit,
      "data-is-played": isPlayed,
    });
  }

  return [
    checkbox(() => text().showFewest, isAsked, "show-fewest"),
    withArrowKeys(create("div", { id: "target-grid" }, ...targets.map(targetButton))),
    note(() => targets.some(({ isPlayed }) => isPlayed) && text().playedKey),
  ];
}
