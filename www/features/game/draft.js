// A game while it is being set up: plain values, and the steps that change them.

/** @import { Colour } from "#core" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Round } from "./game.js" */
import { COLOURS } from "#constants";
import { blank } from "../../model/board.js";
import { nameCell } from "../../model/describe.js";
import { targetOf } from "./game.js";

export const SIDE = 16;
export const TILE_SIDE = SIDE / 2;
const SIZE = { height: SIDE, width: SIDE };
const QUARTERS = [0, 1, 2, 3];
/** The quarters in reading order. */
export const AS_LAID_OUT = [0, 1, 3, 2];
const FAMILIES = 4;
/** Silver is optional. */
const NEEDED = COLOURS.slice(0, 4);

/**
 * @typedef {"tiles" | Colour | "target"} Piece
 * @typedef {object} Draft
 * @property {(number | null)[]} tiles The face in each quarter, clockwise from the top left.
 * @property {Partial<Record<Colour, number>>} robots
 * @property {number} [goal]
 */

/** @type {Draft} */
export const EMPTY = { tiles: [null, null, null, null], robots: {} };

/** The faces of one family have the same symbols, and a game has one of each. @param {number} face */
export const familyOf = (face) => face % FAMILIES;

/** The 16 faces, a family to a row. */
export const FACES = QUARTERS.flatMap((family) => QUARTERS.map((variant) => family + FAMILIES * variant));

/** As DriftingDroids names it: 1A to 4D. @param {number} face */
export const nameFace = (face) => `${familyOf(face) + 1}${"ABCD"[Math.floor(face / FAMILIES)]}`;

/** The row and the column. @param {number} cell */
export const namePlace = (cell) => nameCell(SIZE, cell);

/**
 * Lays a face, and takes up any other of its family. The target stays if a tile still has its symbol.
 * @type {(core: Engine["core"], draft: Draft, quarter: number, face: number) => Draft}
 */
export function withTile(core, draft, quarter, face) {
  const others = draft.tiles.map((other) => (other === null || familyOf(other) === familyOf(face) ? null : other));
  const laid = { ...draft, tiles: others.with(quarter, face) };
  const before = targetOf(sketchOf(core, draft));
  const { targets } = sketchOf(core, laid).attachment;
  const after = targets.find(({ colour, shape }) => colour === before?.colour && shape === before?.shape);
  return { ...laid, goal: after?.cell };
}

/** With no cell, takes the robot off. @type {(draft: Draft, colour: Colour, cell?: number) => Draft} */
export const withRobot = (draft, colour, cell) => ({ ...draft, robots: { ...draft.robots, [colour]: cell } });

/** @type {(draft: Draft, cell: number) => Colour | undefined} */
export const robotAt = ({ robots }, cell) => COLOURS.find((colour) => robots[colour] === cell);

/** The first thing that is still missing. @type {(draft: Draft) => Piece | undefined} */
export function missing({ tiles, robots, goal }) {
  if (tiles.includes(null)) return "tiles";
  return NEEDED.find((colour) => robots[colour] === undefined) ?? (goal === undefined ? "target" : undefined);
}

/** @type {(round: Round) => Draft} */
export const draftOf = ({ attachment: { tiles, colours }, robots, goal }) => ({
  tiles,
  robots: Object.fromEntries(robots.map((cell, robot) => [colours[robot], cell])),
  goal,
});

/** As much of a round as there is so far. It can be drawn, but the module would refuse it. @type {(core: Engine["core"], draft: Draft) => Round} */
export function sketchOf(core, { tiles, robots, goal = -1 }) {
  const faces = tiles.filter((face) => face !== null);
  const laid = tiles.flatMap((face, quarter) => (face === null ? [] : core.layTile(face, quarter)));
  const empty = blank(SIZE);
  const targets = laid.flatMap((tile) => tile.targets);
  return {
    ...empty,
    cells: empty.cells.map((_, cell) => laid.reduce((bits, tile) => bits | tile.cells[cell], 0)),
    robots: COLOURS.flatMap((colour) => robots[colour] ?? []),
    goal,
    attachment: {
      code: "",
      round: 1,
      tiles: faces,
      targets,
      colours: COLOURS.filter((it) => robots[it] !== undefined),
    },
  };
}
