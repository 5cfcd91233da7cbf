// What a press on the board means: an edit, a move in a game, or a pan.

/** @import { Tool } from "../state/interface.js" */
/** @import { Pose } from "./scene.js" */
/** @import { View } from "./view.js" */
import { cellAt } from "../state/board.js";
import { beginSeries, board } from "../state/document.js";
import { choices, game, robots, select, slide } from "../state/game.js";
import { announce } from "../state/interface.js";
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
 */
export function beginEdit(tool, start) {
  const before = board.value;
  const [series, stroke] = [beginSeries(), beginStroke(before, tool, start)];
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
  const edit = beginEdit(tool, view.placeAt(start));
  return { ...edit, move: (point) => edit.move(view.placeAt(point)) };
}

/**
 * Drags the view. A tap centres it instead, for those who cannot drag.
 * @type {(view: View, start: number[]) => Gesture}
 */
export function panning(view, start) {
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
