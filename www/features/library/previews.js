// The picture and the answer of each saved board. They are worked out one board at a time, after the list is
// on screen, because a few large boards at once would freeze the page.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Signal } from "@preact/signals-core" */
/** @import { Answer } from "../../model/answer.js" */
/** @import { Size } from "../../model/board.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { App } from "../../app/app.js" */
import { signal } from "@preact/signals-core";
import { answerFigure, informed, NOTHING_KNOWN } from "../../model/answer.js";
import { hasHelpers } from "../../model/board.js";
import { nameSize } from "../../model/describe.js";
import { NO_ROUTE } from "../../model/route.js";
import { contextOf } from "../../render/pen.js";
import { onDispose } from "../../session/scope.js";
import * as LIBRARY from "../../text/library.js";
import * as TABLE from "../../text/table.js";
import { blankCard, drawMiniature } from "../../widgets/card.js";
import { follow } from "../../widgets/dom.js";

/** A board with helpers gets this long. Then its card says what is known so far. */
const SEARCH_MS = 1500;
/** Up to this many cells, a board without helpers is solved on this thread. */
const QUICK_CELLS = 40_000;

/** @typedef {{ picture?: HTMLCanvasElement, size?: Size, round?: number, answer: Answer, isDamaged?: boolean }} Preview */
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

/** @param {App} app */
export function createPreviews({ ui, engine }) {
  /** @type {Map<string, Signal<Preview>>} */
  const previews = new Map();
  const [queueDrawing, queueSearch] = [createQueue(), createQueue()];
  let cancelSearch = () => {};
  onDispose(() => cancelSearch());

  /** @type {(preview: Signal<Preview>, board: Board) => void} */
  function solve(preview, board) {
    const request = { board, played: NO_ROUTE, maxMs: SEARCH_MS };
    /** @param {import("../../engine/engine.js").News<"solve">} news */
    function hear({ result }) {
      preview.value = {
        ...preview.peek(),
        answer: result ? informed(NOTHING_KNOWN, result) : { status: "failed", atLeast: 0 },
      };
    }
    if (!hasHelpers(board) && board.cells.length <= QUICK_CELLS) return hear(engine.runNow("solve", request));
    queueSearch((done) => {
      cancelSearch = engine.startJob("solve", request, (news) => {
        if (news.progress) return;
        hear(news);
        done();
      });
    });
  }

  /** @type {(preview: Signal<Preview>, code: string) => void} */
  function draw(preview, code) {
    try {
      const board = engine.core.boardOfCode(code);
      const picture = document.createElement("canvas");
      drawMiniature(ui, picture, board);
      const size = { height: board.height, width: board.width };
      preview.value = { picture, size, round: board.table?.round, answer: NOTHING_KNOWN };
      // A game's card shows its round instead: the players may not want its answer yet.
      if (!board.table) solve(preview, board);
    } catch {
      preview.value = { answer: NOTHING_KNOWN, isDamaged: true };
    }
  }

  /** @param {string} code */
  return (code) => {
    const known = previews.get(code);
    if (known) return known;
    const preview = signal(/** @type {Preview} */ ({ answer: NOTHING_KNOWN }));
    previews.set(code, preview);
    queueDrawing((done) => {
      draw(preview, code);
      done();
    });
    return preview;
  };
}

/** A card's second line. It never gives away the answer to a puzzle or a round. @type {(words: Words, preview: Preview, isPuzzle?: boolean) => string} */
export function describePreview(words, { size, round, answer, isDamaged }, isPuzzle) {
  const text = words(LIBRARY)();
  if (!size) return isDamaged ? text.damaged : "…";
  if (round !== undefined) return `${nameSize(size)} · ${words(TABLE)().round(round)}`;
  return `${nameSize(size)} · ${isPuzzle ? text.puzzle : answerFigure(words, answer)}`;
}

/** A card that gets its picture once that is drawn. @type {(preview: Signal<Preview>, needs: Parameters<typeof blankCard>[0]) => HTMLElement} */
export function previewCard(preview, needs) {
  const { canvas, element } = blankCard(needs);
  follow(
    () => preview.value.picture,
    (picture) => picture && contextOf(canvas).drawImage(picture, 0, 0),
  );
  return element;
}
