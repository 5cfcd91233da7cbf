// Keeps a canvas showing a scene. It draws only when something changed, and at most once a frame.
// The canvas is as large as its box, never as the board: iOS limits its pixels.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Palette } from "../../render/palette.js" */
/** @import { Scene } from "../../render/scene.js" */
import { computed, signal } from "@preact/signals-core";
import { createPainter } from "../../render/painter.js";
import { contextOf } from "../../render/pen.js";
import { onDispose, watch, withEach } from "../../session/scope.js";
import { listen } from "../dom.js";
import { createView } from "./view.js";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {ReadonlySignal<Scene>} scene
 * @param {ReadonlySignal<Palette>} palette
 */
export function startPainting(canvas, scene, palette) {
  const surface = signal({ width: 0, height: 0, pixel: 1 });
  function measure() {
    const { width, height } = canvas.getBoundingClientRect();
    surface.value = { width, height, pixel: devicePixelRatio };
  }
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  onDispose(() => observer.disconnect());
  // Moving to another screen changes the density, but not the size.
  watch(() => listen(matchMedia(`(resolution: ${surface.value.pixel}dppx)`), "change", measure));

  const view = createView(
    computed(() => scene.value.floor),
    surface,
  );
  const paint = createPainter(contextOf(canvas));
  const picture = computed(() => {
    const { width, pixel } = surface.value;
    return width > 0 && /** @type {const} */ ([scene.value, view.frame.value, palette.value, pixel]);
  });

  let pending = 0;
  function draw() {
    pending = 0;
    const latest = picture.peek();
    if (latest) paint(...latest);
  }
  withEach(picture, (isMeasured) => {
    if (isMeasured) pending ||= requestAnimationFrame(draw);
  });
  onDispose(() => cancelAnimationFrame(pending));
  return view;
}
