// `generate` and `harden`.

import assert from "node:assert/strict";
import { generate, harden, solution } from "ricochet-playground";
import { asTime, milliseconds, sizeOf } from "./support.js";

export function generating() {
  // The last three are too large to anneal whole, so they are made smaller and stretched.
  return [
    [10, 10, 25, 20],
    [16, 16, 40, 20],
    [100, 100, 60, 20],
    [1000, 1000, 400, 1],
    [1000, 1000, 100_000, 1],
    [2, 1000, 950, 1],
  ].map(([height, width, moves, seeds]) => {
    const times = Array.from({ length: seeds }, (_, i) =>
      milliseconds(() => assert.equal(solution(generate({ height, width, moves, seed: i + 1 })), moves)),
    );
    return {
      Board: sizeOf(height, width),
      Moves: moves.toLocaleString("en"),
      Seeds: seeds,
      Slowest: asTime(Math.max(...times)),
    };
  });
}

export function hardening() {
  const reached = [4, 5, 7, 10, 16].map((side) => {
    const empty = Array(side).fill(".".repeat(side)).with(0, "RG".padEnd(side, "."));
    return [sizeOf(side), [1, 2, 3].map((seed) => solution(harden(empty, { seed }))).join(", ")];
  });
  return [Object.fromEntries(reached)];
}
