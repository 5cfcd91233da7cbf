// The board game's robots and targets. Each has its colour's letter, so that colour is never the
// only difference. A picture is a list of paths, which a canvas or an SVG can show alike.

/** @import { Colour, Shape, Target } from "#core" */
/** @import { Pen } from "../../render/pen.js" */
/** @import { Body } from "../../render/skin.js" */

/**
 * Paths are centred on 0, in a cell `CELL` wide. A colour is a palette's name for one, or a hex code.
 * @typedef {{ path: string, fill?: string, opacity?: number, stroke?: string, width?: number }[]} Picture
 */

export const CELL = 24;

/** The pieces' own colours, in both themes. The palette's, of the same names, suit lines and text. */
const PAINT = { red: "#ff7b72", green: "#56d27f", blue: "#72b0ff", yellow: "#ffd83d", silver: "#d3d8e2" };
const ON_PAINT = "#14161f";

/** @type {Record<Colour, string>} */
const LETTERS = {
  red: "M-2.5 4v-8h3a2.2 2.2 0 0 1 0 4.4h-3M.3 .4L3 4",
  green: "M2.6-3A3.6 4 0 1 0 3 2.6V.4H.4",
  blue: "M-2.5-4v8h3.2a2.1 2.1 0 0 0 0-4.2h-3.2h2.8a1.9 1.9 0 0 0 0-3.8z",
  yellow: "M-3-4L0 .3 3-4M0 .3V4",
  silver: "M2.5-3C1-4.8-2.6-4.3-2.6-2S2.7-.5 2.7 2-1.3 4.8-2.8 3",
};

/** @type {Record<Shape, string>} */
const SHAPES = {
  circle: "M-8.5 0a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0",
  triangle: "M0-11L10 6.6H-10z",
  square: "M-7.5-7.5h15v15h-15z",
  hexagon: "M-9.5 0L-4.7-8H4.7L9.5 0 4.7 8H-4.7z",
  vortex: "M0 0a1.5 1.5 0 0 1 3 0a3.3 3.3 0 0 1-6.6 0a5.1 5.1 0 0 1 10.2 0a7 7 0 0 1-14 0a8.5 8.5 0 0 1 8-8.5",
};

const WHOLE_CELL = "M-8-12h16q4 0 4 4v16q0 4-4 4h-16q-4 0-4-4v-16q0-4 4-4z";
/** A goal that was moved off the targets: a lit cell, with a ring. @type {Picture} */
export const BARE_GOAL = [
  { path: WHOLE_CELL, fill: "spark" },
  { path: SHAPES.circle, stroke: ON_PAINT, width: 1.8 },
];
const ROBOT = "M-8 0a8 8 0 0 1 16 0v5l1.5 4.5h-5.5l-1-2h-6l-1 2h-5.5L-8 5zM-4-7l-2-3.5M4-7l2-3.5";

/** @type {(colour: Colour) => Picture} */
export const robotPicture = (colour) => [
  { path: ROBOT, stroke: "floor", width: 3 },
  { path: ROBOT, fill: PAINT[colour], stroke: colour, width: 1.4 },
  { path: LETTERS[colour], stroke: ON_PAINT, width: 1.9 },
];

/** Where a robot began. It has no letter, so that it is not taken for a second robot. @type {(colour: Colour) => Picture} */
export const startPicture = (colour) => [{ path: ROBOT, stroke: colour, width: 0.7 }];

/**
 * Targets are faint, so that the robots stand out. The round's is solid, on a lit cell.
 * @type {(target: Target, look: { isLit?: boolean, isSolid?: boolean }) => Picture}
 */
export function targetPicture({ colour, shape }, { isLit = false, isSolid = isLit }) {
  const ground = isLit ? [{ path: WHOLE_CELL, fill: "spark" }] : [];
  if (!colour) return [...ground, { path: SHAPES[shape], stroke: isLit ? ON_PAINT : "ink", width: 1.8 }];
  return [
    ...ground,
    { path: SHAPES[shape], fill: PAINT[colour], opacity: isSolid ? 1 : 0.3, stroke: isLit ? ON_PAINT : colour },
    { path: LETTERS[colour], stroke: isSolid ? ON_PAINT : colour, width: 1.5 },
  ];
}

/** @type {(pen: Pen, picture: Picture, body: Body) => void} */
export function drawPicture({ context, colors }, picture, { x, y, width, height }) {
  const resolve = (/** @type {string} */ name) => /** @type {Record<string, string>} */ (colors)[name] ?? name;
  context.save();
  context.transform(width / CELL, 0, 0, height / CELL, x, y);
  context.lineCap = context.lineJoin = "round";
  context.setLineDash([]);
  const alpha = context.globalAlpha;
  for (const { path, fill, opacity = 1, stroke, width: lineWidth = 1 } of picture) {
    const outline = new Path2D(path);
    if (fill) {
      Object.assign(context, { fillStyle: resolve(fill), globalAlpha: alpha * opacity });
      context.fill(outline);
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: resolve(stroke), lineWidth, globalAlpha: alpha });
      context.stroke(outline);
    }
  }
  context.restore();
}

/** A picture as the markup of SVG paths, which take the page's CSS colours. @type {(picture: Picture) => string} */
export function pictureMarkup(picture) {
  const resolve = (/** @type {string | undefined} */ name) =>
    !name ? "none" : name.startsWith("#") ? name : `var(--${name})`;
  const paths = picture.map(
    ({ path, fill, opacity = 1, stroke, width = 1 }) =>
      `<path d="${path}" fill="${resolve(fill)}" fill-opacity="${opacity}" stroke="${resolve(stroke)}" stroke-width="${width}"/>`,
  );
  return paths.join("");
}
