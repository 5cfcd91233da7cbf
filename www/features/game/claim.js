// A player's claim: their moves are made on the screen, and the module says whether they win.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Direction } from "#core" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { Gesture, Press } from "../../widgets/board/input.js" */
/** @import { App } from "../feature.js" */
/** @import { Round } from "./game.js" */
/** @import { Journal } from "./journal.js" */
import { computed } from "@preact/signals-core";
import { optimumOf } from "../../model/answer.js";
import { NO_ROUTE, robotsAfter } from "../../model/route.js";
import { msOfSlide, slidingScene } from "../../render/motion.js";
import { createPlayback } from "../../session/playback.js";
import { withEach } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";
import * as PLAY from "../../text/play.js";
import { tapOrSwipe } from "../../widgets/board/swipe.js";
import { nearest, REACH } from "./game.js";
import * as GAME from "./text.js";

/** A claim is entered as fast as it is shown at the table, so its slides are quicker than a route's. */
const PACE = 0.5;

/**
 * @param {Pick<App, "ui" | "engine" | "session">} app
 * @param {ReadonlySignal<Round>} round
 * @param {Journal} journal
 */
export function createClaim({ ui, engine, session }, round, journal) {
  const moves = journal.field("claim", () => NO_ROUTE);
  const situation = computed(() => engine.core.situation(round.value, moves.value));
  const isWon = computed(() => moves.value.length > 0 && situation.value.isWon);
  const robots = computed(() => robotsAfter(round.value.robots, moves.value));
  /** The robot that the next slide moves. */
  const chosen = stateFor(round, () => 0);
  const choices = computed(() => situation.value.choices.filter(({ robot }) => robot === chosen.value));

  const length = computed(() => moves.value.length);
  const msOf = (/** @type {number} */ step) => msOfSlide(round.peek(), moves.peek()[step]) * PACE;
  const track = computed(() => ({ subject: round.value, length: length.value, msOf }));
  const playback = createPlayback(track, { ...ui.pace, speed: computed(() => 1) });
  // Only a new move is animated, not a claim that a reload or Undo brings back.
  withEach(track, () => playback.glide(length.peek()));
  const { time } = playback;

  /** @param {Direction} direction */
  function slide(direction) {
    const choice = choices.peek().find((move) => move.direction === direction);
    if (!choice) return ui.announce(ui.words(PLAY)().blocked);
    moves.value = [...moves.peek(), choice];
    playback.glide(length.peek() - 1, length.peek());
  }

  /** A swipe slides a robot. A tap picks one, or one of the places where it can stop. @type {(press: Press) => Gesture} */
  function press(pressed) {
    const [board, standing, { place }] = [round.peek(), robots.peek(), pressed];
    /** @param {number | undefined} cell */
    function chooseAt(cell) {
      if (cell !== undefined) chosen.value = standing.indexOf(cell);
    }
    function tap() {
      const cell = nearest(board, [...standing, ...choices.peek().map(({ to }) => to)], place, REACH.tap);
      const choice = choices.peek().find(({ to }) => to === cell);
      if (choice) slide(choice.direction);
      else chooseAt(cell);
    }
    return tapOrSwipe(pressed, tap, (direction) => {
      chooseAt(nearest(board, standing, place, REACH.drag));
      slide(direction);
    });
  }

  /** @returns {Scene} */
  function scene() {
    const sliding = slidingScene(round.value, moves.value, time.value, isWon.value);
    if (time.value < length.value || isWon.value) return sliding;
    // Arrows, since outlines round the cells would cover the walls that stop the robot there.
    return {
      ...sliding,
      robots: sliding.robots.with(chosen.value, { ...sliding.robots[chosen.value], scale: 1.25 }),
      arrows: choices.value.map((choice) => ({ ...choice, tone: "preview" })),
    };
  }

  function sentence() {
    const text = ui.words(GAME)();
    const { goal, rules, attachment } = round.value;
    const optimum = session.spoilers.shown.value === "nothing" ? undefined : optimumOf(session.answer.value);
    if (isWon.value) return text.claimWins(length.value) + (optimum ? ` ${text.compared(length.value, optimum)}` : "");

    const last = moves.value.at(-1);
    if (last?.to !== goal) return last ? text.claimSoFar(length.value) : text.claimHelp;
    const name = (/** @type {number} */ robot) => text.robots[attachment.colours[robot]];
    return rules.anyRobot || last.robot === 0 ? text.hasNotTurned(name(last.robot)) : text.wrongRobot(name(0));
  }

  function takeBack() {
    moves.value = moves.peek().slice(0, -1);
  }

  return { length, robots, isWon, chosen, slide, takeBack, press, scene, sentence };
}
