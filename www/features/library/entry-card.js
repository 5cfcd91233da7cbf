// One saved board: open, rename, replace or delete it. Whatever would lose a board can be undone.

/** @import { App } from "../../app/app.js" */
/** @import { Entry } from "../../app/saving/shelves.js" */
/** @import { Previews } from "./previews.js" */
import * as COMMON from "../../text/common.js";
import * as LIBRARY from "../../text/library.js";
import { form, iconButton } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { describePreview, previewCard } from "./previews.js";

/**
 * @param {App} app
 * @param {Entry} entry
 * @param {{ previews: Previews, typedNames: Map<string, string> }} kept What outlives the cards, which are rebuilt
 * whenever storage changes.
 */
export function entryCard(app, entry, { previews, typedNames }) {
  const { ui, engine, session, modes, shelves } = app;
  const text = ui.words(LIBRARY);
  const preview = previews(entry.code);
  const key = `${entry.shelf}/${entry.name}`;
  const isNamed = entry.shelf === "board";
  const savedOn = () =>
    new Date(entry.savedAt).toLocaleString(ui.settings.language.value, { dateStyle: "medium", timeStyle: "short" });
  const title = () => (isNamed || !entry.savedAt ? entry.name : savedOn());
  const cannotSave = { say: () => text().cannotSave, isProblem: true };

  const detail = () => describePreview(ui.words, preview.value, entry.isPuzzle);

  function open() {
    try {
      app.open(engine.core.boardOfCode(entry.code), { source: "elsewhere", isPuzzle: entry.isPuzzle });
    } catch {
      ui.notify({ say: () => text().damagedStorage, isProblem: true });
    }
  }

  /** Says what was done, and offers to put the entry back as it was. @param {(name: string) => string} say */
  function offerUndo(say) {
    const run = () =>
      ui.notify(shelves.put(entry) ? { say: () => text().restored(title()) } : { ...cannotSave, action });
    const action = { label: () => ui.words(COMMON)().undo, run };
    ui.notify({ say: () => say(title()), action: entry.code ? action : undefined });
  }

  function remove() {
    shelves.remove(entry);
    offerUndo((name) => text().removed(name));
  }

  function update() {
    const code = session.code.peek();
    if (shelves.put({ ...entry, code, isPuzzle: modes.isPuzzle.peek(), savedAt: Date.now() }))
      offerUndo((name) => text().updated(name));
    else ui.notify(cannotSave);
  }

  /** Naming a draft makes it a saved board. */
  function showNameField() {
    const name = create("input", {
      type: "text",
      maxLength: 80,
      required: true,
      value: typedNames.get(key) ?? (isNamed ? entry.name : ""),
      oninput: () => typedNames.set(key, name.value),
      "aria-label": text().newName,
    });
    function rename() {
      typedNames.delete(key);
      const renamed = shelves.rename(entry, name.value.trim() || title());
      ui.notify(renamed ? { say: () => text().renamed(renamed.name) } : cannotSave);
    }
    const naming = form(rename, {}, name, create("button", { type: "submit" }, text().keep));
    element.querySelector("form")?.remove();
    element.append(naming);
    return name;
  }

  function askForName() {
    const name = showNameField();
    name.focus();
    name.select();
  }

  /** @type {(icon: "rename" | "update" | "remove", action: () => void) => HTMLElement} */
  const tool = (icon, action) => iconButton(icon, () => `${text()[icon]}: ${title()}`, action);
  const element = previewCard(preview, { name: title, detail, onOpen: open });
  const isSound = entry.code !== "";
  element.append(
    create(
      "div",
      { className: "card-tools" },
      isSound && tool("rename", askForName),
      isNamed && tool("update", update),
      tool("remove", remove),
    ),
  );
  if (typedNames.has(key)) showNameField();
  return element;
}
