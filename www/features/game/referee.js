// A round as it goes at the table: the hidden answer, a claim, the number, the route, and the next round.

/** @import { Gesture, Press } from "../../widgets/board/input.js" */
/** @import { App } from "../feature.js" */
/** @import { Round } from "./game.js" */
/** @import { Journal } from "./journal.js" */
import { computed } from "@preact/signals-core";
import { whyUnfinished } from "../../model/answer.js";
import { routeScene, routeTrack } from "../../render/motion.js";
import { createPlayback } from "../../session/playback.js";
import { onChange } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import * as PLAY from "../../text/play.js";
import { createClaim } from "./claim.js";
import { createDragging } from "./dragging.js";
import { createEnding } from "./ending.js";
import { isRound, nearest, openTargets, REACH } from "./game.js";
import * as GAME from "./text.js";
import { describeAim } from "./variant.js";

/** @typedef {ReturnType<typeof createReferee>} Referee */

/** A round always draws the same next target, so going back one round too many loses nothing. @param {Round} round */
const seedOf = ({ attachment }) => [...attachment.code].reduce((hash, it) => (31 * hash + it.charCodeAt(0)) >>> 0, 0);

/** @param {App} app @param {Journal} journal */
export function createReferee(app, journal) {
  const { ui, engine, session } = app;
  const text = ui.words(GAME);
  // The board may stop being a round a moment before this screen is taken down.
  let latest = /** @type {Round} */ (session.board.peek());
  const round = computed(() => {
    if (isRound(session.board.value)) latest = session.board.value;
    return latest;
  });
  const claim = createClaim(app, round, journal);
  const ending = createEnding(session, round, journal);
  const firstStep = () => (claim.length.value > 0 ? "claim" : "round");
  const step = journal.field("step", firstStep);

  const playback = createPlayback(
    computed(() => ({ subject: session.route.value, ...routeTrack(round.value, session.route.value) })),
    ui.pace,
  );
  onChange(session.route, () => ui.pace.prefersStillness.peek() || playback.autoplay());
  const dragging = createDragging(round, (robot, cell) =>
    session.change({ ...round.peek(), robots: round.peek().robots.with(robot, cell) }),
  );

  /** @type {(press: Press) => Gesture} */
  function dragOrTakeTarget(press) {
    const board = round.peek();
    const targets = openTargets(board).map(({ cell }) => cell);
    // A tap on a robot is not meant for the target beside it.
    const goal = nearest(board, [...targets, ...board.robots], press.place, REACH.tap) ?? board.goal;
    const tap = () => goal !== board.goal && targets.includes(goal) && session.change({ ...board, goal });
    return { ...dragging.grab(press), tap };
  }

  function describeRound() {
    const answer = session.answer.value;
    const { robots, goal } = round.value;
    if (session.spoilers.shown.value === "nothing" && robots[0] !== goal) return text().roundHelp;
    if (session.spoilers.shown.value === "nothing" || answer.status === "solved")
      return describeAim(ui.words, round.value);
    return answer.status === "unreachable" ? text().noRoute : whyUnfinished(ui.words, answer);
  }

  const views = {
    round: {
      scene: () => dragging.scene.value ?? routeScene(round.value, session.route.value, playback.time.value),
      press: dragOrTakeTarget,
      sentence: describeRound,
    },
    claim,
    ending: { ...ending, sentence: () => text().endingHelp },
  };

  /** @param {number[]} robots */
  function startNextRound(robots) {
    const next = engine.core.nextRound({ ...round.peek(), robots }, seedOf(round.peek()));
    // Undo comes back to the round, not to the question that ended it.
    step.value = firstStep();
    if (next) session.change(next);
    else ui.notify({ say: () => text().noTarget, isProblem: true });
  }

  function endRound() {
    if (claim.isWon.peek()) return startNextRound(claim.robots.peek());
    step.value = "ending";
  }

  /** What Undo would take back now: a claim's last move, or else the last change to the game. */
  const undo = computed(() => {
    if (step.value === "claim" && claim.length.value > 0)
      return { label: ui.words(PLAY)().takeBack, run: claim.takeBack };
    const earlier = journal.earlier.value;
    const number = round.value.attachment.round;
    const isNewRound = earlier && isRound(earlier) && earlier.attachment.round < number;
    const label = isNewRound ? text().backToRound(number - 1) : ui.words(COMMON)().undo;
    return { label, run: earlier && (() => session.change(earlier)) };
  });

  const view = computed(() => views[step.value]);
  return { round, step, view, claim, ending, playback, undo, endRound, startNextRound };
}
