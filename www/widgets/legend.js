// What the marks on the board mean. The board's own renderer draws each symbol.

/** @import { Legend } from "../render/scene.js" */
/** @import { Ui } from "./ui.js" */
import { drawSymbol } from "../render/draw-marks.js";
import { contextOf, createCanvas, createPen } from "../render/pen.js";
import { create, filled } from "./dom.js";

/** A symbol's size in CSS pixels, and the canvas's pixels in each of those. */
const [SIZE, PIXEL] = [20, 2];

/** @type {(ui: Ui, entries: () => Legend) => HTMLElement} */
export function legendList(ui, entries) {
  /** @param {Legend[number]} entry */
  function item([symbol, meaning]) {
    const canvas = createCanvas(SIZE * PIXEL, SIZE * PIXEL);
    const frame = { x: 0, y: 0, cell: SIZE, width: SIZE, height: SIZE, ruler: 0 };
    drawSymbol(createPen(contextOf(canvas), frame, ui.palette.value, PIXEL), symbol);
    return create("li", {}, canvas, meaning);
  }
  return filled(create("ul", { className: "legend" }), () => entries().map(item));
}
