// Under the board: the cell under the pointer, and zoom, pan and fit.

/** @import { View } from "../canvas/view.js" */
import { effect } from "@preact/signals-core";
import { playback, scene } from "../shows/index.js";
import { board } from "../state/document.js";
import { isPanning, pointedCell, tab, tool } from "../state/interface.js";
import { describeCell, text } from "../text/index.js";
import { bind, bindEnabled, bindShown, bindText, byId, onClick } from "./dom.js";

/** @param {View} view */
export function mountViewbar(view) {
  bindText("pointed", () => {
    const cell = pointedCell.value;
    if (tab.value === "play") return "";
    return cell !== undefined && cell < board.value.cells.length
      ? describeCell(board.value, cell)
      : text().toolHints[isPanning.value ? "pan" : tool.value];
  });
  onClick("zoom-in", () => view.zoom(1.5));
  onClick("zoom-out", () => view.zoom(1 / 1.5));
  onClick("zoom-fit", view.fit);
  bindEnabled("zoom-out", () => view.isZoomed.value);
  bindShown("zoom-fit", () => view.isZoomed.value);

  bindShown("pan", () => view.isZoomed.value);
  bind(byId("pan"), "ariaPressed", () => String(isPanning.value));
  onClick("pan", () => {
    isPanning.value = !isPanning.value;
  });
  for (const choice of [tool, tab, view.isZoomed]) {
    choice.subscribe(() => {
      isPanning.value = false;
    });
  }

  // Follow the robot as time moves on. An edit only puts time back to 0, and must not move the view.
  effect(() => {
    const isUnderWay = playback.value.time.value > 0;
    const { followed } = scene.peek();
    if (isUnderWay && followed) view.reveal(followed);
  });
}
