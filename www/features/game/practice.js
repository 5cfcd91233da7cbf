// Practice: a puzzle of a chosen length on a game's tiles, which opens in Play.

import { signal } from "@preact/signals-core";
import { createOrders, randomSeed } from "../../session/orders.js";
import * as NEW from "../../text/new.js";
import { checkbox, field, note, numberInput, row } from "../../widgets/controls.js";
import { dialogButton } from "../../widgets/dialog.js";
/** @import { PackedBoard as Board } from "#core" */
/** @import { App } from "../feature.js" */
import { levelChoice, orderForm } from "../../widgets/order-form.js";
import { isRound } from "./game.js";
import * as GAME from "./text.js";

const LEVELS = { easy: 4, medium: 8, hard: 13 };
/** Longer puzzles are so rare that finding one can take minutes. */
const MAX_MOVES = 16;
/** One move cannot turn. */
const MIN_MOVES = 2;

/** Opens the practice dialog. The tiles are those of the game on the page, or else shuffled. @param {App} app */
export function practiceButton(app) {
  const { ui, engine, session } = app;
  const text = ui.words(GAME);
  function dialog() {
    const shown = session.board.peek();
    const game = isRound(shown) ? shown : engine.core.shuffledGame(4, randomSeed());
    return { id: "practice", title: () => text().practice, build: () => [practiceForm(app, game)] };
  }
  return dialogButton(ui, () => text().practice, dialog, { id: "open-practice" });
}

/** @type {(app: App, game: Board) => HTMLElement} */
function practiceForm(app, game) {
  const { ui, engine } = app;
  const [text, making] = [ui.words(GAME), ui.words(NEW)];
  const mustTurn = signal(game.rules.mustTurn);
  const moves = numberInput("practice-moves", LEVELS.medium, MAX_MOVES);
  moves.min = String(MIN_MOVES);
  const orders = createOrders(engine);

  function order() {
    const board = { ...game, rules: { ...game.rules, mustTurn: mustTurn.value } };
    orders.place(
      { board, moves: moves.valueAsNumber },
      (puzzle) => app.open(puzzle, { source: "made", isPuzzle: true }),
      app.refuse,
    );
  }

  return orderForm(
    ui,
    { orders, order, id: "make-practice" },
    note(() => text().practiceNote),
    levelChoice(ui, (level) => {
      moves.valueAsNumber = LEVELS[level];
    }),
    row(
      field(() => making().movesWanted, moves),
      checkbox(() => text().mustTurn, mustTurn),
    ),
  );
}
