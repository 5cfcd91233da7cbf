// PNG and GIF files, drawn by the canvas's own painter. The page gets a turn between any two steps of the work.

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Request, Result, Task } from "../../engine/tasks.js" */
/** @import { Palette } from "../../render/palette.js" */
/** @import { Playback } from "../../session/playback.js" */
/** @import { App } from "../feature.js" */
/** @import { Exhibit } from "./exhibit.js" */
import { signal } from "@preact/signals-core";
import { createPicture } from "../../render/picture.js";
import { exhibitAt } from "./exhibit.js";

export const MAX_GIF_STEPS = 180;
const MAX_GIF_FRAMES = 360;
const MAX_FRAMES_PER_STEP = 14;
const [FIRST_FRAME_MS, LAST_FRAME_MS] = [900, 2400];
const PNG_STRIP_HEIGHT = 128;
/** Up to this many cells a side, a PNG's cells are large enough to carry their numbers. */
const NUMBERED_UP_TO = 100;
const NUMBERED_CELL = 16;

/** @type {(exhibit: Exhibit, colors: Palette, abort: AbortSignal) => Promise<Blob>} */
export async function makePng({ scene, caption }, colors, abort) {
  const size = scene.floor.board;
  const cells = Math.max(size.height, size.width);
  const side = cells > NUMBERED_UP_TO ? 1000 : Math.max(800, cells * NUMBERED_CELL);
  // Sharp on a dense screen, but about 2,000 pixels a side at most.
  const pixel = side > 1000 ? 1.25 : 2;
  const look = { size, colors, side, pixel, captions: [caption], stripHeight: PNG_STRIP_HEIGHT };
  const { context, draw } = createPicture(look);
  for (const _ of draw(scene, caption)) await nextTurn(abort);
  return new Promise((resolve, reject) => context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}

/**
 * The playback of the mode in front, from its start, as a loop. Frames are drawn here and encoded in a worker.
 * @type {(app: App, playback: Playback, control: { abort: AbortSignal, onProgress: (share: number) => void }) => Promise<Blob>}
 */
export async function makeGif(app, playback, { abort, onProgress }) {
  const time = signal(0);
  const exhibit = exhibitAt(app, time);
  /** @param {number} when */
  function at(when) {
    time.value = when;
    return exhibit.value;
  }

  const steps = Math.min(playback.length.peek(), MAX_GIF_STEPS);
  const perStep = Math.min(MAX_FRAMES_PER_STEP, Math.floor(MAX_GIF_FRAMES / steps));
  const lastFrame = steps * perStep;
  // The picture leaves room for the longest caption of these: the start, the middle and the end.
  const samples = [];
  for (const when of [0.7, Math.floor(steps / 2) + 0.7, steps]) {
    samples.push(at(when));
    await nextTurn(abort);
  }

  const size = samples[0].scene.floor.board;
  const side = Math.max(size.height, size.width) > 30 ? 800 : 560;
  const captions = samples.map(({ caption }) => caption);
  const { context, draw } = createPicture({ size, colors: app.ui.palette.peek(), side, pixel: 1, captions });
  /** @param {Exhibit} shown */
  function imageOf({ scene, caption }) {
    // In one strip, so that the painter keeps the floor from frame to frame.
    Array.from(draw(scene, caption));
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  }

  const parts = [];
  /** @type {ImageData | undefined} */
  let before;
  for (let frame = 0; frame <= lastFrame; frame++) {
    const isLast = frame === lastFrame;
    const ms = isLast ? LAST_FRAME_MS : frame ? playback.msOf(Math.floor(frame / perStep)) / perStep : FIRST_FRAME_MS;
    const image = imageOf(at(frame / perStep));
    parts.push(await inWorker(app.engine, "gifFrame", { image, before, ms, isLast }, abort));
    before = image;
    onProgress(frame / lastFrame);
  }
  return new Blob(parts, { type: "image/gif" });
}

/** @param {AbortSignal} abort */
async function nextTurn(abort) {
  await new Promise((resolve) => setTimeout(resolve));
  abort.throwIfAborted();
}

/** @type {<T extends Task>(engine: Engine, task: T, request: Request<T>, abort: AbortSignal) => Promise<Result<T>>} */
function inWorker(engine, task, request, abort) {
  return new Promise((resolve, reject) => {
    const cancel = engine.startJob(task, request, ({ result, error }) => (result ? resolve(result) : reject(error)));
    abort.onabort = () => {
      cancel();
      reject(abort.reason);
    };
  });
}
