// A board in miniature, as a button.

/** @import { PackedBoard as Board } from "#core" */
import { drawActors } from "../canvas/draw-actors.js";
import { drawFloor } from "../canvas/draw-floor.js";
import { poseAt } from "../canvas/motion.js";
import { palette } from "../canvas/palette.js";
import { contextOf, createCanvas, createPen } from "../canvas/pen.js";
import { button, create } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN, PIXEL] = [96, 72, 12, 2];

/** @type {(board: Board, name: string, onOpen: () => void) => HTMLElement} */
export function card(board, name, onOpen) {
  const cell = Math.min((WIDTH - MARGIN) / board.width, (HEIGHT - MARGIN) / board.height);
  const frame = {
    x: (WIDTH - cell * board.width) / 2,
    y: (HEIGHT - cell * board.height) / 2,
    cell,
    width: WIDTH,
    height: HEIGHT,
  };
  const canvas = createCanvas(WIDTH * PIXEL, HEIGHT * PIXEL);
  const pen = createPen(contextOf(canvas), frame, palette.value, PIXEL);
  drawFloor(pen, { board });
  drawActors(pen, {
    floor: { board },
    arrows: [],
    outlines: [],
    robots: board.robots.map((robot) => poseAt(board, robot)),
  });
  const size = create("span", { className: "quiet" }, `${board.height}×${board.width}`);
  return create("div", { className: "card" }, button(onOpen, canvas, create("span", {}, name), size));
}
