// The referee's screen: the board, the round, and a few large buttons.

import { computed } from "@preact/signals-core";
import { answerFigure } from "../../model/answer.js";
import { onChange } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import { button, choiceButton, iconButton } from "../../widgets/controls.js";
/** @import { BoardInput } from "../../widgets/board/input.js" */
/** @import { App } from "../feature.js" */
/** @import { Round } from "./game.js" */
/** @import { Journal } from "./journal.js" */
/** @import { Referee } from "./referee.js" */
import { dialogButton } from "../../widgets/dialog.js";
import { create, filled, listen } from "../../widgets/dom.js";
import { keyOf } from "../../widgets/keys.js";
import { transport } from "../../widgets/transport.js";
import { revealButton } from "./answer.js";
import { BARE_GOAL, robotPicture, targetPicture } from "./art.js";
import { robotsByColour, targetOf } from "./game.js";
import { pieceDrawing } from "./pictures.js";
import { createReferee } from "./referee.js";
import { boardArea, buttonRow, gameScreen } from "./screen.js";
import { targetsDialog } from "./targets.js";
import * as GAME from "./text.js";

/** @typedef {{ journal: Journal, notice: HTMLElement, edit: () => void, correct: (round: Round) => void }} Needs */

/** @type {(app: App, needs: Needs) => HTMLElement} */
export function refereeScreen(app, needs) {
  const { ui } = app;
  const referee = createReferee(app, needs.journal);
  const { view } = referee;
  const input = computed(() => /** @type {BoardInput} */ ({ press: view.value.press, hover: () => "pointer" }));
  const board = boardArea({ ui, scene: () => view.value.scene(), input: () => input.value });
  const rows = [...roundRows(app, referee, needs), ...endingRows(app, referee)];
  const screen = gameScreen(ui, "referee", board, status(app, referee), ...rows, needs.notice);
  listen(screen, "keydown", (event) => obeyKey(referee, event) && event.preventDefault());
  // A message takes room that a phone can hardly spare, so it goes when the status has news.
  onChange(
    computed(() => [view.value.sentence(), app.session.spoilers.shown.value].join()),
    () => ui.notify(undefined),
  );
  return screen;
}

/** A colour's number picks its robot for a claim, and the arrows slide it. @type {(referee: Referee, event: KeyboardEvent) => boolean} */
function obeyKey({ round, step, claim, ending, undo }, event) {
  const { name, direction, withCommand, withShift } = keyOf(event);
  const robot = robotsByColour(round.peek())[Number(name) - 1];
  if (name === "z" && withCommand && !withShift) undo.peek().run?.();
  else if (name === "escape" && step.peek() === "ending" && !ending.isDragging()) step.value = "round";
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

  const takeBack = () => undo.value.run?.();
  const undoButton = iconButton("undo", () => undo.value.label, takeBack, {
    id: "take-back",
    "aria-disabled": () => !undo.value.run,
  });
  const targets = () => targetsDialog(app, round.value);
  const tools = buttonRow(
    () => !isClaim() && !hasRoute(),
    dialogButton(ui, () => text().targets, targets, { id: "open-targets" }),
    button(
      () => text().setUp,
      () => correct(round.value),
      { id: "correct", hidden: () => round.value.attachment.tiles.length === 0 },
    ),
    button(() => text().edit, edit, { id: "edit-board" }),
  );
  const playing = buttonRow(() => !isClaim() && hasRoute(), transport(ui, playback));

  /** @type {(robot: number, place: number) => HTMLElement} */
  function robotButton(robot, place) {
    const colour = round.value.attachment.colours[robot];
    const content = [pieceDrawing(() => robotPicture(colour)), create("kbd", {}, String(place + 1))];
    return choiceButton(content, claim.chosen, robot, { "aria-label": () => `${text().robots[colour]} ${place + 1}` });
  }
  const robots = filled(buttonRow(isClaim), () => robotsByColour(round.value).map(robotButton));

  function toggleClaim() {
    step.value = isClaim() ? "round" : "claim";
  }
  function showRoute() {
    step.value = "round";
  }
  return [
    buttonRow(isShown, undoButton, tools, robots, playing),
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
  function cancel() {
    step.value = "round";
  }
  return [
    buttonRow(
      isShown,
      choiceButton(() => text().asTheyStand, ending.followsRoute, false),
      choiceButton(() => text().afterRoute, ending.followsRoute, true, { "aria-disabled": () => !ending.hasRoute() }),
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
