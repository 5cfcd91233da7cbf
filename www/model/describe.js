// Cells, slides and errors as sentences.

/** @import { ErrorDetails, Move, PackedBoard as Board } from "#core" */
/** @import { Words } from "../text/grammar.js" */
/** @import { Size } from "./board.js" */
import * as BOARD from "../text/board.js";
import * as ERRORS from "../text/errors.js";
import { hasHelpers, OBSTACLE, placeOf, WALL_BELOW, WALL_RIGHT } from "./board.js";
import { nameRobot } from "./robots.js";
import { variantOf } from "./variant.js";

/** From 0, as in a learner's code. @type {(size: Size, cell: number) => string} */
export const nameCell = (size, cell) => `(${placeOf(size, cell).join(",\u00a0")})`;

/** @type {(size: Size) => string} */
export const nameSize = ({ height, width }) => `${height}×${width}`;

/** @type {(words: Words, board: Board, cell: number) => string} */
export function describeCell(words, board, cell) {
  const text = words(BOARD)();
  const { cells, width } = board;
  const robot = board.robots.indexOf(cell);
  const variant = variantOf(board)?.say(words);
  const things = [
    robot >= 0 && `${robot === 0 || variant ? text.robot : text.helper} ${nameRobot(words, board, robot)}`,
    variant ? variant.cell(cell) : cell === board.goal && text.goalCell,
    cells[cell] & OBSTACLE && text.obstacle,
    cells[cell - width] & WALL_BELOW && text.walls.up,
    cells[cell] & WALL_BELOW && text.walls.down,
    cells[cell - 1] & WALL_RIGHT && text.walls.left,
    cells[cell] & WALL_RIGHT && text.walls.right,
  ];
  return `${text.place(...placeOf(board, cell))}: ${things.filter(Boolean).join(", ") || text.empty}`;
}

/** Which way a slide goes, and with helpers, who makes it. @type {(words: Words, board: Board, slide: Move) => string} */
export function describeWay(words, board, slide) {
  const robot = hasHelpers(board) ? `${nameRobot(words, board, slide.robot)} ` : "";
  return robot + words(BOARD)().directions[slide.direction];
}

/** @type {(words: Words, board: Board, slide: Move) => string} */
export const describeSlide = (words, board, slide) =>
  words(BOARD)().slide(describeWay(words, board, slide), nameCell(board, slide.to));

/** @type {(words: Words, board: Board, route: Move[]) => string} */
export const describeRoute = (words, board, route) =>
  route
    .map((slide, i) => `${i + 1}. ${describeSlide(words, board, slide)}`)
    .join("\n")
    .replaceAll("\u00a0", " ");

/** @type {(words: Words, error: unknown) => string} */
export function describeError(words, error) {
  const { errors, boardNumber, ifOtherText } = words(ERRORS)();
  const details = /** @type {Required<ErrorDetails>} */ (error);
  const sentence = errors[/** @type {keyof typeof errors} */ (details.code)] ?? errors.unknown;
  const cause = typeof sentence === "string" ? sentence : sentence(details);
  const said = details.mayBeOtherText ? `${cause} ${ifOtherText}` : cause;
  return details.board === undefined ? said : `${boardNumber(details.board + 1)}: ${said}`;
}
