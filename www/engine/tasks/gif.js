// Encodes a GIF a frame at a time, so that no more than two frames are ever held as pixels.

// Node does not see the exports of the package's main file.
import { GIFEncoder } from "gifenc/dist/gifenc.esm.js";
import { choosePalette } from "./gif-palette.js";

/** The palette entry that lets the frame before show through. The real colours come after it. */
const UNCHANGED = 0;
/** Every frame carries its palette, and only the first has the whole picture to colour. */
const [FIRST_FRAME_COLORS, LATER_FRAME_COLORS] = [255, 63];
const KEEP_FRAME_BEFORE = 1;

/**
 * One frame's part of the file. It holds only the pixels that changed, with a palette chosen for them.
 * @param {object} request
 * @param {ImageData} request.image
 * @param {ImageData} [request.before] The frame before, unless this is the first.
 * @param {number} request.ms
 * @param {boolean} request.isLast
 */
export function gifFrame({ image, before, ms, isLast }) {
  const pixels = new Int32Array(image.data.buffer);
  const earlier = before ? new Int32Array(before.data.buffer) : new Int32Array(pixels.length);
  const changed = [];
  for (let at = 0; at < pixels.length; at++) if (pixels[at] !== earlier[at]) changed.push(at);

  const colors = changed.map((at) => pixels[at]);
  const { palette, nearest } = choosePalette(colors, before ? LATER_FRAME_COLORS : FIRST_FRAME_COLORS);
  const indexes = new Uint8Array(pixels.length).fill(UNCHANGED);
  for (const at of changed) indexes[at] = 1 + (nearest.get(pixels[at]) ?? 0);

  const gif = GIFEncoder({ auto: false });
  if (!before) gif.writeHeader();
  gif.writeFrame(indexes, image.width, image.height, {
    first: !before,
    palette: [[0, 0, 0], ...palette],
    delay: ms,
    transparent: Boolean(before),
    transparentIndex: UNCHANGED,
    dispose: KEEP_FRAME_BEFORE,
  });
  if (isLast) gif.finish();
  return gif.bytes();
}
