// A game that is being set up or corrected, from its first tile until it starts.

/** @import { App } from "../feature.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Round } from "./game.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { COLOURS } from "#constants";
import { onChange } from "../../session/scope.js";
import { draftOf, EMPTY } from "./draft.js";
import { setUpScreen } from "./set-up-screen.js";
import * as GAME from "./text.js";

/**
 * A set-up, which this tab keeps over a reload. It is open while the board behind it has the code `over`.
 * @typedef {{ draft: Draft, over?: string, isCorrection: boolean }} SetUp
 */

/** @param {App} app */
export function createSetUp(app) {
  const { ui, engine, session, store } = app;
  const slot = store.tab("game-set-up");
  /** @type {SetUp} */
  const fresh = { draft: EMPTY, isCorrection: false };
  const state = signal(/** @type {SetUp} */ (slot.read() ?? fresh));
  onChange(state, slot.write);
  /** @param {Partial<SetUp>} changes */
  function update(changes) {
    state.value = { ...state.peek(), ...changes };
  }

  /** A new game's draft is kept, so that leaving by mistake loses nothing. */
  const cancel = () => update({ ...(state.peek().isCorrection && fresh), over: undefined });

  function finish() {
    const { draft, isCorrection } = state.peek();
    const tiles = Uint8Array.from(draft.tiles, Number);
    const robots = Uint8Array.from(COLOURS.flatMap((colour) => draft.robots[colour] ?? []));
    const before = isCorrection ? session.board.peek() : undefined;
    const board = engine.core.setUpGame(tiles, robots, Number(draft.goal), before);
    if (!board) return ui.notify({ say: () => ui.words(GAME)().onObstacle, isProblem: true });
    batch(() => {
      state.value = fresh;
      if (isCorrection) session.change(board);
      else app.open(board, { source: "drawn", view: {} });
    });
  }

  /** @param {HTMLElement} notice */
  function screen(notice) {
    onChange(session.opened, cancel);
    const [draft, { isCorrection }] = [computed(() => state.value.draft), state.peek()];
    return setUpScreen(app, { draft, isCorrection, notice, change: (next) => update({ draft: next }), finish, cancel });
  }

  return {
    screen: () => (state.value.over && state.value.over === session.code.value ? screen : undefined),
    begin() {
      batch(() => {
        cancel();
        update({ over: session.code.peek() });
        ui.dialog.value = undefined;
      });
    },
    /** @param {Round} round */
    correct: (round) => update({ draft: draftOf(round), isCorrection: true, over: session.code.peek() }),
  };
}
