// Make it harder: the board changes as harder ones turn up, and it all undoes as one step.

/** @import { HardenAim } from "../../engine/tasks/make.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { computed, signal } from "@preact/signals-core";
import { hasHelpers } from "../../model/board.js";
import { describeError } from "../../model/describe.js";
import { randomSeed } from "../../session/orders.js";
import { onChange, onDispose, withEach } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import * as HARDEN from "../../text/harden.js";
import { button, form, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { createHardenOptions } from "./harden-options.js";

/** @typedef {ReturnType<typeof createHardener>} Hardener */
/** @typedef {{ series: ReturnType<ModeNeeds["session"]["beginSeries"]>, aim: HardenAim }} Run */

/** @param {ModeNeeds} needs */
export function createHardener(needs) {
  const { ui, engine, session, isActive } = needs;
  const text = ui.words(HARDEN);
  const moves = () => session.answer.value.route?.length ?? 0;
  const options = createHardenOptions(needs, moves);
  const started = signal(/** @type {Run | undefined} */ (undefined));
  /** Any other change to the board ends the series, and so the work. */
  const running = computed(() => (started.value?.series.isActive() ? started.value : undefined));
  onChange(isActive, () => running.peek()?.series.end());

  function stop() {
    const run = running.peek();
    if (run?.series.isEmpty()) report(run.aim, undefined);
    run?.series.end();
  }

  withEach(running, (run) => {
    if (!run) return;
    const { series, aim } = run;
    const board = session.board.peek();
    const cancel = engine.startJob("harden", { board, aim }, ({ progress, result, error }) => {
      const harder = (progress ?? result)?.board;
      if (harder) series.change(harder);
      if (progress) return;
      series.end();
      if (error) ui.notify({ say: () => describeError(ui.words, error), isProblem: true });
      else report(aim, session.board.peek() === board ? undefined : result?.moves);
    });
    onDispose(cancel);
  });

  /** @type {(aim: HardenAim, reached: number | undefined) => void} `reached` is missing if the board is as it was. */
  function report({ moves: wanted = 0, keepRobot, keepGoal }, reached) {
    if (reached === undefined) {
      return ui.notify({ say: () => `${text().foundNothing} ${keepRobot || keepGoal ? text().tryKeepingLess : ""}` });
    }
    ui.notify({
      say: () => (reached < wanted ? text().fellShort(reached, wanted) : text().reached(reached)),
      action: { label: () => ui.words(COMMON)().undo, run: session.undo },
    });
  }

  function start() {
    ui.notify(undefined);
    started.value = {
      aim: { ...options.aim(), seed: randomSeed() },
      series: session.beginSeries({ isNewDrawing: true }),
    };
  }

  return {
    startForm() {
      const { toggle, panel } = options.build();
      return form(
        start,
        {
          id: "harden-form",
          className: "stack",
          hidden: () => hasHelpers(session.board.value) || Boolean(running.value),
        },
        row(
          create("button", { type: "submit", id: "harden" }, () => text().harden),
          toggle,
        ),
        panel,
      );
    },

    /** Goes above the move list, whose growth would push it away. */
    stopBar() {
      const stopButton = button(() => text().stopHardening, stop, { id: "stop-hardening", className: "primary" });
      const bar = create(
        "div",
        { className: "row", hidden: () => !running.value },
        stopButton,
        create("span", { className: "quiet" }, () => text().hardening),
      );
      onChange(running, (run) => run && queueMicrotask(() => stopButton.focus()));
      return bar;
    },
  };
}
