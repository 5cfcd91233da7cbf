// The tools, the rules, undo and redo, and the board's size.

import { effect } from "@preact/signals-core";
import { cleared, resized } from "../state/board.js";
import { board, change, history, redo, undo } from "../state/document.js";
import { announce, tab, tool } from "../state/interface.js";
import { showMore } from "../state/settings.js";
import { text } from "../text/index.js";
import { closeDialog, openDialog, say } from "./dialogs.js";
import {
  bind,
  bindChildren,
  bindEnabled,
  bindRadios,
  bindShown,
  byId,
  create,
  field,
  onClick,
  onSubmit,
} from "./dom.js";

/** @param {boolean} isRedo */
export function stepHistory(isRedo) {
  const before = board.value;
  (isRedo ? redo : undo)();
  if (board.value !== before) announce(isRedo ? text().redone : text().undone);
}

export function mountToolbar() {
  bindShown("toolbar", () => tab.value !== "play");
  bindShown("play-help", () => tab.value === "play");
  bindRadios("tool", tool);

  bindShown("more-tools", () => showMore.value);
  bind(byId("more"), "ariaExpanded", () => String(showMore.value));
  onClick("more", () => {
    showMore.value = !showMore.value;
    if (tool.value === "wall" || tool.value === "helper") tool.value = "obstacle";
  });
  for (const rule of /** @type {const} */ (["anyRobot", "mustTurn"])) {
    bind(field(rule), "checked", () => board.value.rules[rule]);
    onClick(rule, () => change({ ...board.value, rules: { ...board.value.rules, [rule]: field(rule).checked } }));
  }

  bindEnabled("undo", () => history.value.past.length);
  bindEnabled("redo", () => history.value.future.length);
  onClick("undo", () => stepHistory(false));
  onClick("redo", () => stepHistory(true));
  mountSize();
}

/** Either can wipe out much of a drawing, so each starts another line of work. */
function mountSize() {
  const size = () => `${board.value.height}×${board.value.width}`;
  bindChildren("size-button", () => [
    create("span", {}, `${board.value.height}×`, create("wbr"), `${board.value.width}`),
  ]);
  bind(byId("size-button"), "title", () => text().size);
  bind(byId("size-button"), "ariaLabel", () => `${text().size}: ${size()}`);
  effect(() => {
    if (openDialog.value !== "size") return;
    field("size-height").valueAsNumber = board.value.height;
    field("size-width").valueAsNumber = board.value.width;
  });

  onSubmit("size-form", () => {
    const next = resized(board.value, {
      height: field("size-height").valueAsNumber,
      width: field("size-width").valueAsNumber,
    });
    if (!next) return say(text().tooSmall, true);
    change(next, {});
    closeDialog();
    announce(`${text().edited} ${size()}`);
  });
  onClick("clear", () => {
    change(cleared(board.value), {});
    closeDialog();
    announce(text().wasCleared);
  });
}
