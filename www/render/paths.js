// Where slides are drawn. Those along the same stretch of a row or column would hide each other, so they are moved
// apart. A lane here is a whole row or column.

/** @import { Move } from "#core" */
/** @import { Size } from "../model/board.js" */
/** @import { Pose } from "./scene.js" */
import { isVertical } from "../model/route.js";
import { poseAt } from "./scene.js";

/** The gap between two slides, and the most that all those in a lane may spread, in cells. */
const [GAP, SPREAD] = [0.26, 0.62];

/** @typedef {{ slide: Move, from: Pose, to: Pose }} Line Where a slide is drawn. */
/** @typedef {{ index: number, low: number, high: number }} Span The cells that a slide covers in its lane. */

/** @type {(size: Size, slides: Move[]) => Line[]} */
export function linesOf(size, slides) {
  const offsets = new Float32Array(slides.length);
  for (const lane of lanesOf(size, slides)) {
    for (const group of overlappingGroups(lane)) spread(group, offsets);
  }
  return slides.map((slide, index) => {
    const [from, to] = [poseAt(size, slide.from), poseAt(size, slide.to)];
    const aside = isVertical(slide) ? "column" : "row";
    from[aside] += offsets[index];
    to[aside] += offsets[index];
    return { slide, from, to };
  });
}

/** @type {(size: Size, slides: Move[]) => Iterable<Span[]>} */
function lanesOf({ width, height }, slides) {
  /** Rows come first, then columns. @type {Map<number, Span[]>} */
  const lanes = new Map();
  for (const [index, slide] of slides.entries()) {
    const key = isVertical(slide) ? height + (slide.from % width) : Math.floor(slide.from / width);
    const lane = lanes.get(key) ?? [];
    lane.push({ index, low: Math.min(slide.from, slide.to), high: Math.max(slide.from, slide.to) });
    lanes.set(key, lane);
  }
  return lanes.values();
}

/** Splits a lane where no slide goes across. Each group is in order along the lane. @type {(lane: Span[]) => Span[][]} */
function overlappingGroups(lane) {
  /** @type {Span[][]} */
  const groups = [];
  let end = -1;
  for (const span of lane.sort((a, b) => a.low - b.low)) {
    if (span.low >= end) groups.push([]);
    groups.at(-1)?.push(span);
    end = Math.max(end, span.high);
  }
  return groups;
}

/** Gives each slide the first slot that is free, and centres the slots on the lane. @type {(group: Span[], offsets: Float32Array) => void} */
function spread(group, offsets) {
  /** @type {number[]} */
  const slotEnds = [];
  const slots = group.map(({ low, high }) => {
    const free = slotEnds.findIndex((end) => end <= low);
    const slot = free < 0 ? slotEnds.length : free;
    slotEnds[slot] = high;
    return slot;
  });
  const gaps = slotEnds.length - 1;
  for (const [i, { index }] of group.entries()) offsets[index] = (slots[i] - gaps / 2) * Math.min(GAP, SPREAD / gaps);
}

/** Kept, because every frame of a playback asks. @type {WeakMap<Move[], (Line & { joint: Pose })[]>} */
const paths = new WeakMap();

/**
 * A route's lines, joined up. A line's `joint` is where the same robot's last line ended.
 * That is its own start, unless the two run side by side.
 * @type {(size: Size, route: Move[]) => (Line & { joint: Pose })[]}
 */
export function pathOf(size, route) {
  /** @type {Line[]} */
  const lastOfRobot = [];
  /** @param {Line} line */
  function join(line) {
    const last = lastOfRobot[line.slide.robot];
    lastOfRobot[line.slide.robot] = line;
    if (last && isVertical(last.slide) !== isVertical(line.slide)) {
      const [across, down] = isVertical(line.slide) ? [last, line] : [line, last];
      last.to = line.from = { row: across.from.row, column: down.from.column };
    }
    return Object.assign(line, { joint: last?.to ?? line.from });
  }
  const path = paths.get(route) ?? linesOf(size, route).map(join);
  if (route.length > 0) paths.set(route, path);
  return path;
}
