// Under the board: a hint or the cell under the pointer, and, when cells are small, zoom, pan and fit.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Ui } from "../ui.js" */
/** @import { View } from "./view.js" */
import { onChange } from "../../session/scope.js";
import * as VIEWER from "../../text/viewer.js";
import { iconButton } from "../controls.js";
import { create, listen } from "../dom.js";
import { ZOOM_STEP } from "./view.js";

/** @type {(needs: { ui: Ui, view: View, isPanning: Signal<boolean>, hint: () => string }) => HTMLElement} */
export function viewbar({ ui, view, isPanning, hint }) {
  const text = ui.words(VIEWER);
  const isFitted = () => !view.isZoomed.value;
  /** @param {boolean} isOn */
  function setPanning(isOn) {
    isPanning.value = isOn;
  }

  // Moving the view lasts until the user turns to any other control.
  listen(window, "click", ({ target }) => {
    if (target instanceof Element && !target.closest(".stage, .viewbar")) setPanning(false);
  });
  onChange(view.isZoomed, () => setPanning(false));

  const pan = () => setPanning(!isPanning.value);
  const [zoomOut, zoomIn] = [1 / ZOOM_STEP, ZOOM_STEP].map((factor) => () => view.zoom(factor));
  return create(
    "div",
    { className: "viewbar" },
    create("span", { id: "pointed" }, () => (isPanning.value ? text().panHint : hint())),
    create(
      "div",
      { className: "zoom", hidden: () => isFitted() && !view.hasSmallCells.value },
      iconButton("pan", () => text().pan, pan, { hidden: isFitted, "aria-pressed": () => isPanning.value }),
      iconButton("fit", () => text().fit, view.fit, { hidden: isFitted }),
      iconButton("minus", () => text().zoomOut, zoomOut, { "aria-disabled": isFitted }),
      iconButton("plus", () => text().zoomIn, zoomIn),
    ),
  );
}
