// What a press on the board means: an edit, a move in a game, or a pan.

/** @import { Tool } from "../state/interface.js" */
/** @import { Pose } from "./scene.js" */
/** @import { View } from "./view.js" */
import { playback, scene } from "../shows/index.js";
import { cellAt } from "../state/board.js";
import { beginSeries, board } from "../state/document.js";
import { choices, game, robots, select, slide } from "../state/game.js";
import { announce, tab } from "../state/interface.js";
import { directionOf } from "../state/route.js";
import { describeCell, text } from "../text/index.js";
import { beginStroke } from "./tools.js";

/** A press that travels less than this many pixels is a tap. */
const TAP = 12;

/**
 * @typedef {object} Gesture Points are in the canvas's CSS pixels.
 * @property {(point: number[]) => void} [move]
 * @property {(point: number[]) => void} [end]
 * @property {() => void} [cancel]
 */

/**
 * An edit that undoes as one step, and is announced once, at its end.
 * @param {Tool} tool
 * @param {Pose} start
 * @param {number} [drawnRobot]
 */
export function beginEdit(tool, start, drawnRobot) {
  const before = board.value;
  const [series, stroke] = [beginSeries(), beginStroke(before, tool, start, drawnRobot)];
  let last = start;
  /** @param {Pose} place */
  function move(place) {
    const next = stroke(place);
    if (next !== board.value) series.change(next);
    last = place;
  }
  function end() {
    series.end();
    const cell = cellAt(board.value, last.row, last.column);
    const outcome = board.value === before ? text().unchanged : text().edited;
    announce(`${outcome} ${cell === undefined ? "" : describeCell(board.value, cell)}`);
  }
  move(start);
  return { move, end, cancel: series.revert };
}

/** @type {(view: View, tool: Tool, start: number[]) => Gesture} */
export function editing(view, tool, start) {
  const place = view.placeAt(start);
  // A robot can also be picked up where playback has left it.
  const isThere = (/** @type {Pose} */ pose) =>
    Math.round(pose.row) === Math.floor(place.row) && Math.round(pose.column) === Math.floor(place.column);
  const drawn = playback.value.isPlaying.value || tab.value !== "solution" ? -1 : scene.value.robots.findIndex(isThere);
  const edit = beginEdit(tool, place, drawn < 0 ? undefined : drawn);
  return { ...edit, move: (point) => edit.move(view.placeAt(point)) };
}

/**
 * Drags the view. A tap centres it instead, for those who cannot drag.
 * @type {(view: View, start: number[]) => Gesture}
 */
export function panning(view, start) {
  // Otherwise the view would be pulled back to the robot.
  if (playback.value.isPlaying.value) playback.value.toggle();
  let last = start;
  return {
    move(point) {
      view.panBy(point[0] - last[0], point[1] - last[1]);
      last = point;
    },
    end([x, y]) {
      const { width, height } = view.frame.value;
      if (Math.hypot(x - start[0], y - start[1]) < TAP) view.panBy(width / 2 - x, height / 2 - y);
    },
  };
}

/**
 * A swipe slides the robot. A tap picks a robot, or one of the places where it can stop.
 * @type {(view: View, start: number[]) => Gesture}
 */
export function playing(view, start) {
  const { row, column } = view.placeAt(start);
  const cell = cellAt(board.value, row, column) ?? -1;
  if (robots.value.includes(cell)) select(robots.value.indexOf(cell));
  return {
    end([x, y]) {
      const [across, down] = [x - start[0], y - start[1]];
      if (Math.hypot(across, down) < TAP) {
        const choice = choices.value.find(({ robot, to }) => robot === game.value.robot && to === cell);
        if (choice) slide(directionOf(board.value, choice));
      } else if (Math.abs(across) > Math.abs(down)) slide(across > 0 ? "right" : "left");
      else slide(down > 0 ? "down" : "up");
    },
  };
}
