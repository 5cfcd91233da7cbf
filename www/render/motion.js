// How a route looks over time. On each slide the robot gathers speed, hits, and settles.

/** @import { Move, PackedBoard as Board } from "#core" */
/** @import { Size } from "../model/board.js" */
/** @import { Pose, Scene } from "./scene.js" */
import { distanceOf, robotsAfter } from "../model/route.js";
import { poseAt, stillScene } from "./scene.js";

/** The share of a slide's time before the hit. */
const TRAVEL = 0.62;
/** The outro follows the last slide. By these shares of it, the ripple round G ends, and the robots start and finish vanishing. */
const OUTRO = { ms: 1500, rippleEnds: 0.45, leaves: 0.74, isGone: 0.85 };

/** A slide of one cell takes about half a second, and each doubling a little longer. @type {(size: Size, slide: Move) => number} */
export const msOfSlide = (size, slide) => 480 + 110 * Math.log2(distanceOf(size, slide));

/** The share of its distance that a slide has covered at a share of its time. @param {number} progress */
export const travelled = (progress) => Math.min(progress / TRAVEL, 1) ** 2;

/** Whether a slide ends by hitting something, and not because G catches the robot. @type {(board: Board, slide: Move) => boolean} */
export const endsInHit = ({ rules, goal }, slide) => !(rules.goalStops && slide.to === goal);

/** @type {(board: Board, slide: Move, progress: number) => Pose} */
export function poseDuring(board, slide, progress) {
  const [from, to] = [poseAt(board, slide.from), poseAt(board, slide.to)];
  const facing = slide.direction;
  if (progress < TRAVEL) {
    const share = travelled(progress);
    return {
      row: from.row + (to.row - from.row) * share,
      column: from.column + (to.column - from.column) * share,
      facing,
      speed: progress / TRAVEL,
    };
  }
  const settled = (progress - TRAVEL) / (1 - TRAVEL);
  return { ...to, facing, impact: endsInHit(board, slide) ? Math.sin(Math.PI * Math.sqrt(settled)) : 0 };
}

/**
 * Slides being made, with the trail that they leave. At the end of a route that wins, the robots smile and G lights up.
 * @type {(board: Board, route: Move[], time: number, wins?: boolean) => Scene}
 */
export function slidingScene(board, route, time, wins = false) {
  const done = Math.min(Math.floor(time), route.length);
  const isHappy = wins && route.length > 0 && done === route.length;
  /** @type {Pose[]} */
  const robots = robotsAfter(board.robots, route, done).map((cell) => ({ ...poseAt(board, cell), isHappy }));
  const underWay = time > done ? route[done] : undefined;
  if (underWay) robots[underWay.robot] = poseDuring(board, underWay, time - done);
  const latest = underWay ?? route[Math.max(0, done - 1)];
  return {
    ...stillScene(board),
    trail: { route, time, isNumbered: true },
    robots,
    followed: robots[latest?.robot ?? 0],
    arrival: isHappy ? Math.min((time - done) / OUTRO.rippleEnds, 1) : undefined,
  };
}

/** What a playback needs to play a route for `routeScene`. @type {(board: Board, route: Move[]) => { length: number, msOf: (step: number) => number, hasOutro: boolean }} */
export const routeTrack = (board, route) => ({
  length: route.length,
  msOf: (step) => (step < route.length ? msOfSlide(board, route[step]) : OUTRO.ms),
  hasOutro: route.length > 0,
});

/**
 * A winning route to watch. At time 0 the robots are at home and the whole trail shows, which is also how the outro ends.
 * @type {(board: Board, route: Move[], time: number) => Scene}
 */
export function routeScene(board, route, time) {
  const outro = time - route.length;
  const floor = { board, route };
  if (time === 0 || outro >= OUTRO.isGone) {
    const scale = time === 0 ? 1 : (outro - OUTRO.isGone) / (1 - OUTRO.isGone);
    const robots = stillScene(board).robots.map((pose) => ({ ...pose, scale }));
    return { ...slidingScene(board, route, route.length), floor, robots, followed: time === 0 ? robots[0] : undefined };
  }
  const scene = slidingScene(board, route, time, true);
  const scale = Math.min((OUTRO.isGone - outro) / (OUTRO.isGone - OUTRO.leaves), 1);
  return { ...scene, floor, robots: scene.robots.map((pose) => ({ ...pose, scale })) };
}
