// Practice: a puzzle of a chosen length on a game's tiles, which opens in Play.

/** @import { PackedBoard as Board } from "#core" */
/** @import { App } from "../feature.js" */
import { signal } from "@preact/signals-core";
import { createOrders, randomSeed } from "../../session/orders.js";
import * as COMMON from "../../text/common.js";
import * as NEW from "../../text/new.js";
import { button, checkbox, field, form, note, numberInput, row, segments } from "../../widgets/controls.js";
import { assign, create } from "../../widgets/dom.js";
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
  function open() {
    const shown = session.board.peek();
    const game = isRound(shown) ? shown : engine.core.shuffledGame(4, randomSeed());
    ui.dialog.value = { id: "practice", title: () => text().practice, build: () => [practiceForm(app, game)] };
  }
  return button(() => text().practice, open, { id: "open-practice" });
}

/** @type {(app: App, game: Board) => HTMLElement} */
function practiceForm(app, game) {
  const { ui, engine } = app;
  const [text, making] = [ui.words(GAME), ui.words(NEW)];
  const level = signal(/** @type {keyof typeof LEVELS} */ ("medium"));
  const mustTurn = signal(game.rules.mustTurn);
  const moves = numberInput("practice-moves", LEVELS.medium, MAX_MOVES);
  assign(moves, { min: String(MIN_MOVES), valueAsNumber: () => LEVELS[level.value] });

  const orders = createOrders(engine);

  function makeOrCancel() {
    if (orders.isBusy.value) return orders.cancel();
    ui.notify(undefined);
    const board = { ...game, rules: { ...game.rules, mustTurn: mustTurn.value } };
    orders.place(
      { board, moves: moves.valueAsNumber },
      (puzzle) => app.open(puzzle, { source: "made", isPuzzle: true }),
      app.refuse,
    );
  }

  return form(
    makeOrCancel,
    { className: "stack" },
    note(() => text().practiceNote),
    segments(
      "practice-level",
      () => making().difficulty,
      level,
      ["easy", "medium", "hard"],
      (it) => making()[it],
    ),
    row(
      field(() => making().movesWanted, moves),
      checkbox(() => text().mustTurn, mustTurn),
    ),
    row(
      create("button", { id: "make-practice", className: "primary" }, () =>
        orders.isBusy.value ? ui.words(COMMON)().cancel : making().make,
      ),
    ),
    note(() => orders.longest.value !== undefined && making().making(orders.longest.value)),
  );
}
