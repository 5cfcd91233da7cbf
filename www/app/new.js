// The New dialog: a puzzle to order, or a blank board.

/** @import { Rules } from "#core" */
/** @import { Dialog } from "../widgets/ui.js" */
/** @import { App } from "../features/feature.js" */
import { signal } from "@preact/signals-core";
import { blank, hasHelpers, MAX_SIDE } from "../model/board.js";
import { LEVELS, MAX_MOVES } from "../model/levels.js";
import { createOrders } from "../session/orders.js";
import { withEach } from "../session/scope.js";
import * as COMMON from "../text/common.js";
import * as NEW from "../text/new.js";
import { button, field, form, note, numberInput, row, segments } from "../widgets/controls.js";
import { create } from "../widgets/dom.js";
import { tabbed } from "../widgets/sections.js";

/** @type {(app: App, first?: string) => Dialog} `first` names the section to show. */
export function newDialog(app, first) {
  const text = app.ui.words(NEW);
  const plain = { name: "plain", label: () => text().plainStyle, build: () => [orderForm(app)] };
  const sections = [plain, ...app.features.flatMap((feature) => feature.inNew ?? [])];
  return {
    id: "new",
    title: () => text().newBoard,
    build: () => tabbed(app.ui, () => text().boardStyle, sections, first),
  };
}

/** @param {App} app */
function orderForm({ ui, engine, session, open, refuse }) {
  const [text, common] = [ui.words(NEW), ui.words(COMMON)];
  const orders = createOrders(engine);
  const level = signal(/** @type {keyof typeof LEVELS} */ ("medium"));
  const height = numberInput("new-height", 1, MAX_SIDE);
  const width = numberInput("new-width", 1, MAX_SIDE);
  const moves = numberInput("new-moves", 1, MAX_MOVES);
  const size = () => ({ height: height.valueAsNumber, width: width.valueAsNumber });
  // The rules on screen hold for the new puzzle, unless they were chosen for several robots.
  /** @type {Partial<Rules>} */
  const rules = hasHelpers(session.board.peek()) ? {} : session.board.peek().rules;
  if (rules.mustTurn) moves.min = "2";
  withEach(level, (name) => {
    const preset = LEVELS[name];
    [height.valueAsNumber, width.valueAsNumber, moves.valueAsNumber] = [preset.height, preset.width, preset.moves];
  });

  function make() {
    ui.notify(undefined);
    const order = { ...size(), moves: moves.valueAsNumber, rules };
    orders.place(order, (board) => open(board, { source: "made" }), refuse);
  }

  function openBlank() {
    if (!height.reportValidity() || !width.reportValidity()) return;
    if (size().height * size().width < 2) return ui.notify({ say: () => text().tooSmall, isProblem: true });
    open(blank(size()), { source: "elsewhere", view: {} });
  }

  return form(
    make,
    { id: "new-form", className: "stack" },
    segments(
      "level",
      () => text().difficulty,
      level,
      ["easy", "medium", "hard"],
      (name) => text()[name],
    ),
    row(
      field(() => common().rows, height),
      field(() => common().columns, width),
      field(() => text().movesWanted, moves),
    ),
    row(
      create(
        "button",
        { type: "submit", id: "make", className: "primary", hidden: () => orders.isBusy.value },
        () => text().make,
      ),
      button(() => common().cancel, orders.cancel, { hidden: () => !orders.isBusy.value }),
      button(() => text().blank, openBlank, { id: "blank" }),
    ),
    note(() => orders.longest.value !== undefined && text().making(orders.longest.value)),
  );
}
