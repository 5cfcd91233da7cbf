// A search with the named mistake beside the right one, pausing where they part.

/** @import { CodeFailure, Recording } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Recorded } from "../../widgets/trace-show.js" */
/** @import { Dialog, Ui } from "../../widgets/ui.js" */
import { signal } from "@preact/signals-core";
import { partingStep, stepCount } from "../../model/trace.js";
import { createPlayback } from "../../session/playback.js";
import { onChange } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import * as SEARCH from "../../text/search.js";
import { mountBoard } from "../../widgets/board/board.js";
import { button, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { legendList } from "../../widgets/legend.js";
import { STEP_MS, showTrace } from "../../widgets/trace-show.js";
import { mountTransport } from "../../widgets/transport.js";

/** A long search starts this many steps before the parting. */
const LEAD_IN = 8;

/** @type {(ui: Ui, failure: CodeFailure) => Dialog} */
export function compareDialog(ui, { board, mistake, searches: [faulty, right] }) {
  const [text, search] = [ui.words(CODE), ui.words(SEARCH)];
  const length = Math.max(stepCount(faulty), stepCount(right));
  const parting = partingStep(faulty, right);
  const pauseAt = parting ?? length;
  const marksCrossed = mistake === "marks-crossed";
  const isStack = mistake === "stack" || mistake === "every-path";

  function build() {
    const playback = createPlayback(signal({ subject: board, length, msOf: () => STEP_MS }), ui.pace);
    let before = 0;
    onChange(playback.time, (time) => {
      const isPassing = before < pauseAt && time >= pauseAt && !playback.isHeld.peek();
      before = time;
      if (isPassing) playback.seek(pauseAt);
    });
    if (ui.pace.prefersStillness.peek()) playback.seek(pauseAt);
    else playback.autoplay(Math.max(0, pauseAt - LEAD_IN));

    const isThere = () => playback.step.value === pauseAt;
    const whereTheyPart = () => (!parting ? text().partAtEnd : isThere() ? text().partHere : text().partAt(parting));
    const controls = create("div");
    mountTransport(controls, { ui, playback });
    return [
      create("p", {}, () => mistake && text().mistakes[mistake][0]),
      create(
        "div",
        { id: "searches" },
        side(ui, () => text().faultySearch, { board, recording: faulty, marksCrossed, isStack }, playback.time),
        side(ui, () => text().rightSearch, { board, recording: right }, playback.time),
      ),
      controls,
      row(
        create("p", { id: "parting", role: "status", "data-here": isThere }, whereTheyPart),
        button(
          () => text().toParting,
          () => playback.seek(pauseAt),
          { "aria-disabled": isThere },
        ),
      ),
      legendList(ui, () => [
        ["waiting", search().legendWaiting],
        ["stop", search().legendSeen],
      ]),
      marksCrossed && legendList(ui, () => [["deadEnd", text().legendCrossed]]),
    ];
  }
  return { id: "compare", title: () => text().compare, build };
}

/** @type {(ui: Ui, title: () => string, recorded: Recorded & { recording: Recording }, time: ReadonlySignal<number>) => HTMLElement} */
function side(ui, title, recorded, time) {
  const show = showTrace(ui, signal(recorded), time);
  const holder = recorded.isStack ? "stack" : "queue";
  const section = create("section", {}, create("h3", {}, title));
  mountBoard(section, { ui, scene: show.scene, canvas: { "aria-label": title } });
  section.append(
    create("p", { className: "sentence" }, () => show.sentence.value),
    create(
      "div",
      { className: "queue" },
      create("b", {}, () => ui.words(SEARCH)()[holder](show.waiting.value.length)),
      create("p", {}, () => show.listWaiting(holder)),
    ),
  );
  return section;
}
