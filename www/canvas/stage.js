// Keeps a canvas showing a scene. It draws only when something changed, and the floor only when
// the floor did. The canvas is as large as its box, never as the board: iOS limits its pixels.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Palette } from "./palette.js" */
/** @import { Frame, Scene } from "./scene.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { drawActors, drawRulers } from "./draw-actors.js";
import { drawFloor } from "./draw-floor.js";
import { palette } from "./palette.js";
import { contextOf, createCanvas, createPen } from "./pen.js";
import { createView } from "./view.js";

/**
 * @param {CanvasRenderingContext2D} context
 * @returns {(scene: Scene, frame: Frame, colors: Palette, pixel: number) => void}
 */
export function createPainter(context) {
  const backdrop = contextOf(createCanvas(1, 1));
  /** @type {unknown[]} */
  let backdropOf = [];
  return (scene, frame, colors, pixel) => {
    const [width, height] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side * pixel)));
    for (const { canvas } of [context, backdrop]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    const inputs = [scene.floor, colors, pixel, ...Object.values(frame)];
    if (inputs.some((input, i) => input !== backdropOf[i]))
      drawFloor(createPen(backdrop, frame, colors, pixel), scene.floor);
    backdropOf = inputs;

    context.drawImage(backdrop.canvas, 0, 0);
    const pen = createPen(context, frame, colors, pixel);
    drawActors(pen, scene);
    drawRulers(pen, scene.floor.board);
  };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ReadonlySignal<Scene>} scene
 */
export function mountStage(canvas, scene) {
  const surface = signal({ width: 0, height: 0, pixel: 1 });
  function measure() {
    const { width, height } = canvas.getBoundingClientRect();
    surface.value = { width, height, pixel: devicePixelRatio };
  }
  new ResizeObserver(measure).observe(canvas);
  effect(() => {
    // Moving to another screen changes the density, but not the size.
    const density = matchMedia(`(resolution: ${surface.value.pixel}dppx)`);
    density.addEventListener("change", measure);
    return () => density.removeEventListener("change", measure);
  });

  const view = createView(
    computed(() => scene.value.floor.board),
    surface,
  );
  const paint = createPainter(contextOf(canvas));
  const picture = computed(
    () => /** @type {const} */ ([scene.value, view.frame.value, palette.value, surface.value.pixel]),
  );
  let isDue = false;
  picture.subscribe(() => {
    if (isDue || surface.peek().width === 0) return;
    isDue = true;
    requestAnimationFrame(() => {
      isDue = false;
      paint(...picture.peek());
    });
  });
  return view;
}
