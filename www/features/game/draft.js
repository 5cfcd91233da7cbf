// A game while it is being set up: plain values, and the steps that change them.

/** @import { Colour, PackedBoard as Board } from "#core" */
import { COLOURS } from "../../model/table.js";

export const SIDE = 16;
export const TILE_SIDE = SIDE / 2;
const QUARTERS = [0, 1, 2, 3];
const FAMILIES = 4;
/** Silver is optional. */
const NEEDED = COLOURS.slice(0, 4);

/**
 * @typedef {"tiles" | Colour | "target"} Piece
 * @typedef {object} Draft
 * @property {(number | undefined)[]} tiles The face in each quarter, clockwise from the top left.
 * @property {Partial<Record<Colour, number>>} robots
 * @property {number} [goal]
 */

/** @type {Draft} */
export const EMPTY = { tiles: [undefined, undefined, undefined, undefined], robots: {} };

/** The faces of one family have the same symbols, and a game has one of each. @param {number} face */
export const familyOf = (face) => face % FAMILIES;

/** The 16 faces, a family to a row. */
export const FACES = QUARTERS.flatMap((family) => QUARTERS.map((variant) => family + FAMILIES * variant));

/** As DriftingDroids names it: 1A to 4D. @param {number} face */
export const nameFace = (face) => `${familyOf(face) + 1}${"ABCD"[Math.floor(face / FAMILIES)]}`;

/** The row and the column. @param {number} cell */
export const placeOf = (cell) => [Math.floor(cell / SIDE), cell % SIDE];

/** @param {number} cell */
export const namePlace = (cell) => `(${placeOf(cell).join(", ")})`;

/** Lays a face, and takes up any other of its family. @type {(draft: Draft, quarter: number, face: number) => Draft} */
export function withTile({ tiles, robots }, quarter, face) {
  const others = tiles.map((other) => (other === undefined || familyOf(other) === familyOf(face) ? undefined : other));
  return { robots, tiles: others.map((other, index) => (index === quarter ? face : other)) };
}

/** With no cell, takes the robot off. @type {(draft: Draft, colour: Colour, cell?: number) => Draft} */
export const withRobot = (draft, colour, cell) => ({ ...draft, robots: { ...draft.robots, [colour]: cell } });

/** @type {(draft: Draft, cell: number) => Colour | undefined} */
export const robotAt = ({ robots }, cell) => COLOURS.find((colour) => robots[colour] === cell);

/** The first thing that is still missing. @type {(draft: Draft) => Piece | undefined} */
export function missing({ tiles, robots, goal }) {
  if (tiles.includes(undefined)) return "tiles";
  return NEEDED.find((colour) => robots[colour] === undefined) ?? (goal === undefined ? "target" : undefined);
}

/** @type {(board: Board) => Draft} */
export const draftOf = ({ table, robots, goal }) => ({
  tiles: table?.tiles ?? EMPTY.tiles,
  robots: Object.fromEntries(robots.map((cell, robot) => [table?.colours[robot], cell])),
  goal,
});
