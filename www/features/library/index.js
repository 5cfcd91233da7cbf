// My boards: those with names, recent work, Recently deleted, and the file that holds all of a user's work.

/** @import { SavedBoard } from "../../store/boards.js" */
/** @import { App, Feature } from "../feature.js" */
import { computed, signal } from "@preact/signals-core";
import { isBackup, readBackup, restoreBackup } from "../../store/backup.js";
import * as COMMON from "../../text/common.js";
import * as OPEN from "../../text/open.js";
import { cardList } from "../../widgets/card-list.js";
import { field, form, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { backupButton } from "../../widgets/keeping.js";
import { createPreviews } from "../../widgets/previews.js";
import { recentlyDeleted } from "./deleted.js";
import { entryCard, MAX_NAME_LENGTH } from "./entry-card.js";
import * as LIBRARY from "./text.js";

/** With more named boards than this, they can be looked up by name. */
const FEW_BOARDS = 12;

/** @type {(app: App) => Feature} */
export function createLibrary(app) {
  const { ui, engine, store } = app;
  const text = ui.words(LIBRARY);

  /** @param {string} source */
  function receive(source) {
    if (!isBackup(source)) return false;
    try {
      const restored = restoreBackup(store, readBackup(source, engine.core.boardOfCode));
      app.showOpen("library");
      ui.notify({ say: () => text().backupRestored(restored) });
    } catch (error) {
      if (/** @type {{ code?: string }} */ (error).code === "newer-version") app.refuse(error);
      else ui.notify({ say: () => text().damagedBackup, isProblem: true });
    }
    return true;
  }

  return {
    inOpen: { name: "library", label: () => ui.words(OPEN)().library, build: () => librarySection(app) },
    receive,
  };
}

/** @param {App} app */
function librarySection(app) {
  const { ui, store } = app;
  const text = ui.words(LIBRARY);
  const previews = createPreviews(app);
  const [named, drafts] = [computed(store.boards.named), computed(store.boards.drafts)];
  const drawings = () => drafts.value.filter(({ isCopy }) => !isCopy);
  const copies = () => drafts.value.filter(({ isCopy }) => isCopy);
  /** @type {(id: string, list: () => SavedBoard[]) => HTMLElement} */
  const cards = (id, list) => cardList(ui, id, list, (entry) => entryCard(app, previews, entry));

  const wanted = signal("");
  const finder = create("input", {
    id: "find-board",
    type: "search",
    hidden: () => named.value.length <= FEW_BOARDS && !wanted.value,
    placeholder: () => text().find,
    "aria-label": () => text().find,
  });
  finder.addEventListener("input", () => {
    wanted.value = finder.value.trim().toLowerCase();
  });

  return [
    keepForm(app),
    finder,
    cards("kept", () => named.value.filter(({ name }) => name.toLowerCase().includes(wanted.value))),
    create("h3", {}, () => text().recent),
    cards("drafts", drawings),
    note(() => drawings().length === 0 && text().noDrafts),
    create("h3", { hidden: () => copies().length === 0 }, () => text().copies),
    note(() => copies().length > 0 && text().copiesHelp),
    cards("copies", copies),
    recentlyDeleted(app, previews),
    row(backupButton(ui, store)),
    note(() => text().saveAllHelp),
  ];
}

/** @param {App} app */
function keepForm({ ui, session, modes, store }) {
  const text = ui.words(LIBRARY);
  const name = create("input", {
    id: "keep-name",
    type: "text",
    maxLength: MAX_NAME_LENGTH,
    autocomplete: "off",
    required: true,
  });

  function keep() {
    const board = { code: session.code.peek(), isPuzzle: modes.isPuzzle.peek() };
    const keptAs = store.boards.keepNamed(name.value.trim() || ui.words(COMMON)().board, board);
    name.value = "";
    ui.notify(store.isUnsaved.peek() ? undefined : { say: () => text().keptAs(keptAs) });
  }

  return form(
    keep,
    { id: "keep-form", className: "row" },
    field(() => text().boardName, name),
    create("button", { type: "submit", className: "primary" }, () => text().keep),
  );
}
