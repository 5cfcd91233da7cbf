// Which route is on show, and its playback.

/** @import { Move } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { View } from "../../model/link.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { batch, computed } from "@preact/signals-core";
import { NO_ROUTE } from "../../model/route.js";
import { routeTrack } from "../../render/motion.js";
import { createPlayback } from "../../session/playback.js";
import { after, onChange, withEach } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";

/** Long enough that the robot does not set off between two clicks. */
const AUTOPLAY_AFTER_EDIT_MS = 700;
/** A link's route is found again by stepping to it, and each step visits every cell. These keep that brief. */
const MAX_LINKED = { steps: 200, cells: 1_000_000 };

/** @typedef {ReturnType<typeof createRoutes>} Routes */

/**
 * @param {ModeNeeds} needs
 * @param {ReadonlySignal<bigint>} count How many shortest routes there are, or 0 if that is not known.
 */
export function createRoutes({ ui, engine, session, isActive }, count) {
  const { board } = session;
  /**
   * A route that the user stepped to, or is working through. A shorter one does not replace it unasked.
   * `offset` counts the steps from the first route, and is negative for steps back.
   */
  const picked = stateFor(board, () => /** @type {{ route: Move[], offset: number } | undefined} */ (undefined));
  const route = computed(() =>
    session.route.value === NO_ROUTE ? NO_ROUTE : (picked.value?.route ?? session.route.value),
  );
  const offset = computed(() => picked.value?.offset ?? 0);
  const index = computed(() =>
    count.value > 0n ? ((BigInt(offset.value) % count.value) + count.value) % count.value : 0n,
  );
  const hasShorter = computed(() => session.route.value.length < route.value.length);

  const track = computed(() => ({ subject: board.value, ...routeTrack(board.value, route.value) }));
  const playback = createPlayback(track, ui.pace);

  /** @param {number} delay */
  function playSoon(delay) {
    after(delay, () => {
      const isUntouched = playback.time.peek() === 0 && !playback.isHeld.peek();
      if (isUntouched && isActive.peek() && !ui.pace.prefersStillness.peek()) playback.autoplay();
    });
  }

  onChange(playback.command, (command) => {
    const isUnderWay = command !== undefined && command.target > 0;
    if (isUnderWay && route.peek() !== NO_ROUTE) picked.value = { route: route.peek(), offset: offset.peek() };
    else if (hasShorter.peek()) picked.value = undefined;
  });
  onChange(session.opened, playback.forgetCommands);
  onChange(isActive, () => playback.glide(0));

  // Each new route plays by itself, unless the user has paused since the board was opened.
  let last = { board: board.peek(), length: 0 };
  const settled = computed(() => (isActive.value && !session.isChanging.value ? route.value : NO_ROUTE));
  withEach(settled, ({ length }) => {
    if (length === 0) return;
    const isSameBoard = last.board === board.peek();
    const isShorter = isSameBoard && length < last.length;
    last = { board: board.peek(), length };
    if (isShorter && !playback.isHeld.peek()) playback.glide(0);
    playSoon(isSameBoard || board.peek() === session.opened.peek() ? 0 : AUTOPLAY_AFTER_EDIT_MS);
  });

  /** @param {number} steps Through the shortest routes, which form a ring. */
  function stepBy(steps) {
    let reached = route.peek();
    for (let left = Math.abs(steps); left > 0; left--)
      reached = engine.core.neighbourRoute(board.peek(), reached, steps > 0);
    batch(() => {
      picked.value = { route: reached, offset: offset.peek() + steps };
      playback.glide(0);
    });
  }

  /** @param {number} steps */
  const isLinkable = (steps) =>
    Math.abs(steps) <= Math.min(MAX_LINKED.steps, MAX_LINKED.cells / board.peek().cells.length);

  return {
    route,
    index,
    count,
    hasShorter,
    playback,
    showShorter() {
      batch(() => {
        picked.value = undefined;
        playback.forgetCommands();
      });
    },
    /** @param {boolean} forward */
    stepToNeighbour: (forward) => count.peek() > 1n && stepBy(forward ? 1 : -1),

    /** In a link, `route=2` is the second route and `route=-1` the last. @returns {View} */
    view() {
      const steps = offset.value;
      return steps !== 0 && isLinkable(steps) ? { route: String(steps > 0 ? steps + 1 : steps) } : {};
    },
    /** @param {View} view */
    restore(view) {
      const place = Number(view.route);
      const steps = place > 0 ? place - 1 : place;
      if (Number.isInteger(steps) && isLinkable(steps) && route.peek() !== NO_ROUTE) stepBy(steps);
    },
  };
}
