// Cards for stored boards. Their pictures and answers are worked out one board at a time, after the cards are on
// screen, because a few large boards at once would freeze the page.

import { signal } from "@preact/signals-core";
import { answerFigure, informed, NOTHING_KNOWN } from "../model/answer.js";
import { hasHelpers } from "../model/board.js";
import { nameSize } from "../model/describe.js";
import { NO_ROUTE } from "../model/route.js";
import { variantOf } from "../model/variant.js";
import { onDispose } from "../session/scope.js";
import * as STORE from "../text/store.js";
import { blankCard, drawMiniature } from "./card.js";
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Engine, News } from "../engine/engine.js" */
/** @import { Answer } from "../model/answer.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { create } from "./dom.js";

/** A board with helpers gets this long. Then its card says what is known so far. */
const SEARCH_MS = 1500;
/** Up to this many cells, a board without helpers is solved on this thread. */
const QUICK_CELLS = 40_000;

/** @typedef {ReturnType<typeof createPreviews>} Previews */

/** Runs each task when the one before has called `done`, in a turn of its own. */
function createQueue() {
  /** @type {((done: () => void) => void)[]} */
  const waiting = [];
  let isBusy = false;
  onDispose(() => waiting.splice(0));

  function next() {
    const task = waiting.shift();
    isBusy = task !== undefined;
    task?.(() => setTimeout(next));
  }
  /** @param {typeof waiting[number]} task */
  return (task) => {
    waiting.push(task);
    if (!isBusy) setTimeout(next);
    isBusy = true;
  };
}

/** @param {{ ui: Ui, engine: Engine, session: Session }} needs */
export function createPreviews({ ui, engine, session }) {
  const text = ui.words(STORE);
  /** @type {Map<string, ReadonlySignal<Answer>>} */
  const answers = new Map();
  const [queueDrawing, queueSearch] = [createQueue(), createQueue()];
  let cancelSearch = () => {};
  onDispose(() => cancelSearch());

  /** Nothing if the code is damaged. @param {string} code */
  function boardOf(code) {
    try {
      return engine.core.boardOfCode(code);
    } catch {
      return undefined;
    }
  }

  /** The first call for a board starts its search. @type {(code: string) => Answer} */
  function answerOf(code) {
    const known = answers.get(code);
    if (known) return known.value;
    const answer = signal(NOTHING_KNOWN);
    answers.set(code, answer);
    queueSearch((done) => {
      /** @param {News<"solve">} news */
      function hear({ progress, result }) {
        if (progress) return;
        answer.value = result ? informed(NOTHING_KNOWN, result) : { status: "failed", atLeast: 0 };
        done();
      }
      const board = boardOf(code);
      if (!board) return hear({});
      const request = { board, played: NO_ROUTE, maxMs: SEARCH_MS };
      if (!hasHelpers(board) && board.cells.length <= QUICK_CELLS) hear(engine.runNow("solve", request));
      else cancelSearch = engine.startJob("solve", request, hear);
    });
    return answer.value;
  }

  /**
   * Draws a board, and returns what words its size and, if that may be shown, its answer.
   * @type {(canvas: HTMLCanvasElement, code: string, asPuzzle?: boolean) => () => string}
   */
  function draw(canvas, code, asPuzzle) {
    const board = boardOf(code);
    if (!board) return () => text().damaged;
    drawMiniature(ui, canvas, board);
    const [size, variant] = [nameSize(board), variantOf(board)];
    if (variant) return () => `${size} · ${variant.say(ui.words).caption}`;
    if (session.spoilers.shownOf(board, asPuzzle) === "nothing") return () => `${size} · ${text().puzzle}`;
    return () => `${size} · ${answerFigure(ui.words, answerOf(code))}`;
  }

  /**
   * `detail` takes the place of the size and the answer, unless it has nothing to say.
   * @param {{ code: string, isPuzzle?: boolean }} saved
   * @param {{ name: Child, detail?: () => string | false, onOpen: () => void }} needs
   * @param {Child[]} tools Buttons to stand under it.
   */
  function card({ code, isPuzzle }, { name, detail, onOpen }, ...tools) {
    const describe = signal(/** @type {() => string} */ (() => "…"));
    const { canvas, element } = blankCard({ name, detail: () => detail?.() || describe.value(), onOpen });
    if (tools.length > 0) element.append(create("div", { className: "card-tools" }, ...tools));
    queueDrawing((done) => {
      if (element.isConnected) describe.value = draw(canvas, code, isPuzzle);
      done();
    });
    return element;
  }

  return { card, answerOf };
}
