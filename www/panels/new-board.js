// The New dialog: a board to order, or a blank one.

import { effect, signal } from "@preact/signals-core";
import { blank } from "../state/board.js";
import { open } from "../state/document.js";
import { tab } from "../state/interface.js";
import { cancelOrder, LEVELS, orderProgress, placeOrder } from "../state/making.js";
import { describeError, text } from "../text/index.js";
import { closeDialog, openDialog, say } from "./dialogs.js";
import { bindRadios, bindText, field, onClick, onSubmit } from "./dom.js";

/** Longer deals are so rare that finding one can take a minute. */
const MAX_GAME_MOVES = 16;

export function mountNewBoard() {
  const style = signal(/** @type {keyof typeof LEVELS} */ ("plain"));
  const level = signal(/** @type {keyof typeof LEVELS.plain} */ ("medium"));
  const [height, width, moves] = ["new-height", "new-width", "new-moves"].map(field);
  const size = () => ({ height: height.valueAsNumber, width: width.valueAsNumber });
  bindRadios("style", style);
  bindRadios("level", level);
  effect(() => {
    const preset = LEVELS[style.value][level.value];
    [height.valueAsNumber, width.valueAsNumber, moves.valueAsNumber] = [preset.height, preset.width, preset.moves];
    height.disabled = width.disabled = style.value === "game";
    moves.max = style.value === "game" ? String(MAX_GAME_MOVES) : "1000000";
  });

  bindText("make", () => (orderProgress.value === undefined ? text().make : text().cancel));
  orderProgress.subscribe((longest) => say(longest === undefined ? "" : text().making(longest)));
  openDialog.subscribe(cancelOrder);
  onSubmit("new-form", () => {
    if (orderProgress.value !== undefined) return cancelOrder();
    const order = { ...size(), style: style.value, moves: moves.valueAsNumber };
    placeOrder(order, { isWork: true }, (error) => (error ? say(describeError(error), true) : closeDialog()));
  });

  onClick("blank", () => {
    if (!height.reportValidity() || !width.reportValidity()) return;
    if (size().height * size().width < 2) return say(text().tooSmall, true);
    open(blank(size()), { isWork: false });
    tab.value = "solution";
    closeDialog();
  });
}
