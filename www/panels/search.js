// The Search tab: each step in words, the queue or stack, and the work of both methods.

/** @import { Trace } from "#core" */
import { computed } from "@preact/signals-core";
import { canTrace, method, playback, sentence, trace, traces, waiting } from "../shows/search.js";
import { board } from "../state/document.js";
import { depthEnds, stepCount } from "../state/replay.js";
import { describeError, nameCell, text } from "../text/index.js";
import { bind, bindChildren, bindRadios, bindShown, bindText, byId, onClick, tableRow } from "./dom.js";

const MAX_CELLS_LISTED = 12;

export function mountSearch() {
  const isBreadthFirst = () => method.value === "breadth";
  bindShown("search-view", () => canTrace.value);
  bindRadios("method", method);
  bindText("search-step", () => sentence.value || (!traces.error.value && text().searching));
  bind(byId("search-step"), "ariaLive", () => (playback.isPlaying.value ? "off" : "polite"));
  bindText("search-note", () => {
    if (!canTrace.value) return text().cannotTrace;
    return traces.error.value
      ? describeError(traces.error.value)
      : trace.value?.cut && text().traceCut(stepCount(trace.value));
  });

  const ends = computed(() => (trace.value ? depthEnds(trace.value) : []));
  bindShown("depths", isBreadthFirst);
  onClick("previous-depth", () => playback.seek(ends.value.findLast((end) => end < playback.step.value) ?? 0));
  onClick("next-depth", () => playback.seek(ends.value.find((end) => end > playback.step.value) ?? Infinity));

  bindText("waiting-title", () => (isBreadthFirst() ? text().queue : text().stack)(waiting.value.length));
  bindText("waiting", () => {
    const next = isBreadthFirst() ? waiting.value : waiting.value.toReversed();
    const names = next.slice(0, MAX_CELLS_LISTED).map((cell) => nameCell(board.value, cell));
    return names.join(" ") + (next.length > MAX_CELLS_LISTED ? " …" : "") || "–";
  });

  bindChildren("work", () => {
    const both = traces.result.value;
    if (!both) return [];
    /** @type {(head: string, read: (trace: Trace) => string) => HTMLElement} */
    const row = (head, read) => tableRow([head], read(both.breadth), read(both.depth));
    /** @type {(trace: Trace, count: number) => string} */
    const figure = (trace, count) => count.toLocaleString("en") + (trace.answer === undefined ? "+" : "");
    return [
      tableRow([text().work, text().breadth, text().depth]),
      row(text().answer, (trace) => String(trace.answer ?? text().gaveUp)),
      row(text().cellsVisited, (trace) => figure(trace, trace.visits)),
      row(text().slidesTried, (trace) => figure(trace, trace.slides)),
    ];
  });
}
