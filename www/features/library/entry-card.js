// One saved board: open, rename, replace or delete it.

import { form, iconButton } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { sayDeleted } from "../../widgets/keeping.js";
/** @import { SavedBoard } from "../../store/boards.js" */
/** @import { Previews } from "../../widgets/previews.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { App } from "../feature.js" */
import * as LIBRARY from "./text.js";

export const MAX_NAME_LENGTH = 80;

/** What a draft is called, as it has no name. @type {(ui: Ui, time: number) => string} */
export const nameTime = (ui, time) =>
  new Date(time).toLocaleString(ui.settings.language.value, { dateStyle: "medium", timeStyle: "short" });

/** @type {(app: App, previews: Previews, entry: SavedBoard) => HTMLElement} */
export function entryCard(app, previews, entry) {
  const { ui, engine, session, modes, store } = app;
  const text = ui.words(LIBRARY);
  const title = () => entry.name || (entry.savedAt ? nameTime(ui, entry.savedAt) : "?");

  function open() {
    try {
      app.open(engine.core.boardOfCode(entry.code), { source: "elsewhere", isPuzzle: entry.isPuzzle === true });
    } catch {
      ui.notify({ say: () => text().damagedBoard, isProblem: true });
    }
  }

  const remove = () => sayDeleted(ui, store, store.boards.remove(entry), () => text().removed(title()));

  function replace() {
    const board = { code: session.code.peek(), isPuzzle: modes.isPuzzle.peek() };
    if (board.code === entry.code && board.isPuzzle === Boolean(entry.isPuzzle)) {
      ui.notify({ say: () => text().alreadyHolds(title()) });
    } else sayDeleted(ui, store, store.boards.replace(entry, board), () => text().replaced(title()));
  }

  function askForName() {
    const name = create("input", {
      type: "text",
      maxLength: MAX_NAME_LENGTH,
      required: true,
      value: entry.name,
      "aria-label": text().newName,
    });
    function rename() {
      const renamed = store.boards.rename(entry, name.value.trim() || title());
      ui.notify({ say: () => text().renamed(renamed) });
    }
    element.querySelector("form")?.remove();
    element.append(form(rename, {}, name, create("button", { type: "submit" }, text().keep)));
    name.focus();
    name.select();
  }

  /** @type {(icon: "rename" | "update" | "remove", action: () => void) => HTMLElement} */
  const tool = (icon, action) => iconButton(icon, () => `${text()[icon]}: ${title()}`, action);
  const element = previews.card(
    entry,
    { name: title, onOpen: open },
    entry.code !== "" && tool("rename", askForName),
    entry.name !== "" && tool("update", replace),
    tool("remove", remove),
  );
  return element;
}
