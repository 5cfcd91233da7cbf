// A referee for the board game. It is started from New, and has the screen while the board is a game's round.

/** @import { App, Feature } from "../feature.js" */
import { batch } from "@preact/signals-core";
import { randomSeed } from "../../session/orders.js";
import { watch } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";
import { copy } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { revealButton } from "./answer.js";
import { isRound } from "./game.js";
import { createJournal } from "./journal.js";
import { practiceButton } from "./practice.js";
import { refereeScreen } from "./referee-screen.js";
import { createSetUp } from "./set-up.js";
import * as GAME from "./text.js";

/** @type {(app: App) => Feature} */
export function createGame(app) {
  const { ui, session, modes } = app;
  const text = ui.words(GAME);
  session.spoilers.keepSecret(isRound);
  const journal = createJournal(app);
  const setUp = createSetUp(app);

  /** A round that is edited, or played as a puzzle, stays on the workbench until the user goes back to the game. */
  const isOnWorkbench = stateFor(session.opened, () => false);
  function edit() {
    isOnWorkbench.value = true;
  }
  watch(() => session.opened.value && modes.isPuzzle.value && edit());
  function goBack() {
    batch(() => {
      modes.chosen.value = modes.nameFor(false);
      isOnWorkbench.value = false;
    });
  }
  /** @param {HTMLElement} notice */
  function referee(notice) {
    // Links and pictures show the tab that is in front of the workbench.
    modes.chosen.value = modes.nameFor(false);
    return refereeScreen(app, { journal, notice, edit, correct: setUp.correct });
  }
  const isRefereeing = () => isRound(session.board.value) && !isOnWorkbench.value && !modes.isPuzzle.value;

  return {
    screen: () => setUp.screen() ?? (isRefereeing() ? referee : undefined),
    inNew: { name: "game", label: () => text().boardGame, build: () => waysToStart(app, setUp.begin) },
    inShare: () => idRow(app),
    besideAnswer: () => [
      create(
        "div",
        { id: "to-game", className: "row actions", hidden: () => !isRound(session.board.value) },
        button(() => text().backToGame, goBack, { id: "back-to-game", className: "primary" }),
        revealButton(app, () => {
          modes.chosen.value = modes.nameFor(false);
        }),
      ),
    ],
  };
}

/** @type {(app: App, beginSetUp: () => void) => HTMLElement[]} */
function waysToStart(app, beginSetUp) {
  const text = app.ui.words(GAME);
  const shuffle = () => app.open(app.engine.core.shuffledGame(4, randomSeed()), { source: "drawn", view: {} });
  return [
    create("p", {}, () => text().about),
    button(() => text().setUpMine, beginSetUp, { id: "set-up-game", className: "primary" }),
    create(
      "div",
      { className: "row actions" },
      button(() => text().shuffledGame, shuffle, { id: "shuffled-game" }),
      practiceButton(app),
    ),
  ];
}

/** The DriftingDroids ID, or why there is none. @param {App} app */
function idRow({ ui, engine, session }) {
  const text = ui.words(GAME);
  const found = engine.core.gameId(session.board.peek());
  if (!found) return [];
  if ("whyNot" in found) return [note(() => text().whyNoId[found.whyNot], "no-game-id")];
  const copyId = () => copy(ui, found.id);
  return [
    row(
      button(() => text().copyId, copyId, { id: "copy-game-id" }),
      note(() => found.id, "game-id"),
    ),
  ];
}
