// One board with its modes and its store: what every dialog and feature of the page works on.

/** @import { Engine } from "../engine/engine.js" */
/** @import { App, Feature } from "../features/feature.js" */
/** @import { ModeKind } from "../modes/mode.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Store } from "../store/store.js" */
/** @import { PageUi } from "./ui.js" */
import { batch } from "@preact/signals-core";
import { describeError } from "../model/describe.js";
import { EXAMPLES } from "../model/examples.js";
import { createModes } from "../modes/modes.js";
import { createSession } from "../session/session.js";
import { createEditor } from "../widgets/editor/editor.js";
import { openDialog } from "./open.js";

/** @typedef {App & { ui: PageUi }} PageApp */

/** @type {(needs: { ui: PageUi, engine: Engine, store: Store, kinds: ModeKind[] }) => PageApp} */
export function createApp({ ui, engine, store, kinds }) {
  /** @type {Feature[]} */
  const features = [];
  /** @type {Session} */
  const session = createSession(engine, engine.core.boardOfCode(EXAMPLES.official1), () => modes.isPuzzle.value);
  const modes = createModes(kinds, {
    ui,
    engine,
    session,
    store,
    editor: createEditor({ ui, session }),
    offer: () => features.map((feature) => feature.afterPuzzle?.()).find(Boolean),
  });

  /** @type {App["open"]} */
  function open(board, { source, isPuzzle, view }) {
    // Together, so that a puzzle's answer is never on show.
    batch(() => {
      ui.dialog.value = undefined;
      session.open(board, source);
      if (isPuzzle) modes.chosen.value = modes.nameFor(true);
      else if (view) modes.chosen.value = view.tab ?? modes.nameFor(false);
      else if (isPuzzle === false && modes.isPuzzle.peek()) modes.chosen.value = modes.nameFor(false);
    });
    if (view) modes.current.peek().restore?.(view);
  }

  /** @type {PageApp} */
  const app = {
    ui,
    engine,
    store,
    session,
    modes,
    features,
    open,
    showOpen(section) {
      ui.dialog.value = openDialog(app, section);
    },
    refuse: (error) => ui.notify({ say: () => describeError(ui.words, error), isProblem: true }),
  };
  return app;
}
