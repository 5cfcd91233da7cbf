import assert from "node:assert/strict";
import { test } from "node:test";
import { choosePalette } from "../../www/engine/tasks/gif-palette.js";

const pixelOf = ([red, green, blue]) => red | (green << 8) | (blue << 16) | (0xff << 24);
const FLAT = [
  [250, 250, 248],
  [246, 246, 243],
  [40, 44, 52],
  [37, 99, 235],
  [22, 163, 74],
];
const blend = (a, b, share) => a.map((channel, i) => Math.round(channel + (b[i] - channel) * share));

test("flat colours stay exact, even two that are nearly alike, and blends stay close", () => {
  const shades = Array.from({ length: 100 }, (_, step) => step / 100);
  const blends = FLAT.flatMap((a) => FLAT.flatMap((b) => shades.map((share) => blend(a, b, share))));
  const pixels = Array.from([...FLAT.flatMap((rgb) => Array(5000).fill(rgb)), ...blends], pixelOf);
  const { palette, nearest } = choosePalette(pixels, 63);
  const shown = (rgb) => palette[nearest.get(pixelOf(rgb))];

  assert.equal(palette.length, 63);
  assert.deepEqual(FLAT.map(shown), FLAT);
  for (const rgb of blends) assert.ok(Math.hypot(...shown(rgb).map((channel, i) => channel - rgb[i])) < 32, `${rgb}`);
});

test("a frame with few colours, or no changed pixel, gets only those", () => {
  assert.deepEqual(choosePalette(Array.from([FLAT[2], FLAT[3], FLAT[3]], pixelOf), 63).palette, [FLAT[3], FLAT[2]]);
  assert.deepEqual(choosePalette([], 63).palette, []);
});
