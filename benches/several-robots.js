// `solve` with helpers: on boards walled like the game's, and on open floors.

import assert from "node:assert/strict";
import fs from "node:fs";
import * as core from "#core";
import { asRatio, asTime, milliseconds, quantile } from "./support.js";

const OPEN_FLOOR_MS = 2000;

const TABLE_BITS = 25;
const STEPS = [-16, 16, -1, 1];

/**
 * Our own baseline, for four robots on 16×16: iterative deepening, with a hash table of positions seen
 * and R's rook distance as its bound.
 */
function iterativeDeepening(board) {
  const { cells, robots, goal } = core.boardOfCode(core.encode(board));
  const isOpen = (cell, way) => {
    const next = cell + STEPS[way];
    const isInside = way < 2 ? next >= 0 && next < 256 : next >> 4 === cell >> 4;
    return isInside && !(cells[next] & 1) && !(cells[Math.min(cell, next)] & (way < 2 ? 2 : 4));
  };
  const open = Uint8Array.from({ length: 1024 }, (_, i) => isOpen(i >> 2, i & 3));

  const rook = new Map([[goal, 0]]);
  for (const [from, moves] of rook) {
    for (let way = 0; way < 4; way++) {
      for (let cell = from; open[4 * cell + way]; cell += STEPS[way]) {
        if (!rook.has(cell + STEPS[way])) rook.set(cell + STEPS[way], moves + 1);
      }
    }
  }

  const bounds = Uint8Array.from({ length: 256 }, (_, cell) => rook.get(cell));
  const [keys, depths] = [new Int32Array(2 ** TABLE_BITS), new Uint8Array(2 ** TABLE_BITS)];
  function wins(left) {
    const [hero, a, b, c] = robots;
    if (hero === goal || bounds[hero] > left) return hero === goal;
    const [low, high] = [Math.min(a, b, c), Math.max(a, b, c)];
    const key = (hero << 24) | (low << 16) | ((a + b + c - low - high) << 8) | high;
    let slot = Math.imul(key, 0x9e3779b1) >>> (32 - TABLE_BITS);
    while (keys[slot] !== 0 && keys[slot] !== key) slot = (slot + 1) % keys.length;
    if (depths[slot] >= left) return false;
    keys[slot] = key;
    depths[slot] = left;
    for (let robot = 0; robot < (bounds[hero] === left ? 1 : 4); robot++) {
      const from = robots[robot];
      for (let way = 0; way < 4; way++) {
        while (open[4 * robots[robot] + way] && !robots.includes(robots[robot] + STEPS[way]))
          robots[robot] += STEPS[way];
        if (robots[robot] !== from && wins(left - 1)) return true;
        robots[robot] = from;
      }
    }
    return false;
  }
  let moves = 0;
  while (!wins(moves)) moves++;
  return moves;
}

const read = (path) => fs.readFileSync(new URL(path, import.meta.url), "utf8");

const start = () => core.initSync({ module: fs.readFileSync(new URL("core_bg.wasm", import.meta.resolve("#core"))) });

/** Solves, and times the whole search, its first route, and the route that it ends with. */
function timedSolve(board, maxMs) {
  const began = performance.now();
  const foundAt = new Map();
  function onProgress({ best }) {
    if (best && !foundAt.has(best.moves)) foundAt.set(best.moves, performance.now() - began);
  }
  const result = core.solve(board, { maxMs, onProgress });
  const whole = performance.now() - began;
  const moves = result.moves ?? result.best?.moves;
  const [first = whole] = foundAt.values();
  return { moves, atLeast: result.atLeast ?? moves, first, last: foundAt.get(moves) ?? whole, whole };
}

export function severalRobots() {
  start();
  const boards = JSON.parse(read("boards/walled.json")).map(({ moves, code }) => ({ moves, board: core.decode(code) }));
  // The first search would also pay for the engine's optimising compiler.
  timedSolve(boards.at(-1).board);
  return boards.map(({ moves, board }) => {
    const ours = timedSolve(board);
    assert.deepEqual([ours.atLeast, ours.moves], [moves, moves]);
    const baseline = milliseconds(() => assert.equal(iterativeDeepening(board), moves));
    return {
      Moves: moves,
      Baseline: asTime(baseline),
      Found: asTime(ours.last),
      Proved: asTime(ours.whole),
      "Ratio, proved": asRatio(baseline / ours.whole),
    };
  });
}

export function openFloors() {
  start();
  const boards = read("../tests/boards/open-floors.jsonl").trim().split("\n").map(JSON.parse);
  const results = boards.map(({ board }) => timedSolve(board, OPEN_FLOOR_MS));
  const firsts = results.map(({ first }) => first);
  const mean = (key) => (results.reduce((sum, result) => sum + result[key], 0) / results.length).toFixed(1);
  return [
    {
      "First route, median": asTime(quantile(firsts, 0.5)),
      Slowest: asTime(Math.max(...firsts)),
      "Best route, mean": `${mean("moves")} moves`,
      "`atLeast`, mean": `${mean("atLeast")} moves`,
    },
  ];
}
