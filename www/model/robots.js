// What each robot is called, and which of the palette's colours it has.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Words } from "../text/grammar.js" */
import { variantOf } from "./variant.js";

/** R, then the helpers. Letters tell them apart where colour cannot; D and G are taken. */
export const LOOKS = /** @type {const} */ ([
  { letter: "R", color: "accent" },
  { letter: "A", color: "helper-1" },
  { letter: "B", color: "helper-2" },
  { letter: "C", color: "helper-3" },
  { letter: "E", color: "helper-4" },
]);

/** The name in a sentence or the move list. @type {(words: Words, board: Board, robot: number) => string} */
export const nameRobot = (words, board, robot) => variantOf(board)?.say(words).robot(robot) ?? LOOKS[robot].letter;

/** The colour of a robot's buttons, if a variant gives it one. @type {(board: Board, robot: number) => string | undefined} */
export const colourOf = (board, robot) => variantOf(board)?.skin.colorOf(robot);

/** The robots in the order of their buttons and number keys. @type {(board: Board) => number[]} */
export const robotOrder = (board) => variantOf(board)?.robotOrder ?? [...board.robots.keys()];
