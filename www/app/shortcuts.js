/** @import { App } from "../features/feature.js" */
import { isTextField, listen } from "../widgets/dom.js";
import { keyOf } from "../widgets/keys.js";
import { helpDialog } from "./help.js";
import { wantedScreen } from "./screen.js";

/** The keys that work anywhere on the page: Help, and those of the mode in front. @param {App} app */
export function listenToShortcuts(app) {
  const { ui, modes } = app;
  listen(document, "keydown", (event) => {
    const { target } = event;
    if (ui.dialog.peek() || event.defaultPrevented || event.altKey || isTextField(target)) return;
    const key = keyOf(event);
    if (key.direction && target instanceof Element && target.matches("input, select, textarea")) return;

    if (key.name === "?" && ui.settings.helpKey.peek()) ui.dialog.value = helpDialog(ui);
    else if (wantedScreen(app) || !modes.current.peek().pageKey?.(key)) return;
    event.preventDefault();
  });
}
