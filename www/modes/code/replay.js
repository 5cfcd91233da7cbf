// Draws a learner's search as the Search tab draws ours.

/** @import { CodeStep, Move, PackedBoard as Board } from "#core" */
/** @import { CodeRecording } from "../../engine/examine.js" */
/** @import { Floor, Legend, Outline, Scene } from "../../render/scene.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Place } from "./steps.js" */
import { poseDuring, travelled } from "../../render/motion.js";
import { MARKS, stillScene } from "../../render/scene.js";
import * as RECORDING from "../../text/recording.js";
import { directionBetween } from "./steps.js";

/** @typedef {ReturnType<typeof replay>} SearchState */

/** -1 off the board. @type {(board: Board, place?: Place) => number} */
function cellAt({ height, width }, [row, column] = [-1, -1]) {
  return row >= 0 && row < height && column >= 0 && column < width ? row * width + column : -1;
}

/** @type {(board: Board, from?: Place, to?: Place) => Move | undefined} */
function slideBetween(board, from, to) {
  const [direction, start, end] = [directionBetween(from, to), cellAt(board, from), cellAt(board, to)];
  return direction && start >= 0 && end >= 0 ? { robot: 0, direction, from: start, to: end } : undefined;
}

/**
 * What the search holds after `count` steps.
 * @param {CodeRecording} recording
 * @param {number} count
 */
export function replay({ board, search: { steps, isStepwise } }, count) {
  const marks = new Uint8Array(board.cells.length);
  const counts = new Int32Array(marks.length).fill(-1);
  const parents = counts.slice();
  /** The adds that are still in the queue, or the calls that are under way. @type {CodeStep[]} */
  const held = [];
  /** @type {Place | undefined} */
  let robot;
  for (const step of steps.slice(0, count)) {
    const { kind, moves } = step;
    const cell = cellAt(board, step.cell);
    if (kind === "add") {
      held.push(step);
      marks[cell] = MARKS.stop;
      if (!isStepwise && (counts[cell] < 0 || moves < counts[cell])) {
        counts[cell] = moves;
        parents[cell] = slideBetween(board, step.from, step.cell)?.from ?? -1;
      }
    } else if (kind === "take") {
      const place = held.findIndex((add) => add.moves === moves && `${add.cell}` === `${step.cell}`);
      if (place >= 0) held.splice(place, 1);
    } else if (kind === "leave") held.pop();
    else if (kind === "mark") marks[cell] ||= MARKS.crossed;
    else if (kind === "unmark" && marks[cell] === MARKS.crossed) marks[cell] = MARKS.none;
    if (kind !== "mark" && kind !== "unmark") robot = kind === "add" ? step.from : step.cell;
  }
  for (const { cell } of held) marks[cellAt(board, cell)] = MARKS.waiting;
  /** @type {Floor} */
  const floor = { board, marks, counts, parents };
  return { floor, robot, held: held.map(({ cell }) => cell) };
}

/** @type {(board: Board, place: Place | undefined, style: Omit<Outline, "cell">) => Outline[]} */
const outline = (board, place, style) => (cellAt(board, place) < 0 ? [] : [{ cell: cellAt(board, place), ...style }]);

/** @type {(recording: CodeRecording, state: SearchState, time: number) => Scene} */
export function sceneOf({ board, search: { steps, wrong } }, { floor, robot }, time) {
  const count = Math.ceil(time);
  const step = steps[count - 1];
  if (!step) return { ...stillScene(board), floor };

  const progress = time - (count - 1);
  const fault = wrong?.at === count ? wrong : undefined;
  const slide = step.kind === "add" ? slideBetween(board, step.from, step.cell) : undefined;
  const [row, column] = (step.kind === "add" && cellAt(board, step.cell) >= 0 ? step.cell : robot) ?? step.cell;
  const pose = slide && progress < 1 ? poseDuring(board, slide, progress) : { row, column };
  const moving = { floor, robots: [pose], followed: pose };
  if (!fault || (progress < 1 && fault.kind !== "not-a-stop")) {
    const arrows = slide ? [{ ...slide, share: travelled(progress) }] : [];
    return { ...moving, arrows, outlines: outline(board, step.from, { tone: "accent" }) };
  }

  // The robot stands back, so that it hides neither the slide nor the cell that is wrong.
  const from = fault.kind === "longer-route" ? fault.other : fault.from;
  const shown = slideBetween(board, from, fault.cell);
  const back = from && cellAt(board, from) >= 0 && progress >= 1 ? { row: from[0], column: from[1] } : pose;
  return {
    floor,
    robots: [back],
    followed: back,
    arrows: shown ? [{ ...shown, tone: "bad", share: travelled(progress) }] : [],
    outlines: [
      ...(fault.kind === "longer-route" ? [] : outline(board, fault.other, { tone: "goal", isDashed: true })),
      ...outline(board, fault.cell, { tone: "bad" }),
    ],
  };
}

/** @type {(words: Words, recording: CodeRecording) => Legend} */
export function legendOf(words, { search: { isRecursive, isStepwise, wrong } }) {
  const text = words(RECORDING)();
  /** @type {(Legend[number] | false | undefined)[]} */
  const entries = [
    ["waiting", isRecursive ? text.legendCalled : text.legendWaiting],
    ["stop", text.legendDone],
    ["crossed", text.legendMarked],
    !isStepwise && ["parent", text.legendParent],
    wrong?.from && ["bad", text.legendWrong],
  ];
  return entries.filter((entry) => !!entry);
}
