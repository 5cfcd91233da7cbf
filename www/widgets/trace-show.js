// Turns a recorded search into a scene, a sentence and a queue, at a playback's time.

/** @import { PackedBoard as Board, Recording } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Floor, Legend, Scene } from "../render/scene.js" */
/** @import { Ui } from "./ui.js" */
import { computed } from "@preact/signals-core";
import { nameCell } from "../model/describe.js";
import { replay, slideOf, stepCount } from "../model/trace.js";
import { poseDuring, travelled } from "../render/motion.js";
import { MARKS, poseAt, stillScene } from "../render/scene.js";
import * as BOARD from "../text/board.js";
import * as SEARCH from "../text/search.js";

export const STEP_MS = 900;
const MAX_CELLS_LISTED = 12;

/**
 * @typedef {object} Recorded
 * @property {Board} board
 * @property {Recording} [recording]
 */

/**
 * @param {Ui} ui
 * @param {ReadonlySignal<Recorded>} recorded
 * @param {ReadonlySignal<number>} time A playback's. Past the recording's end, it stays on its last step.
 */
export function showTrace({ words }, recorded, time) {
  const text = words(SEARCH);
  const count = computed(() => {
    const { recording } = recorded.value;
    return recording ? Math.min(Math.ceil(time.value), stepCount(recording)) : 0;
  });
  const state = computed(() => {
    const { board, recording } = recorded.value;
    return recording && replay(recording, board, count.value);
  });
  const waiting = computed(() => state.value?.waiting ?? []);

  /** @type {ReadonlySignal<Floor>} */
  const floor = computed(() => {
    const { board, recording } = recorded.value;
    if (!recording || !state.value) return { board };
    const { moves, parents } = state.value;
    const marks = new Uint8Array(moves.length);
    for (let cell = 0; cell < marks.length; cell++) if (moves[cell] >= 0) marks[cell] = MARKS.stop;
    for (const cell of waiting.value) marks[cell] = MARKS.waiting;
    return { board, marks, counts: moves, parents };
  });

  /** @type {ReadonlySignal<Scene>} */
  const scene = computed(() => {
    const { board } = recorded.value;
    const still = { ...stillScene(board), floor: floor.value };
    const step = state.value?.step;
    if (!step) return { ...still, followed: still.robots[0] };

    const slide = slideOf(step);
    const progress = time.value - (count.value - 1);
    const robot = slide && progress < 1 ? poseDuring(board, slide, progress) : poseAt(board, step.to);
    const isRefused = step.kind === "seen" || step.kind === "worse";
    return {
      floor: floor.value,
      arrows: slide ? [{ ...slide, tone: isRefused ? "bad" : undefined, share: travelled(progress) }] : [],
      outlines: [{ cell: step.from, tone: step.kind === "blocked" ? "bad" : "accent" }],
      robots: [robot],
      followed: robot,
    };
  });

  const sentence = computed(() => {
    const { board, recording } = recorded.value;
    const step = state.value?.step;
    if (!recording || !step) return recording ? text().traceStart(nameCell(board, board.robots[0])) : "";
    const way = step.direction ? words(BOARD)().directions[step.direction] : "";
    const said = text().steps[step.kind](nameCell(board, step.to), step.moves, way);
    if (count.value < stepCount(recording)) return said;
    if (recording.cut) return `${said} ${text().traceCut(count.value)}`;
    return recording.answer === undefined ? said : `${said} ${text().traceEnd(recording.answer)}`;
  });

  return {
    scene,
    sentence,
    waiting,
    /** @returns {Legend} */
    legend: () => [
      ["waiting", text().legendWaiting],
      ["stop", text().legendSeen],
      ["parent", text().legendParent],
    ],
    /** The first cells to be taken next, in words. @param {"queue" | "stack"} kind */
    listWaiting(kind) {
      const next = kind === "queue" ? waiting.value : waiting.value.toReversed();
      const names = next.slice(0, MAX_CELLS_LISTED).map((cell) => nameCell(recorded.value.board, cell));
      if (next.length > MAX_CELLS_LISTED) names.push("…");
      return names.join(" ") || "–";
    },
  };
}
