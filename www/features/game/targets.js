// The dialogs that take a target: another for this round, or the next round's.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Move, PackedBoard as Board, Target } from "#core" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { App } from "../../app/app.js" */
import { computed, signal } from "@preact/signals-core";
import { answerFigure, optimumOf } from "../../model/answer.js";
import { robotsAfter } from "../../model/route.js";
import { openTargets, targetOf } from "../../model/table.js";
import { play } from "../../modes/play/index.js";
import { targetPicture } from "../../render/table.js";
import { randomSeed } from "../../session/orders.js";
import * as COMMON from "../../text/common.js";
import * as TABLE from "../../text/table.js";
import { button, checkbox, note, radio, row, withArrowKeys } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { pieceDrawing } from "./pictures.js";
import { practiceButton } from "./practice.js";
import { solveEach } from "./survey.js";

/** @typedef {"played" | "route" | "start"} Ending Where the next round finds the robots. */

/** @type {(app: App) => Dialog} */
export function targetsDialog(app) {
  const { ui, session } = app;
  const text = ui.words(TABLE);

  /** @param {number} cell */
  function take(cell) {
    const board = session.board.peek();
    if (cell === board.goal && targetOf(board)) ui.dialog.value = undefined;
    else begin(app, { ...board, goal: cell });
  }

  return {
    id: "targets",
    title: () => text().targetOfRound(session.board.value.table?.round ?? 1),
    build: () => [
      ...targetGrid(app, { board: session.board, lit: session.board.peek().goal, take }),
      row(
        checkbox(() => text().hideAnswers, ui.settings.hideAnswers, "hide-answers"),
        practiceButton(app),
      ),
    ],
  };
}

/** @type {(app: App) => Dialog} */
export function nextRoundDialog(app) {
  const text = app.ui.words(TABLE);
  return { id: "next-round", title: () => text().nextRound, build: () => nextRoundChoices(app) };
}

/** @param {App} app */
function nextRoundChoices(app) {
  const { ui, engine, session } = app;
  const text = ui.words(TABLE);
  const [board, played] = [session.board.peek(), app.modes.get(play).game.played.peek()];
  const route = computed(() => session.answer.value.route);
  const hasRoute = computed(() => route.value !== undefined || session.answer.value.status === "searching");

  const chosen = signal(/** @type {Ending} */ (played.length > 0 && app.modes.isPuzzle.peek() ? "played" : "route"));
  const ending = {
    get value() {
      return chosen.value === "route" && !hasRoute.value ? "start" : chosen.value;
    },
    set value(value) {
      chosen.value = value;
    },
  };
  /** Nothing while the route is still being looked for. @type {ReadonlySignal<Move[] | undefined>} */
  const moves = computed(() => ({ played, route: route.value, start: [] })[ending.value]);
  const seed = randomSeed();
  /** @param {number} [cell] */
  function next(cell) {
    const drawn = engine.core.nextRound({ ...board, robots: robotsAfter(board.robots, moves.value ?? []) }, seed);
    return drawn && { ...drawn, goal: cell ?? drawn.goal };
  }
  /** @param {number} [cell] */
  const take = (cell) => begin(app, next(cell));
  const isWaiting = () => !moves.value;

  return [
    create(
      "fieldset",
      { id: "endings" },
      create("legend", {}, () => text().leaveRobots),
      played.length > 0 && radio("ending", ending, "played", () => text().afterMoves(played.length)),
      create(
        "div",
        { hidden: () => !hasRoute.value },
        radio("ending", ending, "route", () =>
          route.value ? text().afterRoute : `${text().afterRoute} (${ui.words(COMMON)().searching})`,
        ),
      ),
      radio("ending", ending, "start", () => text().atStart),
    ),
    row(
      button(() => text().draw, take, {
        id: "draw-target",
        className: "primary",
        autofocus: true,
        "aria-disabled": isWaiting,
      }),
      create("span", {}, () => text().orTake),
    ),
    ...targetGrid(app, { board: computed(() => next() ?? board), take, isWaiting }),
  ];
}

/** Shows a round, as one step that Undo takes back. @type {(app: App, board: Board | undefined) => void} */
function begin({ ui, session }, board) {
  if (!board) return ui.notify({ say: () => ui.words(TABLE)().noTarget, isProblem: true });
  ui.dialog.value = undefined;
  session.change(board);
}

/**
 * A button for each target of `board`, which on request shows its fewest moves.
 * @param {App} app
 * @param {{ board: ReadonlySignal<Board>, lit?: number, take: (cell: number) => void, isWaiting?: () => boolean }} grid
 */
function targetGrid({ ui, engine }, { board, lit, take, isWaiting = () => false }) {
  const text = ui.words(TABLE);
  const isAsked = signal(false);
  const answers = solveEach(engine, () =>
    isAsked.value && !isWaiting()
      ? openTargets(board.peek()).map(({ cell }) => engine.core.mended({ ...board.value, goal: cell }))
      : [],
  );

  /** @param {Target} target */
  function targetButton(target) {
    const { cell, isPlayed } = target;
    const fewest = () => answers.value.get(cell);
    function figure() {
      const known = fewest();
      if (!known) return isAsked.value && "…";
      return known.status === "unreachable" ? "–" : (optimumOf(known) ?? `≥${known.atLeast}`).toString();
    }
    function label() {
      const known = fewest();
      return [text().target(target), isPlayed && text().played, known && answerFigure(ui.words, known)]
        .filter(Boolean)
        .join(", ");
    }
    return button(
      [pieceDrawing(() => targetPicture(target, { isLit: cell === lit, isSolid: !isPlayed })), create("b", {}, figure)],
      () => take(cell),
      {
        title: label,
        "aria-label": label,
        "aria-current": cell === lit,
        "aria-disabled": isWaiting,
        "data-is-played": isPlayed,
      },
    );
  }

  const targets = openTargets(board.peek());
  return [
    withArrowKeys(create("div", { id: "target-grid" }, ...targets.map(targetButton))),
    note(() => targets.some(({ isPlayed }) => isPlayed) && text().playedKey),
    row(checkbox(() => text().showFewest, isAsked, "show-fewest")),
  ];
}
