// Decides what a page opens on: what it showed before a reload, else its link, else the newest draft.
// If there is none of those, the first example stays.

/** @import { Address } from "./address.js" */
/** @import { App, Opening } from "../features/feature.js" */
/** @import { SavedTab } from "./keeper.js" */

/** `resumed` is the tab, if its board was opened. @type {(app: App, address: Address, tab?: SavedTab) => { resumed?: SavedTab, error?: unknown }} */
export function openFirstBoard(app, address, tab) {
  let error;
  try {
    const isReload = tab && (tab.fragment === address.fragment.value || wasReloaded());
    if (!isReload && address.open()) return {};
  } catch (refusal) {
    error = refusal;
  }

  /** A damaged code is left alone here. My boards shows it. @type {(code: string, how: Partial<Opening>) => boolean} */
  function reopen(code, how) {
    try {
      app.open(app.engine.core.boardOfCode(code), { source: "elsewhere", ...how });
      return true;
    } catch {
      return false;
    }
  }

  const source = tab?.draft || tab?.isUnsaved ? "drawn" : "elsewhere";
  if (tab && reopen(tab.code, { source, isPuzzle: tab.isPlay, view: tab.view })) {
    return { resumed: tab, error };
  }
  app.store.boards.drafts().some(({ code, isPuzzle }) => reopen(code, { isPuzzle }));
  return { error };
}

/** The address lags behind the board, so a reload may start from an older one than the tab last wrote. */
function wasReloaded() {
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return navigation?.type === "reload";
}
