// The canvas's colours. They have the names of the page's CSS variables, and are read from them.

const NAMES = /** @type {const} */ ([
  "page",
  "floor",
  "floor-shade",
  "obstacle",
  "obstacle-side",
  "wall",
  "pad",
  "spark",
  "ink",
  "muted",
  "accent",
  "on-accent",
  "goal",
  "bad",
  "bad-tint",
  "stop-tint",
  "crossed-tint",
  "waiting-tint",
  "helper-1",
  "helper-2",
  "helper-3",
  "helper-4",
  "red",
  "green",
  "blue",
  "yellow",
  "silver",
]);

/** @typedef {Record<typeof NAMES[number], string>} Colors */
/** @typedef {Colors & { font: string }} Palette */

/** @type {(style: CSSStyleDeclaration) => Palette} */
export function paletteOf(style) {
  const colors = Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]));
  return { .../** @type {Colors} */ (colors), font: style.fontFamily };
}
