// Saves the board as it changes: as a draft for later visits, and in the tab's own storage for a reload.

/** @import { View } from "../model/link.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Store } from "../store/store.js" */
import { computed, signal } from "@preact/signals-core";
import { onChange, watch } from "../session/scope.js";

/** @typedef {{ code: string, fragment: string, draft: string, isPlay: boolean, isUnsaved: boolean, view: View }} SavedTab */

/** What this tab showed before a reload. @type {(store: Store) => SavedTab | undefined} */
export function readTab(store) {
  const { code, fragment, draft, isPlay, isUnsaved, view } = store.tab("tab").read() ?? {};
  if (typeof code !== "string") return undefined;
  const strings = Object.entries(view ?? {}).map(([name, value]) => [name, String(value)]);
  return {
    code,
    fragment: String(fragment),
    // Earlier releases left the folder out of the key.
    draft: draft ? `draft/${String(draft).split("/").at(-1)}` : "",
    isPlay: isPlay === true,
    isUnsaved: isUnsaved === true,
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
  /** The key of each drawing's draft, which its next edit replaces. */
  const drafts = new WeakMap([[version.peek().drawing, resumed?.draft]]);
  /** The key of the draft that holds the board on screen, if it is a drawing. */
  const draft = signal(resumed?.draft ?? "");

  function saveDraft() {
    const { source, drawing } = version.peek();
    const board = { code: code.peek(), isPuzzle: isPuzzle.peek() };
    draft.value = source === "drawn" ? store.boards.keepDraft(board, drafts.get(drawing)) : "";
    if (source === "drawn") drafts.set(drawing, draft.peek());
    else if (source !== "elsewhere") store.boards.keepCopy(board);
  }

  const settled = computed(() => !isChanging.value && { version: version.value, isPuzzle: isPuzzle.value });
  onChange(settled, (isSettled) => isSettled && saveDraft());
  if (resumed?.isUnsaved) saveDraft();

  watch(() => {
    if (isChanging.value) return;
    const { view, fragment } = showing();
    const isUnsaved = store.isUnsaved.value && version.value.source !== "elsewhere";
    store.tab("tab").write({ code: code.value, fragment, draft: draft.value, isPlay: isPuzzle.value, isUnsaved, view });
  });
}
