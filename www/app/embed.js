// `#embed=CODE`: one board, for a frame in someone else's page. It has no storage and no editor.

import { paceWhileInView } from "../features/embed/in-view.js";
import { mountPlayer } from "../features/embed/index.js";
import { describeError } from "../model/describe.js";
import { play } from "../modes/play/index.js";
import { search } from "../modes/search/index.js";
import { solution } from "../modes/solution/index.js";
import { createStore } from "../store/store.js";
import { create, listen } from "../widgets/dom.js";
/** @import { Engine } from "../engine/engine.js" */
/** @import { Link } from "../model/link.js" */
/** @import { App } from "../features/feature.js" */
import { ignoreAccidents } from "./accidents.js";
import { createApp } from "./app.js";
import { sayLoadFailed } from "./failure.js";
import { keepFocusInPlace } from "./focus.js";
import { createSettings } from "./settings.js";
import { listenToShortcuts } from "./shortcuts.js";
import { createUi } from "./ui.js";

/** @returns {never} */
function noStorage() {
  throw new Error("An embed keeps away from the reader's boards and settings.");
}

/** @type {(loading: Promise<Engine>, link: Link) => Promise<void>} */
export async function startEmbed(loading, { code, view: { lang = "", theme, ...view } }) {
  const store = createStore({ local: noStorage, session: noStorage });
  const settings = createSettings(store.shared("settings"), [lang, ...navigator.languages]);
  settings.helpKey.value = false;
  if (theme === "light" || theme === "dark") settings.theme.value = theme;
  const pageUi = createUi(settings);
  const main = create("main", { id: "embed" });
  document.body.prepend(main);
  const ui = { ...pageUi, pace: paceWhileInView(pageUi.pace, main) };
  listen(window, "hashchange", () => location.reload());

  const engine = await loading.catch((error) => sayLoadFailed(main, ui, error));
  if (!engine) return;
  try {
    const board = engine.core.boardOfCode(code);
    const app = createApp({ ui, engine, store, kinds: [solution, search, play] });
    app.open(board, { source: "elsewhere", view });
    app.session.forgetHistory();
    prepareMode(app);
    mountPlayer(main, app, view);
  } catch (error) {
    main.replaceChildren(create("p", { id: "failure", role: "alert" }, describeError(ui.words, error)));
  }
  document.body.dataset.ready = "";
}

/** @param {App} app */
function prepareMode(app) {
  const { ui, modes } = app;
  if (modes.isPuzzle.peek()) {
    listenToShortcuts(app);
    ignoreAccidents();
    keepFocusInPlace();
  } else if (modes.chosen.value === search.name) {
    // A route starts by itself. Here a search does too, unless the link names a step.
    const { playback } = modes.get(search);
    if (!playback?.isHeld.peek() && !ui.pace.prefersStillness.peek()) playback?.autoplay();
  }
}
