// A scene with a caption under it, on a canvas of its own.

/** @import { Size } from "../model/board.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Legend, Scene } from "./scene.js" */
import { drawSymbol } from "./draw-marks.js";
import { fitted, MARGIN, RULER } from "./frame.js";
import { createPainter } from "./painter.js";
import { contextOf, createCanvas, createPen } from "./pen.js";

const LARGEST_CELL = 64;
/** A narrow board still leaves this many CSS pixels for its caption. */
const LEAST_WIDTH = 480;
/** A strip is drawn with this much more above and below it, which takes the column numbers and any half-drawn edge. */
const OVERLAP = 32;
const LINE_HEIGHT = 1.45;
/** The heading takes the room of this many lines. */
const HEADING_LINES = 1.7;

/**
 * @typedef {object} Caption
 * @property {string} heading
 * @property {string} aside It stands at the end of the heading's line.
 * @property {string[]} lines
 * @property {Legend} [legend]
 */

/**
 * @param {object} look
 * @param {Size} look.size
 * @param {Palette} look.colors
 * @param {number} look.side The most CSS pixels that the board's longer side may take.
 * @param {number} look.pixel The picture's pixels in a CSS pixel.
 * @param {Caption[]} look.captions Room is made for the longest of these. A still longer one is set smaller.
 * @param {number} [look.stripHeight] The board is drawn in strips of this many CSS pixels. By default, in one.
 */
export function createPicture({ size, colors, side, pixel, captions, stripHeight = Infinity }) {
  const cell = Math.min(LARGEST_CELL, side / Math.max(size.height, size.width));
  const [across, down] = [size.width, size.height].map((cells) => Math.ceil(cells * cell) + 2 * RULER);
  const width = Math.max(across, LEAST_WIDTH);
  const fontSize = Math.max(14, width / 50);
  const [context, strip] = [1, 2].map(() => contextOf(createCanvas(1, 1), { willReadFrequently: true }));
  const paint = createPainter(strip);

  /** Breaks sentences into rows, and leaves the context set to their font. @type {(lines: string[], scale: number) => string[]} */
  function wrap(lines, scale) {
    context.font = `${fontSize * scale}px ${colors.font}`;
    /** @type {string[]} */
    const rows = [];
    for (const line of lines) {
      for (const [index, word] of line.split(" ").entries()) {
        const longer = `${rows.at(-1)} ${word}`;
        if (index > 0 && context.measureText(longer).width <= width - 2 * RULER) rows[rows.length - 1] = longer;
        else rows.push(word);
      }
    }
    return rows;
  }

  const room = Math.max(...captions.map(({ lines }) => wrap(lines, 1).length));
  /** The baseline of a line of the caption, counted from its top. @param {number} line */
  const baseline = (line) => down - MARGIN + line * fontSize * LINE_HEIGHT;
  const legendRows = Math.max(...captions.map(({ legend = [] }) => legend.length));
  const height = Math.ceil(baseline(HEADING_LINES + room + legendRows)) + MARGIN;
  Object.assign(context.canvas, { width: Math.round(width * pixel), height: Math.round(height * pixel) });
  const frame = fitted(size, width - RULER + MARGIN, down, RULER);

  /** Yields after each strip, so that a crowded board need not be drawn in one go. @type {(scene: Scene, caption: Caption) => Generator<void>} */
  function* draw(scene, caption) {
    const tall = Math.min(stripHeight, height);
    const ruler = scene.floor.hidesRulers ? 0 : RULER;
    for (let top = 0; top < height; top += tall) {
      paint(scene, { ...frame, y: frame.y - top + OVERLAP, width, height: tall + 2 * OVERLAP, ruler }, colors, pixel);
      const [across, rows] = [strip.canvas.width, Math.ceil(tall * pixel)];
      context.putImageData(strip.getImageData(0, OVERLAP * pixel, across, rows), 0, top * pixel);
      yield;
    }
    write(caption);
    writeLegend(caption.legend ?? []);
  }

  /** @param {Legend} legend */
  function writeLegend(legend) {
    const cell = fontSize * 1.3;
    for (const [index, [symbol, meaning]] of legend.entries()) {
      const y = baseline(HEADING_LINES + room + index + 0.1);
      drawSymbol(createPen(context, { ...frame, x: RULER, y, cell }, colors, pixel), symbol);
      Object.assign(context, {
        textAlign: "left",
        fillStyle: colors.muted,
        font: `${fontSize * pixel}px ${colors.font}`,
      });
      const left = RULER + cell * 1.4;
      context.fillText(meaning, left * pixel, (y + cell / 2) * pixel, (width - RULER - left) * pixel);
    }
  }

  /** @param {Caption} caption */
  function write({ heading, aside, lines }) {
    context.save();
    context.scale(pixel, pixel);
    Object.assign(context, { textAlign: "left", textBaseline: "alphabetic", fillStyle: colors.ink });
    context.font = `700 ${fontSize * LINE_HEIGHT}px ${colors.font}`;
    context.fillText(heading, RULER, baseline(1.3), (width - 2 * RULER) * (aside ? 0.7 : 1));

    let scale = 1;
    while (wrap(lines, scale).length * scale > room) scale *= 0.9;
    for (const [index, row] of wrap(lines, scale).entries()) {
      context.fillText(row, RULER, baseline(HEADING_LINES + (index + 0.8) * scale));
    }
    Object.assign(context, { textAlign: "right", fillStyle: colors.muted });
    context.fillText(aside, width - RULER, baseline(1.3));
    context.restore();
  }

  return { context, draw };
}
