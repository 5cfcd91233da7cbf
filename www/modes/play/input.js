// Swipes, taps and keys in a game.

/** @import { Direction } from "#core" */
/** @import { BoardInput, Gesture, Press } from "../../widgets/board/input.js" */
/** @import { Key } from "../../widgets/keys.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Game } from "./game.js" */
import { robotOrder } from "../../model/robots.js";
import * as PLAY from "../../text/play.js";
import { tapOrSwipe } from "../../widgets/board/swipe.js";
import { runKey } from "../../widgets/keys.js";

const ROBOT_KEYS = ["1", "2", "3", "4", "5"];

/** @type {(ui: Ui, game: Game, direction: Direction) => void} */
export function slideOrSayBlocked(ui, game, direction) {
  if (!game.slide(direction) && !game.isWon.peek()) ui.announce(ui.words(PLAY)().blocked);
}

/** @type {(needs: Pick<ModeNeeds, "ui" | "session">, game: Game) => { input: BoardInput, pageKey: (key: Key) => boolean }} */
export function createInput({ ui, session }, game) {
  const boardKeys = {
    backspace: game.takeBack,
    home: game.restart,
    h: game.hint,
    ...Object.fromEntries(
      ROBOT_KEYS.map((key, place) => [key, () => game.select(robotOrder(session.board.peek())[place])]),
    ),
  };

  /** A swipe slides the robot. A tap picks a robot, or one of the places where it can stop. @type {(press: Press) => Gesture} */
  function press(pressed) {
    const { cell } = pressed;
    const choice = game.choices.peek().find(({ to }) => to === cell);
    const robot = game.robots.peek().indexOf(cell ?? -1);
    const tap = () => choice && game.slide(choice.direction);
    if (robot >= 0) game.select(robot);
    return tapOrSwipe(pressed, tap, (direction) => slideOrSayBlocked(ui, game, direction));
  }

  /** @param {Key} key */
  function pageKey({ name, direction, withCommand, withShift }) {
    if (direction && !withCommand) slideOrSayBlocked(ui, game, direction);
    else if (name === "z" && withCommand && !withShift) game.takeBack();
    else return false;
    return true;
  }

  return { input: { press, hover: () => "pointer", key: (key) => runKey(boardKeys, key) }, pageKey };
}
