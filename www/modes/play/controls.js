// An attempt's buttons, which are all under the board, so that a phone shows them with it.

/** @import { Direction } from "#core" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { NextPuzzle } from "./next.js" */
import { computed } from "@preact/signals-core";
import { colourOf, nameRobot, robotOrder } from "../../model/robots.js";
import { ARROWS } from "../../model/route.js";
import { onChange } from "../../session/scope.js";
import * as BOARD from "../../text/board.js";
import * as COMMON from "../../text/common.js";
import * as PLAY from "../../text/play.js";
import { button, iconButton } from "../../widgets/controls.js";
import { create, filled, mount } from "../../widgets/dom.js";
import { HINTS } from "./attempt.js";
import { slideOrSayBlocked } from "./input.js";

/** @type {Direction[]} */
const PAD_ORDER = ["left", "up", "down", "right"];

/** @type {(root: Element, needs: ModeNeeds & { attempt: Attempt, next: NextPuzzle }) => () => void} */
export function mountAttemptBar(root, { ui, session, attempt, next }) {
  const text = ui.words(PLAY);
  const { isBusy, cancel } = next.orders;

  return mount(root, () => {
    const isOver = computed(() => attempt.isWon.value || session.answer.value.status === "unreachable");
    const beforeFirstMove = { "aria-disabled": () => attempt.played.value.length === 0 };
    const hint = button(() => text().hints[attempt.state.value.hint], attempt.hint, {
      id: "hint",
      hidden: () => isOver.value,
      "aria-disabled": () =>
        attempt.solver.value.answer.value.status === "unreachable" ||
        (attempt.state.value.hint !== HINTS.none && !attempt.wayOn.value),
    });
    const goOn = button(
      () => next.current().label(),
      () => next.current().run(),
      {
        id: "next-puzzle",
        className: "primary",
        hidden: () => !isOver.value || isBusy.value,
      },
    );
    // After a win, Enter goes on. Not after "Show the rest", where it would be the second of two quick presses.
    onChange(attempt.isWon, (isWon) => {
      if (isWon && !attempt.state.peek().shownFinish) queueMicrotask(() => goOn.focus({ preventScroll: true }));
    });

    return [
      movePad({ ui, session }, attempt),
      create(
        "div",
        { id: "attempt-bar" },
        iconButton("undo", () => text().takeBack, attempt.takeBack, { id: "take-back", ...beforeFirstMove }),
        iconButton("restart", () => text().restart, attempt.restart, { id: "restart", ...beforeFirstMove }),
        hint,
        goOn,
        button(() => ui.words(COMMON)().cancel, cancel, { hidden: () => !isBusy.value }),
      ),
    ];
  });
}

/** A button for each robot, if there are several, and for each direction. @type {(needs: Pick<ModeNeeds, "ui" | "session">, attempt: Attempt) => HTMLElement} */
function movePad({ ui, session }, attempt) {
  /** Buttons, not radios, which would keep the arrow keys for themselves. @type {(robot: number, place: number) => HTMLElement} */
  const chooser = (robot, place) =>
    button(
      [
        () => nameRobot(ui.words, session.board.value, robot),
        create("kbd", { className: "with-keys quiet" }, `${place + 1}`),
      ],
      () => attempt.select(robot),
      {
        "data-colour": () => colourOf(session.board.value, robot),
        "aria-pressed": () => attempt.state.value.robot === robot,
      },
    );

  /** @param {Direction} direction */
  const arrow = (direction) =>
    button(ARROWS[direction], () => slideOrSayBlocked(ui, attempt, direction), {
      className: direction,
      "aria-label": () => ui.words(BOARD)().directions[direction],
    });

  const players = create("div", {
    id: "players",
    role: "group",
    hidden: () => session.board.value.robots.length < 2,
    "aria-label": () => ui.words(PLAY)().robot,
  });
  filled(players, () => robotOrder(session.board.value).map(chooser));
  return create("div", { id: "pad" }, players, ...PAD_ORDER.map(arrow));
}

/** @type {(root: Element, ui: Ui) => () => void} */
export function mountHelp(root, ui) {
  const text = ui.words(PLAY);
  return mount(root, () => [
    create(
      "p",
      { id: "play-help", className: "quiet" },
      () => text().playHelp,
      create("span", { className: "with-keys" }, () => ` ${text().keysHelp}`),
    ),
  ]);
}
