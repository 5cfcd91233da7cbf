// The board and its route as a PNG or a looping GIF, drawn by the canvas's own painter.

/** @import { PackedBoard as Board } from "#core" */
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { RULER } from "../canvas/draw-actors.js";
import { arrowsOn, robotsOn, trackOf } from "../canvas/motion.js";
import { palette } from "../canvas/palette.js";
import { contextOf, createCanvas, createPen } from "../canvas/pen.js";
import { createPainter } from "../canvas/stage.js";
import { fitted } from "../canvas/view.js";
import { lengthOf } from "../state/route.js";
import { text } from "../text/index.js";

export const MAX_PNG_ARROWS = 200;
export const MAX_GIF_MOVES = 60;
const MAX_GIF_FRAMES = 360;
const CAPTION_HEIGHT = 28;
/** The palette entry that lets the frame before show through. */
const UNCHANGED = 127;

/**
 * @param {Board} board
 * @param {Uint32Array} route
 * @param {{ longestSide: number, pixel: number, mostMoves: number }} look
 */
function createPicture(board, route, { longestSide, pixel, mostMoves }) {
  const cell = Math.min(64, longestSide / Math.max(board.height, board.width));
  const [width, height] = [board.width, board.height].map((cells) => Math.ceil(cells * cell) + 2 * RULER);
  const frame = { ...fitted(board, Math.max(width, 300), height), height: height + CAPTION_HEIGHT };
  const context = contextOf(createCanvas(1, 1), { willReadFrequently: true });
  const paint = createPainter(context);

  const [total, colors] = [lengthOf(route), palette.value];
  const shown = route.subarray(0, 3 * mostMoves);
  const floor = { board, thread: total > mostMoves ? route : undefined };
  const { anyRobot, mustTurn } = board.rules;
  const length = total > mostMoves ? text().firstMoves(mostMoves, total) : total > 0 && text().moves(total);
  const caption = [length, anyRobot && text().anyRobot, mustTurn && text().mustTurn].filter(Boolean).join(" · ");

  /** @type {(time: number, step: number) => void} */
  function draw(time, step) {
    paint(
      { floor, arrows: arrowsOn(shown, step, mostMoves), outlines: [], ...robotsOn(board, shown, time) },
      frame,
      colors,
      pixel,
    );
    const size = Math.min(15, (1.6 * frame.width) / (caption.length + 1)) * pixel;
    createPen(context, frame, colors, pixel).write(
      caption,
      colors.ink,
      size,
      context.canvas.width / 2,
      (height + CAPTION_HEIGHT / 3) * pixel,
    );
  }
  return { context, shown, draw };
}

/** @type {(board: Board, route: Uint32Array) => Promise<Blob>} */
export function routePng(board, route) {
  const longestSide = Math.min(1600, Math.max(800, 16 * Math.max(board.height, board.width)));
  const { context, draw } = createPicture(board, route, { longestSide, pixel: 2, mostMoves: MAX_PNG_ARROWS });
  draw(0, MAX_PNG_ARROWS);
  return new Promise((resolve) => context.canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}

/**
 * Draws a frame at a time, yielding in between, so the page stays alive and it can be cancelled.
 * @param {Board} board
 * @param {Uint32Array} route
 * @param {{ onProgress: (share: number) => void, signal: AbortSignal }} control
 */
export async function routeGif(board, route, { onProgress, signal }) {
  const longestSide = Math.max(board.height, board.width) > 30 ? 800 : 560;
  const { context, shown, draw } = createPicture(board, route, { longestSide, pixel: 1, mostMoves: MAX_GIF_MOVES });
  const { length, msOf } = trackOf(board, shown);
  const perMove = Math.min(14, Math.floor(MAX_GIF_FRAMES / length));
  const frames = length * perMove;

  /** @param {number} time */
  function pixelsAt(time) {
    draw(time, Math.ceil(time));
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
  }
  // Half way, every colour is on show: slides made, slides to come, and a hit.
  const colors = quantize(pixelsAt(Math.floor(length / 2) + 0.7), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, i) => colors[i] ?? colors[0]);

  const gif = GIFEncoder();
  /** @type {Uint8Array | undefined} */
  let last;
  for (let frame = 0; frame <= frames; frame++) {
    const whole = applyPalette(pixelsAt(frame / perMove), colors);
    const changes = whole.map((color, i) => (color === last?.[i] ? UNCHANGED : color));
    const delay = frame === 0 ? 700 : frame === frames ? 1800 : msOf(Math.floor(frame / perMove)) / perMove;
    const { width, height } = context.canvas;
    gif.writeFrame(changes, width, height, {
      palette: last ? undefined : palette,
      delay,
      transparent: Boolean(last),
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    last = whole;
    onProgress(frame / frames);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
