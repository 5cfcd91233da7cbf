// Reads the routes that the module returns: three numbers a slide.

/** @import { Direction } from "#core" */
/** @import { Size } from "./board.js" */

/** @typedef {{ robot: number, from: number, to: number }} Slide */

/** @type {Direction[]} */
export const DIRECTIONS = ["up", "down", "left", "right"];
export const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };
/** @type {Record<Direction, [rows: number, columns: number]>} */
export const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
/** R, then the helpers: letters tell them apart where colour cannot. */
export const ROBOT_NAMES = "RABCE";
/** @type {Uint32Array} */
export const NO_ROUTE = new Uint32Array();

/** @type {(route: Uint32Array) => number} */
export const lengthOf = (route) => route.length / 3;

/** @type {(route: Uint32Array, index: number) => Slide} */
export const slideOf = (route, index) => ({
  robot: route[3 * index],
  from: route[3 * index + 1],
  to: route[3 * index + 2],
});

/** @type {(route: Uint32Array, first?: number, end?: number) => Slide[]} */
export const slidesOf = (route, first = 0, end = Infinity) =>
  Array.from({ length: Math.min(end, lengthOf(route)) - first }, (_, i) => slideOf(route, first + i));

/** @type {(slides: Slide[]) => Uint32Array} */
export const routeOf = (slides) => Uint32Array.from(slides.flatMap(({ robot, from, to }) => [robot, from, to]));

/** @type {(size: Size, slide: Slide) => Direction} */
export const directionOf = ({ width }, { from, to }) =>
  DIRECTIONS[(Math.abs(to - from) < width ? 2 : 0) + Number(to > from)];

/**
 * Where the robots are after `count` slides.
 * @type {(start: number[], route: Uint32Array, count: number) => number[]}
 */
export function robotsAfter(start, route, count) {
  return start.map((cell, robot) => {
    for (let index = count - 1; index >= 0; index--) if (route[3 * index] === robot) return route[3 * index + 2];
    return cell;
  });
}
