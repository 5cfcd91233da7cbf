// One board with its modes and its saved boards: what every dialog and feature of the page works on.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Source } from "../model/history.js" */
/** @import { Link, View } from "../model/link.js" */
/** @import { ModeKind } from "../modes/mode.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { KeyStore } from "./saving/storage.js" */
/** @import { PageUi } from "./ui.js" */
import { batch } from "@preact/signals-core";
import { createSetShelf } from "../features/sets/shelf.js";
import { describeError } from "../model/describe.js";
import { createSession } from "../session/session.js";
import { createEditor } from "../widgets/editor/editor.js";
import { EXAMPLES } from "./examples.js";
import { createModes } from "./modes.js";
import { createShelves } from "./saving/shelves.js";

/** @typedef {{ name: string, label: () => string, build: () => Child[] }} Section One tab of a dialog. */

/**
 * @typedef {object} Feature Something that lives inside Open, New or Share, and adds no control to the first screen.
 * @property {() => Child[]} [inExamples] Cards that come before the examples.
 * @property {Section} [inOpen]
 * @property {(boards: () => Board[]) => Child[]} [inImport] What else can be done with the boards that were read.
 * @property {Section} [inNew]
 * @property {() => Child[]} [inShare]
 * @property {() => Child[]} [besideAnswer] Built once. It must stay hidden while it does not apply.
 * @property {(text: string) => boolean} [receive] Takes a pasted text or file if it is its own, and tells whether it was.
 * @property {(link: Link) => boolean} [openLink] The same, for an address.
 * @property {() => Link | undefined} [link] The address to show instead of the board's, while there is one.
 */

/** @typedef {ReturnType<typeof createApp>} App */

/** @param {{ ui: PageUi, engine: Engine, store: KeyStore, kinds: ModeKind[] }} needs */
export function createApp({ ui, engine, store, kinds }) {
  /** @type {Session} */
  const session = createSession(engine, engine.core.boardOfCode(EXAMPLES.official1), () => modes.isPuzzle.value);
  const modes = createModes(kinds, {
    ui,
    engine,
    session,
    editor: createEditor({ ui, session }),
    store: (name) => ({ read: () => store.read(name), write: (value) => store.write(name, value) }),
  });

  /**
   * Shows another board, and closes any dialog. Undo brings the last one back.
   * @param {Board} board
   * @param {{ source: Source, isPuzzle?: boolean, view?: View }} how Unless it is said whether it is a puzzle, the tab stays.
   */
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

  const shelves = createShelves(store);
  return {
    ui,
    engine,
    store,
    session,
    modes,
    shelves,
    setShelf: createSetShelf({ ui, engine, store, shelves }),
    features: /** @type {Feature[]} */ ([]),
    open,
    /** Says why something was refused. @param {unknown} error */
    refuse: (error) => ui.notify({ say: () => describeError(ui.words, error), isProblem: true }),
  };
}
