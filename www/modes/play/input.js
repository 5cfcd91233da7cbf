// Swipes, taps and keys in a game.

/** @import { Direction } from "#core" */
/** @import { BoardInput, Gesture, Press } from "../../widgets/board/input.js" */
/** @import { Key } from "../../widgets/keys.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Game } from "./game.js" */
import { robotOrder } from "../../model/robots.js";
import * as PLAY from "../../text/play.js";
import { runKey } from "../../widgets/keys.js";

/** A press that travels fewer pixels than this is a tap, however unsteady. */
const SWIPE_FROM = 12;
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
  function press({ point, cell }) {
    const choice = game.choices.peek().find(({ to }) => to === cell);
    const robot = game.robots.peek().indexOf(cell ?? -1);
    const tap = () => choice && game.slide(choice.direction);
    if (robot >= 0) game.select(robot);
    return {
      tap,
      // Taking the drag keeps a swipe from scrolling the page.
      drag() {},
      drop({ point: end }) {
        const [across, down] = [end.x - point.x, end.y - point.y];
        if (Math.hypot(across, down) < SWIPE_FROM) tap();
        else if (Math.abs(across) > Math.abs(down)) slideOrSayBlocked(ui, game, across > 0 ? "right" : "left");
        else slideOrSayBlocked(ui, game, down > 0 ? "down" : "up");
      },
    };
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
