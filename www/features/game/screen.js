// The layout that the referee and the set-up share: the board as large as fits, and a panel for the thumbs.

/** @import { Scene } from "../../render/scene.js" */
/** @import { BoardNeeds } from "../../widgets/board/board.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Ui } from "../../widgets/ui.js" */
import { computed } from "@preact/signals-core";
import { mountBoard } from "../../widgets/board/board.js";
import { create } from "../../widgets/dom.js";
import * as GAME from "./text.js";

/** @type {(needs: Omit<BoardNeeds, "scene"> & { scene: () => Scene }, ...children: Child[]) => HTMLElement} */
export function boardArea({ scene, ...needs }, ...children) {
  const area = create("div", { className: "game-board" }, ...children);
  const withoutRulers = computed(() => {
    const shown = scene();
    return { ...shown, floor: { ...shown.floor, hidesRulers: true } };
  });
  mountBoard(area, { ...needs, scene: withoutRulers, canvas: { id: "board" } });
  return area;
}

/** It takes the focus, so that its keys work straight away. @type {(ui: Ui, id: string, board: HTMLElement, ...panel: Child[]) => HTMLElement} */
export function gameScreen(ui, id, board, ...panel) {
  const screen = create(
    "section",
    { id, className: "game-screen", tabIndex: -1, "aria-label": () => ui.words(GAME)().boardGame },
    board,
    create("div", { className: "game-panel" }, ...panel),
  );
  queueMicrotask(() => screen.focus({ preventScroll: true }));
  return screen;
}

/** @type {(isShown: () => boolean, ...children: Child[]) => HTMLElement} */
export const buttonRow = (isShown, ...children) =>
  create("div", { className: "game-row", hidden: () => !isShown() }, ...children);
