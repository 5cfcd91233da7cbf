// The page's words in the current language, and the sentences that are built from a board.

/** @import { ErrorDetails, PackedBoard as Board } from "#core" */
/** @import { Slide } from "../state/route.js" */
import { OBSTACLE, placeOf, WALL_BELOW, WALL_RIGHT } from "../state/board.js";
import { directionOf, ROBOT_NAMES, slidesOf } from "../state/route.js";
import { language } from "../state/settings.js";
import { en } from "./en.js";
import { ko } from "./ko.js";

/** @typedef {typeof en} Strings */
/** @typedef {{ [Key in keyof Strings]: Strings[Key] extends string ? Key : never }[keyof Strings]} Phrase */

export const text = () => (language.value === "ko" ? ko : en);

/** From 0, as in a learner's code. @type {(board: Board, cell: number) => string} */
export const nameCell = (board, cell) => `(${placeOf(board, cell).join(",\u00a0")})`;

/** @type {(board: Board, cell: number) => string} */
export function describeCell(board, cell) {
  const { cells, width } = board;
  const robot = board.robots.indexOf(cell);
  const things = [
    robot >= 0 && `${robot === 0 ? text().robot : text().helper} ${ROBOT_NAMES[robot]}`,
    cell === board.goal && text().goalCell,
    cells[cell] & OBSTACLE && text().obstacle,
    cells[cell - width] & WALL_BELOW && text().walls.up,
    cells[cell] & WALL_BELOW && text().walls.down,
    cells[cell - 1] & WALL_RIGHT && text().walls.left,
    cells[cell] & WALL_RIGHT && text().walls.right,
  ];
  return `${text().place(...placeOf(board, cell))}: ${things.filter(Boolean).join(", ") || text().empty}`;
}

/** @type {(board: Board, slide: Slide) => string} */
export function describeSlide(board, slide) {
  const robot = board.robots.length > 1 ? `${ROBOT_NAMES[slide.robot]} ` : "";
  return robot + text().slide(text().directions[directionOf(board, slide)], nameCell(board, slide.to));
}

/** @type {(board: Board, route: Uint32Array) => string} */
export const describeRoute = (board, route) =>
  slidesOf(route)
    .map((slide, i) => `${i + 1}. ${describeSlide(board, slide)}`)
    .join("\n")
    .replaceAll("\u00a0", " ");

/** @param {unknown} error */
export function describeError(error) {
  const details = /** @type {Required<ErrorDetails>} */ (error);
  const sentence = text().errors[/** @type {keyof Strings["errors"]} */ (details.code)] ?? text().errors.unknown;
  const said = typeof sentence === "string" ? sentence : sentence(details);
  return details.board === undefined ? said : `${text().boardNumber(details.board + 1)}: ${said}`;
}
