// Turns a recorded search into scenes and sentences, for the Search tab and the common mistakes.

/** @import { PackedBoard as Board, Trace } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Arrow, Outline, Scene } from "../canvas/scene.js" */
/** @import { Playback } from "../state/playback.js" */
import { computed } from "@preact/signals-core";
import { poseAt, poseDuring } from "../canvas/motion.js";
import { MARKS } from "../canvas/scene.js";
import { replay, stepCount, stepOf } from "../state/replay.js";
import { DIRECTIONS } from "../state/route.js";
import { nameCell, text } from "../text/index.js";

export const STEP_MS = 900;

/** @typedef {{ board: Board, trace?: Trace, mistake?: string }} Recording */

/** @type {(recording: ReadonlySignal<Recording>, playback: Playback) => { scene: ReadonlySignal<Scene>, sentence: ReadonlySignal<string>, waiting: ReadonlySignal<number[]> }} */
export function showTrace(recording, playback) {
  const count = computed(() =>
    Math.min(playback.step.value, recording.value.trace ? stepCount(recording.value.trace) : 0),
  );
  const state = computed(() => {
    const { board, trace } = recording.value;
    return trace && replay(trace, { start: board.robots[0], area: board.cells.length, goal: board.goal }, count.value);
  });

  const floor = computed(() => {
    const { board, trace, mistake } = recording.value;
    if (!trace || !state.value) return { board };
    const { moves, waiting } = state.value;
    const marks = new Uint8Array(moves.length);
    if (mistake === "marks-crossed") markCrossed(marks, board, trace, count.value);
    for (let cell = 0; cell < marks.length; cell++) if (moves[cell] >= 0) marks[cell] = MARKS.stop;
    for (const cell of waiting) marks[cell] = MARKS.waiting;
    return { board, marks, counts: moves };
  });

  const scene = computed(() => {
    const { board } = recording.value;
    const step = state.value?.step;
    const slide = step && step.from !== step.to ? { robot: 0, from: step.from, to: step.to } : undefined;
    const progress = playback.time.value - (count.value - 1);
    const robots = board.robots.map((cell) => poseAt(board, cell));
    if (step) robots[0] = slide && progress < 1 ? poseDuring(board, slide, progress) : poseAt(board, step.to);
    const isRefused = step?.kind === "seen" || step?.kind === "worse" || step?.kind === "blocked";
    /** @type {Arrow[]} */
    const arrows = slide ? [{ ...slide, tone: isRefused ? "bad" : undefined }] : [];
    /** @type {Outline[]} */
    const outlines = step ? [{ cell: step.from, tone: step.kind === "blocked" ? "bad" : "accent" }] : [];
    return { floor: floor.value, arrows, outlines, robots, followed: robots[0] };
  });

  const sentence = computed(() => {
    const { board, trace } = recording.value;
    const step = state.value?.step;
    if (!trace || !step) return trace ? text().traceStart(nameCell(board, board.robots[0])) : "";
    const way = text().directions[DIRECTIONS[step.direction]];
    const said = text().steps[step.kind](nameCell(board, step.to), step.moves, way);
    if (count.value < stepCount(trace)) return said;
    return `${said} ${trace.cut ? text().traceCut(count.value) : text().traceEnd(trace.answer ?? -1)}`;
  });

  return { scene, sentence, waiting: computed(() => state.value?.waiting ?? []) };
}

/** @type {(marks: Uint8Array, board: Board, trace: Trace, count: number) => void} */
function markCrossed(marks, { width }, trace, count) {
  for (let index = 0; index < count; index++) {
    const { from, to } = stepOf(trace, index);
    const stride = Math.abs(to - from) < width ? 1 : width;
    for (let cell = Math.min(from, to); cell < Math.max(from, to); cell += stride) marks[cell] = MARKS.deadEnd;
  }
}
