// Saves the board as it changes: as a draft for later visits, and in the tab's own storage for a reload.

/** @import { Lineage } from "../model/history.js" */
/** @import { View } from "../model/link.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Store } from "../store/store.js" */
import { computed, signal } from "@preact/signals-core";
import { onChange, watch } from "../session/scope.js";

/** @typedef {{ code: string, fragment: string, draft: string, isPlay: boolean, isUnsaved: boolean, isMade: boolean, view: View }} SavedTab */

/** What this tab showed before a reload. @type {(store: Store) => SavedTab | undefined} */
export function readTab(store) {
  const { code, fragment, draft, isPlay, isUnsaved, isMade, view } = store.tab("tab").read() ?? {};
  if (typeof code !== "string") return undefined;
  const strings = Object.entries(view ?? {}).map(([name, value]) => [name, String(value)]);
  return {
    code,
    fragment: String(fragment),
    // Earlier releases left the folder out of the key.
    draft: draft ? `draft/${String(draft).split("/").at(-1)}` : "",
    isPlay: isPlay === true,
    isUnsaved: isUnsaved === true,
    isMade: isMade === true,
    view: Object.fromEntries(strings),
  };
}

/**
 * @param {object} needs
 * @param {Session} needs.session
 * @param {Store} needs.store
 * @param {() => { isPuzzle: boolean, view: View, fragment: string }} needs.showing
 * @param {SavedTab} [needs.resumed] The tab, if the first board is the one that it showed before a reload.
 */
export function startKeeping({ session, store, showing, resumed }) {
  const { version, code, isChanging } = session;
  const isPuzzle = computed(() => showing().isPuzzle);
  /** The key of each drawing's draft, which its next edit replaces. @type {WeakMap<Lineage, string | undefined>} */
  const drafts = new WeakMap([[version.peek().lineage, resumed?.draft]]);
  /** The key of the draft that holds the board on screen, if it is a drawing. */
  const draft = signal(resumed?.draft ?? "");

  function saveDraft() {
    const { lineage, isEdited } = version.peek();
    const board = { code: code.peek(), isPuzzle: isPuzzle.peek() };
    if (isEdited) drafts.set(lineage, store.boards.keepDraft(board, drafts.get(lineage)));
    else if (lineage.source !== "elsewhere") store.boards.keepCopy(board);
    draft.value = (isEdited && drafts.get(lineage)) || "";
  }

  const settled = computed(() => !isChanging.value && { version: version.value, isPuzzle: isPuzzle.value });
  onChange(settled, (isSettled) => isSettled && saveDraft());
  if (resumed?.isUnsaved) saveDraft();

  watch(() => {
    if (isChanging.value) return;
    const { lineage, isEdited } = version.value;
    const { view, fragment } = showing();
    const isMade = lineage.source === "made" && !isEdited;
    const isUnsaved = store.isUnsaved.value && (isEdited || lineage.source !== "elsewhere");
    const tab = { code: code.value, fragment, draft: draft.value, isPlay: isPuzzle.value, isUnsaved, isMade, view };
    store.tab("tab").write(tab);
  });
}
