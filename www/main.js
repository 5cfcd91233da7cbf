// Wires the parts together. Data goes one way: input → edit → board → wasm → result → drawing.

import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/panels.css";
import { listenToKeyboard } from "./canvas/keyboard.js";
import { listenToPointer } from "./canvas/pointer.js";
import { mountStage } from "./canvas/stage.js";
import { mountChrome, showFailure } from "./panels/chrome.js";
import { mountDialogs } from "./panels/dialogs.js";
import { byId } from "./panels/dom.js";
import { mountExamples } from "./panels/examples.js";
import { mountExplanation } from "./panels/explanation.js";
import { mountImport } from "./panels/import.js";
import { mountLibrary } from "./panels/library.js";
import { mountMistakes } from "./panels/mistakes.js";
import { mountMoves } from "./panels/moves.js";
import { mountNewBoard } from "./panels/new-board.js";
import { mountNotices } from "./panels/notices.js";
import { mountPlay } from "./panels/play.js";
import { mountSearch } from "./panels/search.js";
import { mountShare } from "./panels/share.js";
import { mountShortcuts } from "./panels/shortcuts.js";
import { mountTabs } from "./panels/tabs.js";
import { mountTester } from "./panels/tester.js";
import { mountToolbar } from "./panels/toolbar.js";
import { mountTransport } from "./panels/transport.js";
import { mountVerdict } from "./panels/verdict.js";
import { mountViewbar } from "./panels/viewbar.js";
import { playback, scene } from "./shows/index.js";
import { startAutoplay } from "./shows/solution.js";
import { shareWithWorkers } from "./solver/jobs.js";
import { loadCore } from "./solver/load.js";
import { startSession } from "./state/session.js";

/** @param {WebAssembly.Module} module */
function start(module) {
  shareWithWorkers(module);
  startSession();

  const canvas = byId("board", HTMLCanvasElement);
  const view = mountStage(canvas, scene);
  listenToPointer(canvas, view);
  listenToKeyboard(canvas, view);
  mountViewbar(view);
  mountTransport(byId("transport"), () => playback.value);

  mountNotices();
  mountDialogs();
  mountShortcuts();
  mountToolbar();
  mountTabs();
  mountVerdict();
  mountMoves();
  mountExplanation();
  mountSearch();
  mountPlay();
  mountExamples();
  mountNewBoard();
  mountImport();
  mountLibrary();
  mountShare();
  mountTester();
  mountMistakes();

  startAutoplay(view);
  document.body.dataset.ready = "";
}

mountChrome();
loadCore().then(start, showFailure);
