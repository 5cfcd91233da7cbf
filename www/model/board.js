// Edits to a board. Boards are never changed in place, so history and results can keep them.
// An edit that would do nothing, or would remove R or G, returns the board it was given.

/** @import { PackedBoard as Board } from "#core" */
import { MAX_HELPERS, MAX_SIDE, OBSTACLE, WALL_BELOW, WALL_RIGHT } from "#constants";

export { MAX_SIDE, OBSTACLE, WALL_BELOW, WALL_RIGHT };

/** Pieces are numbered as the robots are, with this for G. */
export const GOAL = -1;

/** @typedef {{ height: number, width: number }} Size */
/** @typedef {{ row: number, column: number }} Place In fractions of a cell: the top left cell's middle is 0.5, 0.5. */
/** @typedef {"robot-on-goal" | "robot-on-robot" | "too-many-helpers" | "obstacle-on-piece" | "erase-piece"} Refusal */

/** @type {(size: Size, cell: number) => [row: number, column: number]} */
export const placeOf = ({ width }, cell) => [Math.floor(cell / width), cell % width];

/** @type {(size: Size, row: number, column: number) => number | undefined} */
export const cellAt = ({ height, width }, row, column) =>
  row >= 0 && row < height && column >= 0 && column < width ? Math.floor(row) * width + Math.floor(column) : undefined;

/** @type {(size: Size, cell: number) => Place} */
export function middleOf(size, cell) {
  const [row, column] = placeOf(size, cell);
  return { row: row + 0.5, column: column + 0.5 };
}

/** @type {(board: Board, cell: number) => number | undefined} */
export function pieceAt(board, cell) {
  if (board.robots.includes(cell)) return board.robots.indexOf(cell);
  return board.goal === cell ? GOAL : undefined;
}

/** @type {(board: Board) => boolean} */
export const hasHelpers = (board) => board.robots.length > 1;

/** @type {(size: Size) => Board} */
export function blank({ height, width }) {
  const rules = { anyRobot: false, mustTurn: false, goalStops: false };
  return { height, width, cells: new Uint8Array(height * width), robots: [0], goal: height * width - 1, rules };
}

/**
 * Sets or clears an obstacle or a wall on each of `cells` that can have it.
 * @type {(board: Board, cells: number[], bit: number, isOn: boolean) => Board}
 */
export function painted(board, cells, bit, isOn) {
  /** @param {number} cell */
  function canHave(cell) {
    if (bit === OBSTACLE) return pieceAt(board, cell) === undefined;
    return bit === WALL_BELOW ? cell + board.width < board.cells.length : (cell + 1) % board.width > 0;
  }
  const changing = cells.filter((cell) => Boolean(board.cells[cell] & bit) !== isOn && canHave(cell));
  if (changing.length === 0) return board;
  const copy = board.cells.slice();
  for (const cell of changing) copy[cell] = isOn ? copy[cell] | bit : copy[cell] & ~bit;
  return { ...board, cells: copy };
}

/** @type {(board: Board, piece: number) => number} */
export const cellOfPiece = (board, piece) => (piece === GOAL ? board.goal : board.robots[piece]);

/**
 * Why a piece may not go on a cell. Only a helper may share a cell, and only with G.
 * @type {(board: Board, piece: number, cell: number) => Refusal | undefined}
 */
export function whyNotPlaced(board, piece, cell) {
  if (piece > MAX_HELPERS) return "too-many-helpers";
  if (cell === cellOfPiece(board, piece)) return undefined;
  if (piece === GOAL) return cell === board.robots[0] ? "robot-on-goal" : undefined;
  if (piece === 0 && cell === board.goal) return "robot-on-goal";
  return board.robots.includes(cell) ? "robot-on-robot" : undefined;
}

/**
 * Moves a piece, or adds the next helper. It replaces an obstacle, but never another piece.
 * @type {(board: Board, piece: number, cell: number) => Board}
 */
export function placed(board, piece, cell) {
  if (cell === cellOfPiece(board, piece) || whyNotPlaced(board, piece, cell)) return board;
  const cleared = painted(board, [cell], OBSTACLE, false);
  if (piece === GOAL) return { ...cleared, goal: cell };
  return { ...cleared, robots: board.robots.toSpliced(piece, 1, cell) };
}

/** @type {(board: Board, cells: number[]) => Board} */
export function withoutHelpers(board, cells) {
  const robots = board.robots.filter((cell, robot) => robot === 0 || !cells.includes(cell));
  return robots.length === board.robots.length ? board : { ...board, robots };
}

/** @type {(board: Board) => Board} */
export function cleared(board) {
  if (!hasHelpers(board) && !board.cells.some(Boolean)) return board;
  return { ...board, cells: new Uint8Array(board.cells.length), robots: board.robots.slice(0, 1) };
}

/**
 * Keeps the drawing's top left. A piece that falls outside moves to the nearest cell with no piece.
 * @type {(board: Board, size: Size) => Board | undefined} Nothing if the pieces would not fit.
 */
export function resized(board, { height, width }) {
  if (height === board.height && width === board.width) return board;
  const size = { height, width };
  const cells = new Uint8Array(height * width);
  for (let row = 0; row < Math.min(height, board.height); row++) {
    cells.set(board.cells.subarray(row * board.width, row * board.width + Math.min(width, board.width)), row * width);
    cells[(row + 1) * width - 1] &= ~WALL_RIGHT;
  }
  for (let cell = cells.length - width; cell < cells.length; cell++) cells[cell] &= ~WALL_BELOW;

  const places = [board.goal, ...board.robots].map((cell) => placeOf(board, cell));
  if (places.length > cells.length) return undefined;
  const kept = places.map((place) => cellAt(size, ...place));
  const taken = new Set(kept);
  const [goal, ...robots] = places.map(([row, column], piece) => {
    if (kept[piece] !== undefined) return kept[piece];
    let [nearest, least] = [0, Infinity];
    cells.forEach((bits, cell) => {
      const distance = Math.abs(Math.floor(cell / width) - row) + Math.abs((cell % width) - column);
      const cost = distance + (bits & OBSTACLE) * 4 * MAX_SIDE;
      if (cost < least && !taken.has(cell)) [nearest, least] = [cell, cost];
    });
    taken.add(nearest);
    cells[nearest] &= ~OBSTACLE;
    return nearest;
  });
  return { ...board, height, width, cells, goal, robots };
}

/** @type {(board: Board, rule: keyof Board["rules"], isOn: boolean) => Board} */
export const withRule = (board, rule, isOn) => ({ ...board, rules: { ...board.rules, [rule]: isOn } });
