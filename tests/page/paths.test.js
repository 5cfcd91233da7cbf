import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt } from "../../www/model/board.js";
import { slideBetween } from "../../www/model/route.js";
import { pathOf } from "../../www/render/paths.js";

const SIZE = { height: 7, width: 7 };

/** A seeded walk along rows and columns, which often doubles back. */
function walk(seed) {
  let [state, cell] = [seed, 0];
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  return Array.from({ length: 30 }, () => {
    const [from, column] = [cell, cell % 7];
    cell = below(2) ? from - column + below(7) : column + 7 * below(7);
    return slideBetween(SIZE, from, cell) ?? [];
  }).flat();
}

test("a trail is unbroken, keeps within its cells, and no two slides in a lane lie on each other", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const path = pathOf(SIZE, walk(seed));
    for (const [index, { slide, joint, from, to }] of path.entries()) {
      assert.deepEqual(joint, path[index - 1]?.to ?? from);
      assert.equal(cellAt(SIZE, to.row + 0.5, to.column + 0.5), slide.to);
      const fixed = ["up", "down"].includes(slide.direction) ? "column" : "row";
      assert.equal(from[fixed], to[fixed]);

      const span = (move) => [move.from, move.to].sort((a, b) => a - b);
      for (const other of path.slice(0, index)) {
        const isSameLine = other.from[fixed] === from[fixed] && other.to[fixed] === from[fixed];
        const [[low, high], [otherLow, otherHigh]] = [span(slide), span(other.slide)];
        assert.ok(!(isSameLine && low < otherHigh && otherLow < high), `seed ${seed}, slide ${index}`);
      }
    }
  }
});
