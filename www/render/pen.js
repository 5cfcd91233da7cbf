// The few shapes that the board is drawn with, placed by cell.

/** @import { Direction } from "#core" */
/** @import { Size } from "../model/board.js" */
/** @import { Frame, Point } from "./frame.js" */
/** @import { Palette } from "./palette.js" */
/** @import { Pose } from "./scene.js" */
import { STEPS } from "../model/route.js";
import { cellsInView } from "./frame.js";

/** @typedef {ReturnType<typeof createPen>} Pen */

/** @type {(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings) => CanvasRenderingContext2D} */
export const contextOf = (canvas, settings) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));

/** @type {(width: number, height: number) => HTMLCanvasElement} */
export const createCanvas = (width, height) => Object.assign(document.createElement("canvas"), { width, height });

/**
 * Draws in device pixels, so that edges can fall on whole ones.
 * @param {CanvasRenderingContext2D} context
 * @param {Frame} frame In CSS pixels.
 * @param {Palette} colors
 * @param {number} pixel The device pixels in a CSS pixel.
 */
export function createPen(context, frame, colors, pixel) {
  const cell = frame.cell * pixel;
  /** @param {number} column */
  const x = (column) => frame.x * pixel + column * cell;
  /** @param {number} row */
  const y = (row) => frame.y * pixel + row * cell;
  context.lineCap = context.lineJoin = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";

  /**
   * The left, top, width and height of some cells.
   * @type {(row: number, column: number, rows?: number, columns?: number) => [number, number, number, number]}
   */
  function box(row, column, rows = 1, columns = 1) {
    const [left, top] = [Math.round(x(column)), Math.round(y(row))];
    return [left, top, Math.round(x(column + columns)) - left, Math.round(y(row + rows)) - top];
  }

  const pen = {
    context,
    frame,
    colors,
    pixel,
    cell,
    x,
    y,
    box,

    /** @type {(pose: Pose) => Point} */
    centre: ({ row, column }) => ({ x: x(column + 0.5), y: y(row + 0.5) }),

    /** Whether anything drawn near the line between two points can show. @type {(from: Point, to: Point) => boolean} */
    reaches: (from, to) =>
      Math.max(from.x, to.x) > -cell &&
      Math.max(from.y, to.y) > -cell &&
      Math.min(from.x, to.x) < frame.width * pixel + cell &&
      Math.min(from.y, to.y) < frame.height * pixel + cell,

    /** @type {(size: Size, visit: (cell: number, row: number, column: number) => void) => void} */
    eachInView(size, visit) {
      const { top, bottom, left, right } = cellsInView(frame, size);
      for (let row = top; row < bottom; row++) {
        for (let column = left; column < right; column++) visit(row * size.width + column, row, column);
      }
    },

    /** @type {(opacity: number, draw: () => void) => void} */
    faded(opacity, draw) {
      context.globalAlpha = opacity;
      draw();
      context.globalAlpha = 1;
    },

    /** @type {(color: string, row: number, column: number, rows?: number, columns?: number) => void} */
    fill(color, row, column, rows, columns) {
      context.fillStyle = color;
      context.fillRect(...box(row, column, rows, columns));
    },

    /** A level or upright line. As a rectangle it is far quicker than a stroke. @type {(color: string, width: number, from: Point, to: Point) => void} */
    bar(color, width, from, to) {
      const [left, top] = [Math.min(from.x, to.x) - width / 2, Math.min(from.y, to.y) - width / 2];
      context.fillStyle = color;
      context.fillRect(left, top, Math.abs(to.x - from.x) + width, Math.abs(to.y - from.y) + width);
    },

    /** @type {(color: string, middle: Point, direction: Direction, length: number) => void} */
    arrowhead(color, middle, direction, length) {
      const [down, across] = STEPS[direction].map((step) => (step * length) / 2);
      const [backX, backY] = [middle.x - across, middle.y - down];
      pen.path({ fill: color, stroke: color, width: length / 5 }, () => {
        pen.line(middle.x + across, middle.y + down, backX + down, backY + across, backX - down, backY - across);
        context.closePath();
      });
    },

    /**
     * Fills and outlines the path that `trace` makes.
     * @param {{ fill?: string, stroke?: string, width?: number, dash?: number }} style
     * @param {() => void} trace
     */
    path({ fill, stroke, width = pixel, dash }, trace) {
      context.beginPath();
      trace();
      if (fill) {
        context.fillStyle = fill;
        context.fill();
      }
      if (stroke) {
        context.strokeStyle = stroke;
        context.lineWidth = width;
        context.setLineDash(dash ? [dash, dash * 1.2] : []);
        context.stroke();
      }
    },

    /** @type {(...points: number[]) => void} */
    line(...points) {
      context.moveTo(points[0], points[1]);
      for (let i = 2; i < points.length; i += 2) context.lineTo(points[i], points[i + 1]);
    },

    /** @type {(atX: number, atY: number, radius: number) => void} */
    circle(atX, atY, radius) {
      context.moveTo(atX + radius, atY);
      context.arc(atX, atY, radius, 0, 2 * Math.PI);
    },

    /** With rounded corners. @type {(atX: number, atY: number, side: number) => void} */
    square: (atX, atY, side) => context.roundRect(atX - side / 2, atY - side / 2, side, side, side * 0.22),

    /**
     * A `halo` is a colour drawn round the letters, which keeps them legible over a line.
     * @type {(text: string, color: string, size: number, atX: number, atY: number, halo?: string) => void}
     */
    write(text, color, size, atX, atY, halo) {
      const middle = atY + size * 0.05;
      context.font = `700 ${Math.round(size)}px ${colors.font}`;
      if (halo) {
        Object.assign(context, { strokeStyle: halo, lineWidth: size / 4 });
        context.setLineDash([]);
        context.strokeText(text, atX, middle);
      }
      context.fillStyle = color;
      context.fillText(text, atX, middle);
    },
  };
  return pen;
}
