// My boards: those with names, recent work, and the file that holds them all.

/** @import { App, Feature } from "../../app/app.js" */
/** @import { Shelf } from "../../app/saving/shelves.js" */
import { computed } from "@preact/signals-core";
import { openDialog } from "../../app/open.js";
import { isBackup, readBackup, restoreBackup, writeBackup } from "../../app/saving/backup.js";
import * as COMMON from "../../text/common.js";
import * as LIBRARY from "../../text/library.js";
import * as OPEN from "../../text/open.js";
import { cardGrid } from "../../widgets/card.js";
import { download } from "../../widgets/clipboard.js";
import { button, field, form, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { entryCard } from "./entry-card.js";
import { createPreviews } from "./previews.js";

/** @type {(app: App) => Feature} */
export function createLibrary(app) {
  const { ui, engine, shelves, setShelf } = app;
  const text = ui.words(LIBRARY);

  /** @param {string} source */
  function receive(source) {
    if (!isBackup(source)) return false;
    try {
      const backup = readBackup(engine, source);
      const boards = restoreBackup(shelves, backup.boards);
      const outcomes = backup.sets.map(setShelf.restore);
      const sets = (/** @type {string} */ outcome) => outcomes.filter((it) => it === outcome).length;
      const [present, failed] = [boards.present + sets("present"), boards.failed + sets("failed")];
      ui.dialog.value = openDialog(app, "library");
      const say = () =>
        `${text().backupRestored(boards.added, sets("added"), present)} ${failed > 0 ? text().backupDidNotFit(failed) : ""}`;
      ui.notify({ say, isProblem: failed > 0 });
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
  const { ui, shelves, setShelf } = app;
  const text = ui.words(LIBRARY);
  const kept = { previews: createPreviews(app), typedNames: new Map() };
  const listed = computed(() => ({
    revision: shelves.revision.value,
    board: shelves.entries("board"),
    draft: shelves.entries("draft"),
  }));
  /** @type {(id: string, shelf: Shelf) => HTMLElement} */
  const cards = (id, shelf) => cardGrid(id, () => listed.value[shelf].map((entry) => entryCard(app, entry, kept)));
  const saveAll = () =>
    download(
      ui,
      "ricochet-boards.json",
      new Blob([writeBackup(shelves, setShelf.atRisk())], { type: "application/json" }),
    );

  return [
    keepForm(app),
    cards("kept", "board"),
    create("h3", {}, () => text().recent),
    cards("drafts", "draft"),
    note(() => listed.value.draft.length === 0 && text().noDrafts),
    create(
      "div",
      {
        className: "stack",
        hidden: () => listed.value.board.length + listed.value.draft.length + setShelf.atRisk().length === 0,
      },
      row(button(() => text().saveAll, saveAll)),
      note(() => text().saveAllHelp),
    ),
  ];
}

/** @param {App} app */
function keepForm({ ui, session, modes, shelves }) {
  const text = ui.words(LIBRARY);
  const name = create("input", { id: "keep-name", type: "text", maxLength: 80, autocomplete: "off", required: true });

  function keep() {
    const board = { code: session.code.peek(), isPuzzle: modes.isPuzzle.peek() };
    const kept = shelves.keepNamed(name.value.trim() || ui.words(COMMON)().board, board);
    if (kept) name.value = "";
    ui.notify({ say: () => (kept ? text().keptAs(kept.name) : text().cannotSave), isProblem: !kept });
  }

  return form(
    keep,
    { id: "keep-form", className: "row" },
    field(() => text().boardName, name),
    create("button", { type: "submit", className: "primary" }, () => text().keep),
  );
}
