// A faulty search beside the right one, on a board where they differ.

import { computed, effect, signal } from "@preact/signals-core";
import { pack, testBoards, trace } from "#core";
import { mountStage } from "../canvas/stage.js";
import { STEP_MS, showTrace } from "../shows/trace.js";
import { createPlayback } from "../state/playback.js";
import { stepCount } from "../state/replay.js";
import { prefersStillness } from "../state/settings.js";
import { text } from "../text/index.js";
import { openDialog } from "./dialogs.js";
import { bindChildren, bindText, byId } from "./dom.js";
import { mountTransport } from "./transport.js";

const MISTAKES = /** @type {const} */ (["marks-crossed", "counts-passing", "walks", "visited-as-walls", "stack"]);

export function mountMistakes() {
  // Set up when first opened, since most visits never come here.
  const stop = effect(() => {
    if (openDialog.value !== "mistakes") return;
    queueMicrotask(() => {
      stop();
      setUp();
    });
  });
}

function setUp() {
  const mistake = signal(/** @type {typeof MISTAKES[number]} */ (MISTAKES[0]));
  const menu = byId("mistake", HTMLSelectElement);
  bindChildren("mistake", () =>
    MISTAKES.map((name) => new Option(text().mistakeNames[name], name, false, name === mistake.peek())),
  );
  menu.addEventListener("change", () => {
    mistake.value = MISTAKES[menu.selectedIndex];
  });

  const all = testBoards();
  const runs = computed(() => {
    const tried = all
      .filter((test) => test.mistake === mistake.value)
      .map((test) => {
        const board = pack(test.rows);
        const faulty = { board, trace: trace(board, mistake.value), mistake: mistake.value };
        return { test, faulty, right: { board, trace: trace(board, "breadth") } };
      });
    return tried.find(({ test, faulty }) => faulty.trace.answer !== test.moves) ?? tried[0];
  });
  const length = () => Math.max(stepCount(runs.value.faulty.trace), stepCount(runs.value.right.trace));
  const playback = createPlayback(computed(() => ({ length: length(), msOf: () => STEP_MS })));

  bindText("mistake-text", () => text().mistake(runs.value.test));
  for (const side of /** @type {const} */ (["faulty", "right"])) {
    const { scene, sentence } = showTrace(
      computed(() => runs.value[side]),
      playback,
    );
    mountStage(byId(side, HTMLCanvasElement), scene);
    bindText(`${side}-title`, () => text().searchGives[side](runs.value[side].trace.answer ?? -1));
    bindText(`${side}-step`, () => sentence.value);
  }
  mountTransport(byId("mistake-transport"), () => playback);
  effect(() => {
    playback.rest(0);
    if (runs.value && openDialog.value === "mistakes" && !prefersStillness.value) playback.play();
  });
}
