// A route is an array of slides, as the module gives them.

/** @import { Direction, Move } from "#core" */
/** @import { Size } from "./board.js" */

export { DIRECTIONS } from "#constants";
export const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
/** @type {Record<Direction, [rows: number, columns: number]>} */
export const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
/** @type {Move[]} */
export const NO_ROUTE = [];

/** @type {(slide: Move) => boolean} */
export const isVertical = ({ direction }) => direction === "up" || direction === "down";

/** How many cells a slide travels. @type {(size: Size, slide: Move) => number} */
export const distanceOf = ({ width }, slide) => Math.abs(slide.to - slide.from) / (isVertical(slide) ? width : 1);

/** The move from one cell to another, if they share a row or a column. @type {(size: Size, from: number, to: number) => Move | undefined} */
export function slideBetween({ width }, from, to) {
  if (from === to) return undefined;
  if (from % width === to % width) return { robot: 0, direction: to < from ? "up" : "down", from, to };
  if (Math.floor(from / width) !== Math.floor(to / width)) return undefined;
  return { robot: 0, direction: to < from ? "left" : "right", from, to };
}

/**
 * Where the robots are after the first `count` slides.
 * @type {(start: number[], route: Move[], count?: number) => number[]}
 */
export function robotsAfter(start, route, count = route.length) {
  return start.map((cell, robot) => {
    for (let index = count - 1; index >= 0; index--) if (route[index].robot === robot) return route[index].to;
    return cell;
  });
}
