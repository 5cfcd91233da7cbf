// The shortcuts that work anywhere on the page, and the list of all of them.

import { directionOfKey, keyOf } from "../canvas/keyboard.js";
import { slide, takeBack } from "../state/game.js";
import { tab } from "../state/interface.js";
import { helpKey } from "../state/settings.js";
import { text } from "../text/index.js";
import { openDialog, showDialog } from "./dialogs.js";
import { bindCheckbox, bindChildren, tableRow } from "./dom.js";
import { stepHistory } from "./toolbar.js";

export function mountShortcuts() {
  bindChildren("shortcuts", () => text().shortcuts.map(([keys, effect]) => tableRow([keys], effect)));
  bindCheckbox("help-key", helpKey);

  document.addEventListener("keydown", (event) => {
    if (openDialog.value || event.defaultPrevented || event.altKey) return;
    const [key, isCommand, isPlay] = [keyOf(event), event.ctrlKey || event.metaKey, tab.value === "play"];
    const direction = directionOfKey(key);
    const usesArrows = event.target instanceof Element && event.target.matches("input, select, [role=tab]");

    if (isCommand && (key === "z" || key === "y")) {
      const isRedo = key === "y" || event.shiftKey;
      if (!isPlay) stepHistory(isRedo);
      else if (!isRedo) takeBack();
    } else if (key === "?" && helpKey.value) showDialog("help");
    else if (direction && isPlay && !usesArrows) slide(direction);
    else return;
    event.preventDefault();
  });
}
