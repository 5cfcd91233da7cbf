// The New dialog: a puzzle to order, or a blank board.

import { blank, hasHelpers, MAX_SIDE } from "../model/board.js";
import { LEVELS, MAX_MOVES } from "../model/levels.js";
import { createOrders } from "../session/orders.js";
import * as COMMON from "../text/common.js";
import * as NEW from "../text/new.js";
import { button, field, numberInput, row } from "../widgets/controls.js";
/** @import { Rules } from "#core" */
/** @import { Dialog } from "../widgets/ui.js" */
/** @import { App } from "../features/feature.js" */
import { levelChoice, orderForm } from "../widgets/order-form.js";
import { tabbed } from "../widgets/sections.js";

/** @type {(app: App) => Dialog} */
export function newDialog(app) {
  const text = app.ui.words(NEW);
  const plain = { name: "plain", label: () => text().plainStyle, build: () => [plainForm(app)] };
  const sections = [plain, ...app.features.flatMap((feature) => feature.inNew ?? [])];
  return {
    id: "new",
    title: () => text().newBoard,
    build: () => tabbed(app.ui, () => text().boardStyle, sections),
  };
}

/** @param {App} app */
function plainForm({ ui, engine, session, open, refuse }) {
  const [text, common] = [ui.words(NEW), ui.words(COMMON)];
  const orders = createOrders(engine);
  const height = numberInput("new-height", 1, MAX_SIDE);
  const width = numberInput("new-width", 1, MAX_SIDE);
  const moves = numberInput("new-moves", 1, MAX_MOVES);
  const size = () => ({ height: height.valueAsNumber, width: width.valueAsNumber });
  // The rules on screen hold for the new puzzle, unless they were chosen for several robots.
  /** @type {Partial<Rules>} */
  const rules = hasHelpers(session.board.peek()) ? {} : session.board.peek().rules;
  if (rules.mustTurn) moves.min = "2";

  const levels = levelChoice(ui, (name) => {
    const preset = LEVELS[name];
    [height.valueAsNumber, width.valueAsNumber, moves.valueAsNumber] = [preset.height, preset.width, preset.moves];
  });
  const order = () =>
    orders.place({ ...size(), moves: moves.valueAsNumber, rules }, (board) => open(board, { source: "made" }), refuse);

  function openBlank() {
    if (!height.reportValidity() || !width.reportValidity()) return;
    if (size().height * size().width < 2) return ui.notify({ say: () => text().tooSmall, isProblem: true });
    open(blank(size()), { source: "elsewhere", view: {} });
  }

  return orderForm(
    ui,
    { orders, order, id: "make", otherButton: button(() => text().blank, openBlank, { id: "blank" }) },
    levels,
    row(
      field(() => common().rows, height),
      field(() => common().columns, width),
      field(() => text().movesWanted, moves),
    ),
  );
}
