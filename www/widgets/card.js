// Boards in miniature, as buttons.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { createPainter } from "../render/painter.js";
import { contextOf, createCanvas } from "../render/pen.js";
import { stillScene } from "../render/scene.js";
import { button, withArrowKeys } from "./controls.js";
import { create, filled } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN] = [96, 72, 10];
const PIXEL = 2;

/** @type {(ui: Ui, canvas: HTMLCanvasElement, board: Board) => void} */
export function drawMiniature(ui, canvas, board) {
  const cell = Math.min((WIDTH - MARGIN) / board.width, (HEIGHT - MARGIN) / board.height);
  const [x, y] = [(WIDTH - cell * board.width) / 2, (HEIGHT - cell * board.height) / 2];
  const paint = createPainter(contextOf(canvas));
  paint(stillScene(board), { x, y, cell, width: WIDTH, height: HEIGHT, ruler: 0 }, ui.palette.peek(), PIXEL);
}

/**
 * A card whose picture is still to be drawn, with `drawMiniature`.
 * @param {{ name: Child, detail: Child, onOpen: () => void }} needs
 */
export function blankCard({ name, detail, onOpen }) {
  const canvas = createCanvas(WIDTH * PIXEL, HEIGHT * PIXEL);
  const content = [canvas, create("span", {}, name), create("span", { className: "quiet" }, detail)];
  return { canvas, element: create("div", { className: "card" }, button(content, onOpen)) };
}

/** @type {(ui: Ui, board: Board, needs: Parameters<typeof blankCard>[0]) => HTMLElement} */
export function card(ui, board, needs) {
  const { canvas, element } = blankCard(needs);
  drawMiniature(ui, canvas, board);
  return element;
}

/** @type {(id: string, build: () => Child[]) => HTMLElement} */
export const cardGrid = (id, build) =>
  withArrowKeys(filled(create("div", { id, className: "cards" }), build), ".card > button");
