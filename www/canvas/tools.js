// What each tool does to the board as a stroke moves, whatever moves it.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Tool } from "../state/interface.js" */
/** @import { Pose } from "./scene.js" */
import {
  cellAt,
  GOAL,
  OBSTACLE,
  painted,
  pieceAt,
  placed,
  WALL_BELOW,
  WALL_RIGHT,
  withoutHelpers,
} from "../state/board.js";

/** @typedef {(place: Pose) => Board} Stroke Gives the board after the stroke has reached a place. */

/** How near a cell's side the eraser must start to take a wall, in cells. */
const WALL_REACH = 0.25;

/** How far a wall stroke goes before its direction, not its start, says which way the wall runs. */
const WALL_DRAG = 0.7;

/**
 * @param {Board} board
 * @param {Tool} tool
 * @param {Pose} start
 * @param {number} [drawnRobot] A robot that playback has left there.
 * @returns {Stroke}
 */
export function beginStroke(board, tool, start, drawnRobot) {
  const cell = cellAt(board, start.row, start.column);
  const piece = cell === undefined ? undefined : (pieceAt(board, cell) ?? drawnRobot);
  const side = nearestSide(start);

  if (tool === "wall") return walling(board, start, true);
  if (tool === "erase")
    return side.hasWall(board) && side.distance < WALL_REACH ? walling(board, start, false) : erasing(board, start);
  if (tool === "helper")
    return piece !== undefined && piece > 0 ? movingHelper(board, piece) : moving(board, board.robots.length);
  if (tool === "robot" || tool === "goal") return moving(board, tool === "robot" ? 0 : GOAL);
  if (piece !== undefined) return moving(board, piece);
  const isOn = !(board.cells[cell ?? -1] & OBSTACLE);
  return sweeping(board, start, (current, places) => painted(current, cellsAt(board, places), OBSTACLE, isOn));
}

/**
 * Applies `edit` to places close enough together that a fast stroke skips no cell.
 * @type {(board: Board, start: Pose, edit: (board: Board, places: Pose[]) => Board) => Stroke}
 */
function sweeping(board, start, edit) {
  let [current, last] = [board, start];
  return (place) => {
    const [down, across] = [place.row - last.row, place.column - last.column];
    const count = Math.ceil(Math.max(Math.abs(down), Math.abs(across))) || 1;
    const places = Array.from({ length: count + 1 }, (_, i) => ({
      row: last.row + (down * i) / count,
      column: last.column + (across * i) / count,
    }));
    [current, last] = [edit(current, places), place];
    return current;
  };
}

/** @type {(board: Board, places: Pose[]) => number[]} */
const cellsAt = (board, places) => places.flatMap(({ row, column }) => cellAt(board, row, column) ?? []);

/** @type {(board: Board, start: Pose) => Stroke} */
function erasing(board, start) {
  return sweeping(board, start, (current, places) => {
    const cells = cellsAt(board, places);
    return withoutHelpers(painted(current, cells, OBSTACLE, false), cells);
  });
}

/**
 * Each step starts from the first board, so the obstacles that a piece is dragged over come back.
 * @type {(board: Board, piece: number) => Stroke}
 */
function moving(board, piece) {
  let [current, last] = [board, /** @type {number | undefined} */ (undefined)];
  const home = piece === GOAL ? board.goal : board.robots[piece];
  return ({ row, column }) => {
    const cell = cellAt(board, row, column);
    if (cell === undefined || cell === last) return current;
    const next = placed(board, piece, cell);
    if (next !== board || cell === home) [current, last] = [next, cell];
    return current;
  };
}

/**
 * A tap on a helper removes it; a drag moves it.
 * @type {(board: Board, piece: number) => Stroke}
 */
function movingHelper(board, piece) {
  const [move, removed] = [moving(board, piece), withoutHelpers(board, [board.robots[piece]])];
  let hasMoved = false;
  return (place) => {
    const moved = move(place);
    hasMoved ||= moved !== board;
    return hasMoved ? moved : removed;
  };
}

/** @param {Pose} place */
function nearestSide(place) {
  const [horizontal, vertical] = [gridLine(place, true), gridLine(place, false)];
  return horizontal.distance < vertical.distance ? horizontal : vertical;
}

/**
 * The nearest grid line that runs one way, and how to find the cells that own the walls on it.
 * @param {Pose} place
 * @param {boolean} isHorizontal
 */
function gridLine(place, isHorizontal) {
  const [at, bit] = isHorizontal ? [place.row, WALL_BELOW] : [place.column, WALL_RIGHT];
  /** @type {(board: Board, along: Pose) => number | undefined} */
  const ownerAt = (board, along) =>
    isHorizontal ? cellAt(board, Math.round(at) - 1, along.column) : cellAt(board, along.row, Math.round(at) - 1);
  const hasWall = (/** @type {Board} */ board) => Boolean(board.cells[ownerAt(board, place) ?? -1] & bit);
  return { bit, ownerAt, hasWall, distance: Math.abs(at - Math.round(at)) };
}

/**
 * A stroke keeps to one grid line. It erases if it starts on a wall.
 * @type {(board: Board, start: Pose, mayDraw: boolean) => Stroke}
 */
function walling(board, start, mayDraw) {
  /** @param {ReturnType<typeof gridLine>} line */
  function along({ bit, ownerAt, hasWall }) {
    const owners = (/** @type {Pose[]} */ places) => places.flatMap((place) => ownerAt(board, place) ?? []);
    return sweeping(board, start, (current, places) =>
      painted(current, owners(places), bit, mayDraw && !hasWall(board)),
    );
  }
  let [stroke, isSettled] = [along(nearestSide(start)), false];
  return (place) => {
    const [down, across] = [Math.abs(place.row - start.row), Math.abs(place.column - start.column)];
    if (!isSettled && Math.max(down, across) > WALL_DRAG)
      [stroke, isSettled] = [along(gridLine(start, across > down)), true];
    return stroke(place);
  };
}
