// Robots that are picked up and put down as on a real board, on any vacant cell.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { PackedBoard as Board } from "#core" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { Gesture, Press, Spot } from "../../widgets/board/input.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { stillScene } from "../../render/scene.js";
import { isVacant, nearest, REACH } from "./game.js";

/**
 * @param {ReadonlySignal<Board>} board
 * @param {(robot: number, cell: number) => void} move
 */
export function createDragging(board, move) {
  const held = signal(/** @type {{ robot: number, spot: Spot } | undefined} */ (undefined));
  function letGo() {
    held.value = undefined;
  }

  return {
    /** The board with a robot under the pointer, while one is held. @type {ReadonlySignal<Scene | undefined>} */
    scene: computed(() => {
      if (!held.value) return undefined;
      const { robot, spot } = held.value;
      const { place, cell } = spot;
      const still = stillScene(board.value);
      return {
        ...still,
        robots: still.robots.with(robot, { row: place.row - 0.5, column: place.column - 0.5, scale: 1.5 }),
        outlines: cell !== undefined && isVacant(board.value, cell) ? [{ cell, tone: "ink" }] : [],
      };
    }),

    /** Nothing unless a robot is there, so that a finger anywhere else scrolls the page. @type {(press: Press) => Gesture | undefined} */
    grab({ place }) {
      const { robots } = board.peek();
      const start = nearest(board.peek(), robots, place, REACH.drag);
      if (start === undefined) return undefined;
      const robot = robots.indexOf(start);
      return {
        drag(spot) {
          held.value = { robot, spot };
        },
        drop: ({ cell }) =>
          batch(() => {
            letGo();
            if (cell !== undefined && isVacant(board.peek(), cell)) move(robot, cell);
          }),
        cancel: letGo,
      };
    },
  };
}
