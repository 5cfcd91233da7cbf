// Puts the whole page together. Data goes one way: input → edit → board → wasm → result → drawing.

/** @import { Engine } from "../engine/engine.js" */
/** @import { App } from "../features/feature.js" */
/** @import { Store } from "../store/store.js" */
/** @import { PageUi } from "./ui.js" */
import { signal } from "@preact/signals-core";
import { createGame } from "../features/game/index.js";
import { createImport } from "../features/import/index.js";
import { createLibrary } from "../features/library/index.js";
import { createSets } from "../features/sets/index.js";
import { createShare } from "../features/share/index.js";
import { code } from "../modes/code/index.js";
import { isWatchPage } from "../modes/code/watch.js";
import { play } from "../modes/play/index.js";
import { search } from "../modes/search/index.js";
import { solution } from "../modes/solution/index.js";
import { onChange } from "../session/scope.js";
import { createStore } from "../store/store.js";
import { create, listen } from "../widgets/dom.js";
import { storageWarning } from "../widgets/keeping.js";
import { ignoreAccidents } from "./accidents.js";
import { createAddress } from "./address.js";
import { createApp } from "./app.js";
import { sayLoadFailed } from "./failure.js";
import { openFirstBoard } from "./first-board.js";
import { keepFocusInPlace } from "./focus.js";
import { mountHeader } from "./header.js";
import { readTab, startKeeping } from "./keeper.js";
import { newDialog } from "./new.js";
import { openDialog } from "./open.js";
import { mountScreen } from "./screen.js";
import { createSettings } from "./settings.js";
import { listenToShortcuts } from "./shortcuts.js";
import { createUi } from "./ui.js";

/** The tabs, in order. */
const MODES = [solution, search, play, code];
/** Their sections appear in this order in Open and New. */
const FEATURES = [createSets, createLibrary, createImport, createShare, createGame];

/** @param {Promise<Engine>} loading The header is built while the wasm compiles. */
export async function startPage(loading) {
  const store = createStore({ local: () => localStorage, session: () => sessionStorage });
  const ui = createUi(createSettings(store.shared("settings"), navigator.languages), (ui) => storageWarning(ui, store));
  const [header, main] = [create("header"), create("main")];
  document.body.prepend(header, storageWarning(ui, store), main);

  const started = signal(/** @type {App | undefined} */ (undefined));
  mountHeader(header, { ui, menus: () => started.value && menusOf(started.value) });
  ignoreAccidents();
  keepFocusInPlace();

  try {
    started.value = startApp(main, { ui, engine: await loading, store });
    document.body.dataset.ready = "";
  } catch (error) {
    sayLoadFailed(main, ui, error);
  }
}

/** @param {App} app */
const menusOf = (app) => ({
  open: () => openDialog(app),
  new: () => newDialog(app),
  share: app.features.find((feature) => feature.shareDialog)?.shareDialog,
});

/** @type {(main: HTMLElement, needs: { ui: PageUi, engine: Engine, store: Store }) => App} */
function startApp(main, { ui, engine, store }) {
  const app = createApp({ ui, engine, store, kinds: MODES });
  const { session, modes } = app;
  app.features.push(...FEATURES.map((createFeature) => createFeature(app)));

  const address = createAddress(app);
  const { resumed, error } = openFirstBoard(app, address, readTab(store));
  session.forgetHistory();
  address.follow();
  if (isWatchPage()) modes.chosen.value = code.name;

  const showing = () => ({
    isPuzzle: modes.isPuzzle.value,
    view: modes.view(),
    fragment: address.fragment.value,
  });
  startKeeping({ session, store, showing, resumed });
  // A long series of changes, such as hardening, may be cut off.
  listen(window, "pagehide", session.endSeries);
  listen(window, "storage", store.refresh);
  // Room may have been made in another tab.
  listen(window, "focus", store.retry);
  // Work that could not be stored would go with the page, so the browser asks first.
  listen(window, "beforeunload", (event) => store.isUnsaved.peek() && event.preventDefault());

  // A dialog works on the board as it stands, so nothing may go on changing it.
  onChange(ui.dialog, (dialog) => dialog && session.endSeries());
  ui.tieMessagesTo(() => ({ board: session.board.value, tab: modes.chosen.value }));
  listenToShortcuts(app);
  mountScreen(main, app);
  if (error) app.refuse(error);
  return app;
}
