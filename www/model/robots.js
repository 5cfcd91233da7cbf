// What each robot is called, and which of the palette's colours it has.

/** @import { Colour, PackedBoard as Board } from "#core" */
/** @import { Words } from "../text/grammar.js" */
import * as TABLE from "../text/table.js";

/** R, then the helpers. Letters tell them apart where colour cannot; D and G are taken. */
export const LOOKS = /** @type {const} */ ([
  { letter: "R", color: "accent" },
  { letter: "A", color: "helper-1" },
  { letter: "B", color: "helper-2" },
  { letter: "C", color: "helper-3" },
  { letter: "E", color: "helper-4" },
]);

/** In the board game a robot keeps its colour, whichever is the target's. @type {(board: Board, robot: number) => Colour | undefined} */
export const colourOf = ({ table }, robot) => table?.colours[robot];

/** @param {Board} board @param {number} robot */
export function lookOf(board, robot) {
  const colour = colourOf(board, robot);
  return colour ? { letter: colour[0].toUpperCase(), color: colour } : LOOKS[robot];
}

/** The name in a sentence or the move list. @type {(words: Words, board: Board, robot: number) => string} */
export function nameRobot(words, board, robot) {
  const colour = colourOf(board, robot);
  return colour ? words(TABLE)().robots[colour] : LOOKS[robot].letter;
}
