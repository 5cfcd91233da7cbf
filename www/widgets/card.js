// Boards in miniature, as buttons.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { fitted } from "../render/frame.js";
import { createPainter } from "../render/painter.js";
import { contextOf, createCanvas } from "../render/pen.js";
import { stillScene } from "../render/scene.js";
import { button, withArrowKeys } from "./controls.js";
import { create, filled } from "./dom.js";

/** Twice the size that it is shown at, so that lines and pieces shrink with the board. */
const [WIDTH, HEIGHT] = [192, 144];

/** @type {(ui: Ui, canvas: HTMLCanvasElement, board: Board) => void} */
export function drawMiniature(ui, canvas, board) {
  createPainter(contextOf(canvas))(stillScene(board), fitted(board, WIDTH, HEIGHT, 0), ui.palette.peek(), 1);
}

/**
 * A card whose picture is still to be drawn, with `drawMiniature`.
 * @param {{ name: Child, detail: Child, onOpen: () => void }} needs
 */
export function blankCard({ name, detail, onOpen }) {
  const canvas = createCanvas(WIDTH, HEIGHT);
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
