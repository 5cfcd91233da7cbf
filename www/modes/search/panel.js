// The Search tab's panel: each step in words, the queue or stack, and the work of both methods.

/** @import { Recording } from "#core" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { Replay } from "./replay.js" */
import { computed } from "@preact/signals-core";
import { describeError } from "../../model/describe.js";
import { depthEnds, stepCount } from "../../model/trace.js";
import * as COMMON from "../../text/common.js";
import * as SEARCH from "../../text/search.js";
import { button, note, segments, tableRow } from "../../widgets/controls.js";
import { create, filled, mount } from "../../widgets/dom.js";
import { legendList } from "../../widgets/legend.js";
import { METHODS } from "./replay.js";

/** @type {(root: Element, needs: { ui: Ui, replay: Replay }) => () => void} */
export function mountPanel(root, { ui, replay }) {
  const [text, common] = [ui.words(SEARCH), ui.words(COMMON)];
  const { method, canRecord, recordings, recording, playback, show } = replay;
  const holder = () => (method.value === "breadth" ? "queue" : "stack");

  function trouble() {
    if (!canRecord.value) return text().cannotTrace;
    if (recordings.error.value) return describeError(ui.words, recordings.error.value);
    return recording.value?.cut && text().traceCut(stepCount(recording.value));
  }

  return mount(root, () => [
    note(trouble, "search-note"),
    button(() => common().retry, recordings.retry, { hidden: () => !recordings.error.value }),
    create(
      "div",
      { id: "search-view", className: "stack", hidden: () => !canRecord.value || Boolean(recordings.error.value) },
      create(
        "p",
        { id: "search-step", className: "sentence", "aria-live": () => (playback.isPlaying.value ? "off" : "polite") },
        () => show.sentence.value || common().searching,
      ),
      create(
        "div",
        { className: "queue" },
        create("h2", { id: "waiting-title" }, () => text()[holder()](show.waiting.value.length)),
        create("p", { id: "waiting" }, () => show.listWaiting(holder())),
      ),
      segments(
        "method",
        () => text().method,
        method,
        METHODS,
        (name) => text()[name],
      ),
      depthButtons(ui, replay),
      legendList(ui, show.legend),
      workTable(ui, replay),
    ),
  ]);
}

/** @type {(ui: Ui, replay: Replay) => HTMLElement} */
function depthButtons(ui, { method, recording, playback }) {
  const text = ui.words(SEARCH);
  const ends = computed(() => (recording.value ? depthEnds(recording.value) : []));
  return create(
    "div",
    { id: "depths", className: "row actions", hidden: () => method.value !== "breadth" },
    button(
      () => text().previousDepth,
      () => playback.seek(ends.value.findLast((end) => end < playback.step.value) ?? 0),
    ),
    button(
      () => text().nextDepth,
      () => playback.seek(ends.value.find((end) => end > playback.step.value) ?? playback.length.value),
    ),
  );
}

/** @type {(ui: Ui, replay: Replay) => HTMLElement} */
function workTable(ui, { recordings }) {
  const text = ui.words(SEARCH);
  /** A search that gave up would have done more. @type {(recording: Recording, count: number) => string} */
  const figure = ({ answer }, count) => count.toLocaleString("en") + (answer === undefined ? "+" : "");

  return filled(create("table", { id: "work" }), () => {
    const both = recordings.result.value;
    if (!both) return [];
    /** @type {(head: string, read: (recording: Recording) => string) => HTMLElement} */
    const row = (head, read) => tableRow([head], read(both.breadth), read(both.depth));
    return [
      tableRow([text().work, text().breadth, text().depth]),
      row(text().answer, ({ answer }) => String(answer ?? text().gaveUp)),
      row(text().cellsVisited, (recording) => figure(recording, recording.visits)),
    ];
  });
}
