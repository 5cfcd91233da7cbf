// Every target of a shuffled game, and practice puzzles.

import fs from "node:fs";
import * as core from "#core";
import { asTime, milliseconds, quantile } from "./support.js";

const SLICE_MS = 20;

function survey(board) {
  for (const { cell } of board.attachment.targets) {
    const solving = new core.Solving(core.mended({ ...board, goal: cell }), []);
    while (solving.advance(SLICE_MS).status === "searching");
    solving.free();
  }
}

function practise(board, moves, seed) {
  const practising = new core.Practising(board, moves, seed);
  while (!practising.advance(SLICE_MS));
  practising.free();
}

function timesOf(work, games, run) {
  const times = Array.from({ length: games }, (_, seed) => milliseconds(() => run(seed)));
  return { Work: work, Games: games, Median: asTime(quantile(times, 0.5)), Slowest: asTime(Math.max(...times)) };
}

export function boardGame() {
  core.initSync({ module: fs.readFileSync(new URL("core_bg.wasm", import.meta.resolve("#core"))) });
  return [
    ...[4, 5].map((robots) =>
      timesOf(`All 17 targets, ${robots} robots`, 50, (seed) => survey(core.shuffledGame(robots, seed))),
    ),
    ...[4, 8, 13].map((moves) =>
      timesOf(`A practice puzzle of ${moves} moves`, 10, (seed) => practise(core.shuffledGame(4, seed), moves, seed)),
    ),
  ];
}
