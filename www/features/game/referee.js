// The referee's screen. A round goes as it does at the table: hidden answer, a claim, the number, the route, next round.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { BoardInput, Gesture, Press } from "../../widgets/board/input.js" */
/** @import { App } from "../feature.js" */
/** @import { Round } from "./game.js" */
/** @import { Journal } from "./journal.js" */
import { computed } from "@preact/signals-core";
import { answerFigure, whyUnfinished } from "../../model/answer.js";
import { routeScene, routeTrack } from "../../render/motion.js";
import { randomSeed } from "../../session/orders.js";
import { createPlayback } from "../../session/playback.js";
import { onChange } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";
import * as COMMON from "../../text/common.js";
import * as PLAY from "../../text/play.js";
import { button } from "../../widgets/controls.js";
import { create, filled, listen } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";
import { keyOf } from "../../widgets/keys.js";
import { mountTransport } from "../../widgets/transport.js";
import { revealButton } from "./answer.js";
import { BARE_GOAL, robotPicture, targetPicture } from "./art.js";
import { createClaim } from "./claim.js";
import { createDragging } from "./dragging.js";
import { createEnding } from "./ending.js";
import { isRound, nearestTarget, openTargets, robotsByColour, targetOf } from "./game.js";
import { pieceDrawing } from "./pictures.js";
import { boardArea, buttonRow, gameScreen } from "./screen.js";
import { targetsDialog } from "./targets.js";
import * as GAME from "./text.js";
import { describeAim } from "./variant.js";

/** @typedef {"round" | "claim" | "ending"} Step */
/** @typedef {{ journal: Journal, notice: HTMLElement, edit: () => void, correct: (round: Round) => void }} Needs */
/** @typedef {ReturnType<typeof createReferee>} Referee */

/** @type {(app: App, needs: Needs) => HTMLElement} */
export function refereeScreen(app, needs) {
  const { ui } = app;
  const referee = createReferee(app, needs.journal);
  const { step, view, playback } = referee;
  const input = computed(() => /** @type {BoardInput} */ ({ press: view.value.press, hover: () => "pointer" }));
  const board = boardArea({
    ui,
    scene: () => view.value.scene(),
    input: () => input.value,
    playback: () => (step.value === "round" ? playback : undefined),
  });
  const rows = [...roundRows(app, referee, needs), ...endingRows(app, referee)];
  const screen = gameScreen(ui, "referee", board, status(app, referee), ...rows, needs.notice);
  listen(screen, "keydown", (event) => obeyKey(referee, event) && event.preventDefault());
  return screen;
}

/** @param {App} app @param {Journal} journal */
function createReferee(app, journal) {
  const { ui, engine, session } = app;
  const text = ui.words(GAME);
  // The board may stop being a round a moment before this screen is taken down.
  let latest = /** @type {Round} */ (session.board.peek());
  const round = computed(() => {
    if (isRound(session.board.value)) latest = session.board.value;
    return latest;
  });
  const step = stateFor(round, () => /** @type {Step} */ (journal.claim.peek().length > 0 ? "claim" : "round"));
  const claim = createClaim(app, round, journal);
  const ending = createEnding(session, round);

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
    const goal = nearestTarget(round.peek(), openTargets(round.peek()), press.place);
    const tap = () => goal !== undefined && goal !== round.peek().goal && session.change({ ...round.peek(), goal });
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
    const next = engine.core.nextRound({ ...round.peek(), robots }, randomSeed());
    if (next) session.change(next);
    else ui.notify({ say: () => text().noTarget, isProblem: true });
  }

  function endRound() {
    if (claim.isWon.peek()) return startNextRound(claim.robots.peek());
    ending.followsRoute.value = session.route.peek().length > 0;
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

/** A colour's number picks its robot for a claim, and the arrows slide it. @type {(referee: Referee, event: KeyboardEvent) => boolean} */
function obeyKey({ round, step, claim, undo }, event) {
  const { name, direction, withCommand, withShift } = keyOf(event);
  const robot = robotsByColour(round.peek())[Number(name) - 1];
  if (name === "z" && withCommand && !withShift) undo.peek().run?.();
  else if (withCommand || event.altKey || step.peek() === "ending") return false;
  else if (robot !== undefined) [claim.chosen.value, step.value] = [robot, "claim"];
  else if (direction && step.peek() === "claim") claim.slide(direction);
  else return false;
  return true;
}

/** The round, its target, as much of the answer as was asked for, and what to do now. @type {(app: App, referee: Referee) => HTMLElement} */
function status({ ui, session }, { round, step, view, claim }) {
  const text = ui.words(GAME);
  const symbol = pieceDrawing(() => {
    const target = targetOf(round.value);
    return target ? targetPicture(target, { isLit: true }) : BARE_GOAL;
  });
  const isAsked = () => step.value !== "ending" && session.spoilers.shown.value !== "nothing";
  const figure = () => isAsked() && answerFigure(ui.words, session.answer.value);
  const heading = () => (step.value === "ending" ? text().whereAreRobots : text().round(round.value.attachment.round));
  function nameTarget() {
    const target = targetOf(round.value);
    return step.value !== "ending" && !isAsked() && target && text().target(target);
  }
  return create(
    "div",
    { className: "game-status", role: "status", "data-has-won": () => step.value === "claim" && claim.isWon.value },
    symbol,
    create("h2", { id: "round" }, heading),
    create("span", {}, nameTarget),
    create("strong", { id: "round-answer" }, figure),
    create("p", { id: "round-sentence" }, () => view.value.sentence()),
  );
}

/** @type {(app: App, referee: Referee, needs: Needs) => HTMLElement[]} */
function roundRows(app, referee, { edit, correct }) {
  const { ui, session } = app;
  const { round, step, claim, playback, undo } = referee;
  const text = ui.words(GAME);
  const isShown = () => step.value !== "ending";
  const isClaim = () => step.value === "claim";
  const hasRoute = () => session.route.value.length > 0;

  const undoButton = button(icon("undo"), () => undo.value.run?.(), {
    id: "take-back",
    className: "icon",
    title: () => undo.value.label,
    "aria-label": () => undo.value.label,
    "aria-disabled": () => !undo.value.run,
  });
  function listTargets() {
    ui.dialog.value = targetsDialog(app, round.value);
  }
  const tools = buttonRow(
    () => !isClaim() && !hasRoute(),
    button(() => text().targets, listTargets, { id: "open-targets" }),
    button(
      () => text().setUp,
      () => correct(round.value),
      { id: "correct", hidden: () => round.value.attachment.tiles.length === 0 },
    ),
    button(() => text().edit, edit, { id: "edit-board" }),
  );
  const transport = buttonRow(() => !isClaim() && hasRoute());
  mountTransport(transport, { ui, playback });

  /** @type {(robot: number, place: number) => HTMLElement} */
  function robotButton(robot, place) {
    const colour = round.value.attachment.colours[robot];
    function choose() {
      claim.chosen.value = robot;
    }
    return button([pieceDrawing(() => robotPicture(colour)), create("kbd", {}, String(place + 1))], choose, {
      "aria-label": () => `${text().robots[colour]} ${place + 1}`,
      "aria-pressed": () => claim.chosen.value === robot,
    });
  }
  const robots = filled(buttonRow(isClaim), () => robotsByColour(round.value).map(robotButton));

  function toggleClaim() {
    step.value = isClaim() ? "round" : "claim";
  }
  function showRoute() {
    step.value = "round";
  }
  return [
    buttonRow(isShown, undoButton, tools, robots, transport),
    buttonRow(
      isShown,
      button(() => text().tryClaim, toggleClaim, { id: "try-claim", "aria-pressed": isClaim }),
      revealButton(app, showRoute),
      button(() => text().nextRound, referee.endRound, { id: "next-round", className: "primary" }),
    ),
  ];
}

/** @type {(app: App, referee: Referee) => HTMLElement[]} */
function endingRows({ ui }, { round, step, ending, startNextRound }) {
  const text = ui.words(GAME);
  const isShown = () => step.value === "ending";
  /** @type {(label: () => string, followsRoute: boolean) => HTMLElement} */
  function choice(label, followsRoute) {
    function choose() {
      ending.followsRoute.value = followsRoute;
    }
    return button(label, choose, {
      "aria-pressed": () => ending.followsRoute.value === followsRoute,
      "aria-disabled": () => followsRoute && !ending.hasRoute(),
    });
  }
  function cancel() {
    step.value = "round";
  }
  return [
    buttonRow(
      isShown,
      choice(() => text().asTheyStand, false),
      choice(() => text().afterRoute, true),
    ),
    buttonRow(
      isShown,
      button(() => ui.words(COMMON)().cancel, cancel),
      button(
        () => text().startRound(round.value.attachment.round + 1),
        () => startNextRound(ending.board.value.robots),
        { id: "start-round", className: "primary" },
      ),
    ),
  ];
}
