/** @import { Message, Ui } from "./ui.js" */
import * as COMMON from "../text/common.js";
import { button, iconButton } from "./controls.js";
import { create, filled } from "./dom.js";

/**
 * The line that shows the current message. It has a place of its own in the layout, so it covers nothing.
 * @type {(ui: Ui, message: () => Message | undefined) => HTMLElement}
 */
export function messageLine(ui, message) {
  const line = create("div", {
    className: "message",
    "aria-live": "polite",
    "data-problem": () => message()?.isProblem,
  });
  return filled(line, () => {
    const shown = message();
    if (!shown) return [];
    return [
      create("span", {}, shown.say),
      shown.show?.(),
      shown.action && button(shown.action.label, shown.action.run),
      !ui.dialog.peek() &&
        iconButton(
          "close",
          () => ui.words(COMMON)().close,
          () => ui.notify(undefined),
        ),
    ];
  });
}
