// Puts a scene onto a canvas.

/** @import { Frame } from "./frame.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Scene } from "./scene.js" */
import { drawArrows, drawOutline } from "./draw-arrows.js";
import { createBitmap, SMALLEST_DOT } from "./draw-bitmap.js";
import { drawFloor } from "./draw-floor.js";
import { drawRobots } from "./draw-robots.js";
import { drawRulers } from "./draw-rulers.js";
import { drawTrail, drawTrailNumbers } from "./draw-trail.js";
import { contextOf, createCanvas, createPen } from "./pen.js";
import { skinOf } from "./skin.js";

/**
 * The painter sizes the canvas to the frame, and draws the floor again only when the floor has changed.
 * @param {CanvasRenderingContext2D} context
 * @returns {(scene: Scene, frame: Frame, colors: Palette, pixel: number) => void} `pixel` is the device pixels in a CSS pixel.
 */
export function createPainter(context) {
  const backdrop = contextOf(createCanvas(1, 1));
  const drawBitmap = createBitmap();
  /** @type {unknown[]} */
  let backdropOf = [];

  return (scene, frame, colors, pixel) => {
    const { floor, trail, edited } = scene;
    const { board } = floor;
    const skin = skinOf(board);
    const [width, height] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side * pixel)));
    for (const { canvas } of [context, backdrop]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    const inputs = [
      board,
      floor.marks,
      floor.counts,
      floor.parents,
      floor.route,
      colors,
      pixel,
      ...Object.values(frame),
    ];
    if (inputs.some((input, i) => input !== backdropOf[i])) {
      drawFloor(createPen(backdrop, frame, colors, pixel), skin, floor, drawBitmap);
    }
    backdropOf = inputs;
    context.drawImage(backdrop.canvas, 0, 0);

    const pen = createPen(context, frame, colors, pixel);
    if (trail) drawTrail(pen, skin, board, trail);
    drawArrows(pen, skin, board, scene.arrows);
    skin.drawLetters?.(pen, board);
    if (trail) drawTrailNumbers(pen, skin, board, trail);
    for (const outline of scene.outlines) drawOutline(pen, board, outline);
    if (edited !== undefined && frame.cell < SMALLEST_DOT) drawOutline(pen, board, { cell: edited, tone: "accent" });
    drawRobots(pen, skin, scene);
    if (frame.ruler > 0) drawRulers(pen, board);
  };
}
