// What each tool does to the board as a stroke moves, whatever moves it.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Place, Refusal } from "./board.js" */
import {
  cellAt,
  GOAL,
  OBSTACLE,
  painted,
  pieceAt,
  placed,
  WALL_BELOW,
  WALL_RIGHT,
  whyNotPlaced,
  withoutHelpers,
} from "./board.js";

/** @typedef {"obstacle" | "erase" | "robot" | "goal" | "wall" | "helper"} Tool */
/** @typedef {(place: Place) => { board: Board, refusal?: Refusal }} Stroke Gives the board after the stroke has reached a place. */
/** @typedef {(place: Place) => boolean} Reach Whether a place may be edited. One that is out of view may not. */
/** @typedef {(edit: (board: Board, places: Place[]) => Board) => Stroke} Sweep */

/** How near a cell's side the eraser must start to take a wall, in cells. */
const WALL_REACH = 0.25;
/** How far a wall stroke goes before its direction, not its start, says which way the wall runs. */
const WALL_DRAG = 0.7;

/** @type {(board: Board, tool: Tool, start: Place, reach?: Reach) => Stroke} */
export function beginStroke(board, tool, start, reach = () => true) {
  /** @type {Sweep} */
  const sweep = (edit) => sweeping(board, start, reach, edit);
  const cell = cellAt(board, start.row, start.column) ?? -1;
  const piece = pieceAt(board, cell);

  switch (tool) {
    case "robot":
      return beginCarrying(board, 0, reach);
    case "goal":
      return beginCarrying(board, GOAL, reach);
    case "helper":
      if (piece !== undefined && piece > 0) return () => ({ board: withoutHelpers(board, [cell]) });
      return beginCarrying(board, board.robots.length, reach);
    case "wall":
      return walling(board, start, sweep, true);
    case "erase": {
      const side = nearestSide(start);
      if (side.hasWall(board) && side.distance < WALL_REACH) return walling(board, start, sweep, false);
      return explained(board, sweep(erased), piece === undefined ? undefined : "erase-piece");
    }
    case "obstacle": {
      const isOn = !(board.cells[cell] & OBSTACLE);
      const stroke = sweep((current, places) => painted(current, cellsAt(board, places), OBSTACLE, isOn));
      return explained(board, stroke, piece === undefined ? undefined : "obstacle-on-piece");
    }
  }
}

/**
 * Carries a piece. Each step starts from the first board, so nothing that it passes over is touched,
 * and wherever it may not go, the board is as it was.
 * @type {(board: Board, piece: number, reach?: Reach) => Stroke}
 */
export function beginCarrying(board, piece, reach = () => true) {
  /** Kept, so that moving within a cell gives the same board. @type {ReturnType<Stroke> & { cell?: number }} */
  let last = { board };
  return (place) => {
    const cell = reach(place) ? cellAt(board, place.row, place.column) : undefined;
    if (cell === undefined) last = { board };
    else if (cell !== last.cell)
      last = { cell, board: placed(board, piece, cell), refusal: whyNotPlaced(board, piece, cell) };
    return last;
  };
}

/** Gives a reason for as long as the stroke has changed nothing. @type {(before: Board, stroke: Stroke, refusal?: Refusal) => Stroke} */
function explained(before, stroke, refusal) {
  return (place) => {
    const { board } = stroke(place);
    return { board, refusal: board === before ? refusal : undefined };
  };
}

/**
 * Applies `edit` to places close enough together that a fast stroke skips no cell.
 * @type {(board: Board, start: Place, reach: Reach, edit: Parameters<Sweep>[0]) => Stroke}
 */
function sweeping(board, start, reach, edit) {
  let [current, last] = [board, start];
  return (place) => {
    const [down, across] = [place.row - last.row, place.column - last.column];
    const count = Math.ceil(Math.max(Math.abs(down), Math.abs(across))) || 1;
    const places = Array.from({ length: count + 1 }, (_, i) => ({
      row: last.row + (down * i) / count,
      column: last.column + (across * i) / count,
    }));
    [current, last] = [edit(current, places.filter(reach)), place];
    return { board: current };
  };
}

/** @type {(board: Board, places: Place[]) => number[]} */
const cellsAt = (board, places) => places.flatMap(({ row, column }) => cellAt(board, row, column) ?? []);

/** @type {(board: Board, places: Place[]) => Board} */
function erased(board, places) {
  const cells = cellsAt(board, places);
  return withoutHelpers(painted(board, cells, OBSTACLE, false), cells);
}

/** @param {Place} place */
function nearestSide(place) {
  const [horizontal, vertical] = [gridLine(place, true), gridLine(place, false)];
  return horizontal.distance < vertical.distance ? horizontal : vertical;
}

/**
 * The nearest grid line that runs one way, and how to find the cells that own the walls on it.
 * @param {Place} place
 * @param {boolean} isHorizontal
 */
function gridLine(place, isHorizontal) {
  const [at, bit] = isHorizontal ? [place.row, WALL_BELOW] : [place.column, WALL_RIGHT];
  /** @type {(board: Board, along: Place) => number | undefined} */
  const ownerAt = (board, along) =>
    isHorizontal ? cellAt(board, Math.round(at) - 1, along.column) : cellAt(board, along.row, Math.round(at) - 1);
  const hasWall = (/** @type {Board} */ board) => Boolean(board.cells[ownerAt(board, place) ?? -1] & bit);
  return { bit, ownerAt, hasWall, distance: Math.abs(at - Math.round(at)) };
}

/**
 * A stroke keeps to one grid line. It erases if it starts on a wall.
 * @type {(board: Board, start: Place, sweep: Sweep, mayDraw: boolean) => Stroke}
 */
function walling(board, start, sweep, mayDraw) {
  /** @param {ReturnType<typeof gridLine>} line */
  function along({ bit, ownerAt, hasWall }) {
    const owners = (/** @type {Place[]} */ places) => places.flatMap((place) => ownerAt(board, place) ?? []);
    return sweep((current, places) => painted(current, owners(places), bit, mayDraw && !hasWall(board)));
  }
  let [stroke, isSettled] = [along(nearestSide(start)), false];
  return (place) => {
    const [down, across] = [Math.abs(place.row - start.row), Math.abs(place.column - start.column)];
    if (!isSettled && Math.max(down, across) > WALL_DRAG)
      [stroke, isSettled] = [along(gridLine(start, across > down)), true];
    return stroke(place);
  };
}
