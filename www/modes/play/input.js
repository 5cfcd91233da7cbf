// Swipes, taps and keys in an attempt.

/** @import { Direction } from "#core" */
/** @import { BoardInput, Gesture, Press } from "../../widgets/board/input.js" */
/** @import { Key } from "../../widgets/keys.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Attempt } from "./attempt.js" */
import { robotOrder } from "../../model/robots.js";
import * as PLAY from "../../text/play.js";
import { tapOrSwipe } from "../../widgets/board/swipe.js";
import { runKey } from "../../widgets/keys.js";

const ROBOT_KEYS = ["1", "2", "3", "4", "5"];

/** @type {(ui: Ui, attempt: Attempt, direction: Direction) => void} */
export function slideOrSayBlocked(ui, attempt, direction) {
  if (!attempt.slide(direction) && !attempt.isWon.peek()) ui.announce(ui.words(PLAY)().blocked);
}

/** @type {(needs: Pick<ModeNeeds, "ui" | "session">, attempt: Attempt) => { input: BoardInput, pageKey: (key: Key) => boolean }} */
export function createInput({ ui, session }, attempt) {
  const boardKeys = {
    backspace: attempt.takeBack,
    home: attempt.restart,
    h: attempt.hint,
    ...Object.fromEntries(
      ROBOT_KEYS.map((key, place) => [key, () => attempt.select(robotOrder(session.board.peek())[place])]),
    ),
  };

  /** A swipe slides the robot. A tap picks a robot, or one of the places where it can stop. @type {(press: Press) => Gesture} */
  function press(pressed) {
    const { cell } = pressed;
    const choice = attempt.choices.peek().find(({ to }) => to === cell);
    const robot = attempt.robots.peek().indexOf(cell ?? -1);
    const tap = () => choice && attempt.slide(choice.direction);
    if (robot >= 0) attempt.select(robot);
    return tapOrSwipe(pressed, tap, (direction) => slideOrSayBlocked(ui, attempt, direction));
  }

  /** @param {Key} key */
  function pageKey({ name, direction, withCommand, withShift }) {
    if (direction && !withCommand) slideOrSayBlocked(ui, attempt, direction);
    else if (name === "z" && withCommand && !withShift) attempt.takeBack();
    else return false;
    return true;
  }

  return { input: { press, hover: () => "pointer", key: (key) => runKey(boardKeys, key) }, pageKey };
}
