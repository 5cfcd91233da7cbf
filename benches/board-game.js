// Every target of a shuffled game, and practice puzzles.

import fs from "node:fs";
import * as core from "#core";
import { milliseconds, rounded } from "./support.js";

const BUDGET_MS = 1000;
const SLICE_MS = 20;

function survey(board) {
  for (const { cell } of board.table.targets) {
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

function timesOf(work, deals, run) {
  const times = Array.from({ length: deals }, (_, seed) => milliseconds(() => run(seed))).sort((a, b) => a - b);
  const median = times[deals / 2];
  return {
    work,
    deals,
    "median ms": rounded(median),
    "slowest ms": rounded(times.at(-1)),
    "median, of a second": rounded(median / BUDGET_MS),
    "under a second": times.filter((time) => time < BUDGET_MS).length,
  };
}

export function boardGame() {
  core.initSync({ module: fs.readFileSync(new URL("core_bg.wasm", import.meta.resolve("#core"))) });
  return [
    ...[4, 5].map((robots) =>
      timesOf(`all 17 targets, ${robots} robots`, 50, (seed) => survey(core.shuffledGame(robots, seed))),
    ),
    ...[4, 8, 13].map((moves) =>
      timesOf(`practice, ${moves} moves`, 10, (seed) => practise(core.shuffledGame(4, seed), moves, seed)),
    ),
  ];
}
