// How a slide looks over time: the robot gathers speed, hits, and settles.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Size } from "../state/board.js" */
/** @import { Track } from "../state/playback.js" */
/** @import { Slide } from "../state/route.js" */
/** @import { Arrow, Pose } from "./scene.js" */
import { placeOf } from "../state/board.js";
import { directionOf, lengthOf, robotsAfter, STEPS, slideOf, slidesOf } from "../state/route.js";

/** The share of a slide's time before the hit. */
const TRAVEL = 0.62;
/** A longer route shows arrows only around the current slide. */
export const MAX_ARROWS = 40;

/** @type {(size: Size, cell: number) => Pose} */
export function poseAt(size, cell) {
  const [row, column] = placeOf(size, cell);
  return { row, column };
}

/** @type {(size: Size, slide: Slide, progress: number) => Pose} */
export function poseDuring(size, slide, progress) {
  const [from, to] = [poseAt(size, slide.from), poseAt(size, slide.to)];
  if (progress < TRAVEL) {
    const share = (progress / TRAVEL) ** 2;
    return { row: from.row + (to.row - from.row) * share, column: from.column + (to.column - from.column) * share };
  }
  const [rows, columns] = STEPS[directionOf(size, slide)];
  const settled = (progress - TRAVEL) / (1 - TRAVEL);
  return { ...to, impact: { rows, columns, force: Math.sin(Math.PI * Math.sqrt(settled)) } };
}

/** @type {(size: Size, route: Uint32Array) => Track} */
export function trackOf(size, route) {
  /** @param {number} step */
  function msOf(step) {
    const { from, to } = slideOf(route, step);
    const distance = Math.abs(to - from);
    return 480 + 110 * Math.log2(distance < size.width ? distance : distance / size.width);
  }
  return { length: lengthOf(route), msOf };
}

/**
 * The robots at a time on a route, and the one that moved last.
 * @type {(board: Board, route: Uint32Array, time: number) => { robots: Pose[], followed: Pose }}
 */
export function robotsOn(board, route, time) {
  const done = Math.floor(time);
  const robots = robotsAfter(board.robots, route, done).map((cell) => poseAt(board, cell));
  const slide = slideOf(route, Math.max(0, Math.ceil(time) - 1));
  if (time > done) robots[slide.robot] = poseDuring(board, slide, time - done);
  return { robots, followed: robots[slide.robot ?? 0] };
}

/**
 * Numbered arrows, lighter for the slides after `step`.
 * @type {(route: Uint32Array, step: number, most?: number) => Arrow[]}
 */
export function arrowsOn(route, step, most = MAX_ARROWS) {
  const first = Math.max(0, Math.min(step - most / 2, lengthOf(route) - most));
  return slidesOf(route, first, first + most).map((slide, i) => ({
    ...slide,
    label: String(first + i + 1),
    tone: first + i < step ? undefined : "ahead",
  }));
}
