// The boards kept in this browser: those with names, and recent work.

/** @import { Entry, Shelf } from "../state/storage.js" */
import { signal } from "@preact/signals-core";
import { codeOf } from "#core";
import { board, open } from "../state/document.js";
import { newDraft } from "../state/session.js";
import { language } from "../state/settings.js";
import { entries, entry, remove, shelve, shelvedBoard } from "../state/storage.js";
import { text } from "../text/index.js";
import { card } from "./card.js";
import { closeDialog, openDialog, say } from "./dialogs.js";
import { bindChildren, create, field, iconButton, onSubmit } from "./dom.js";

/** Counts changes to storage, which is no signal itself. */
const revision = signal(1);

/** @type {(shelf: Shelf, title: (entry: Entry) => string) => HTMLElement[]} */
function cards(shelf, title) {
  if (!revision.value || openDialog.value !== "library") return [];
  return entries(shelf).flatMap((kept) => {
    const found = shelvedBoard(shelf, kept.name);
    if (!found) return [];
    const element = card(found, title(kept), () => {
      open(found, { isWork: false });
      closeDialog();
    });
    const discard = iconButton("close", "discard", () => {
      // A slip of the finger loses nothing: the board moves to the recent ones.
      remove(`${shelf}/${kept.name}`);
      if (shelf === "board") newDraft(kept.code);
      revision.value++;
      field("keep-name").focus();
      say(shelf === "board" ? text().movedToRecent(kept.name) : "");
    });
    discard.ariaLabel += `: ${title(kept)}`;
    element.append(discard);
    return element;
  });
}

function keep() {
  const [wanted, code] = [field("keep-name").value.trim() || text().board, codeOf(board.value)];
  let name = wanted;
  for (let copy = 2; (entry("board", name)?.code ?? code) !== code; copy++) name = `${wanted} (${copy})`;
  const isKept = shelve("board", name, code);
  say(isKept ? text().keptAs(name) : text().cannotSave, !isKept);
  if (isKept) field("keep-name").value = "";
  revision.value++;
}

export function mountLibrary() {
  const when = (/** @type {Entry} */ { savedAt }) =>
    new Date(savedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  bindChildren("kept", () => cards("board", ({ name }) => name));
  bindChildren("drafts", () => {
    const drafts = cards("draft", when);
    return drafts.length > 0 ? drafts : [create("p", { className: "quiet" }, text().noDrafts)];
  });
  onSubmit("keep-form", keep);
  addEventListener("storage", () => revision.value++);
}
