// The screen on which a game is set up or corrected: tiles, then robots, then the target.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Place } from "../../model/board.js" */
/** @import { BoardInput } from "../../widgets/board/input.js" */
/** @import { App } from "../feature.js" */
/** @import { Draft, Piece } from "./draft.js" */
/** @import { Round } from "./game.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { COLOURS } from "#constants";
import { middleOf } from "../../model/board.js";
import { describeCell } from "../../model/describe.js";
import { STEPS } from "../../model/route.js";
import { stillScene } from "../../render/scene.js";
import { randomSeed } from "../../session/orders.js";
import { onChange } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import { button, choiceButton } from "../../widgets/controls.js";
import { assign, create, listen } from "../../widgets/dom.js";
import { createCursor } from "../../widgets/editor/cursor.js";
import { robotPicture } from "./art.js";
import { draftOf, missing, robotAt, sketchOf, withRobot } from "./draft.js";
import { createDragging } from "./dragging.js";
import { isVacant, nearest, REACH, targetOf } from "./game.js";
import { pieceDrawing } from "./pictures.js";
import { boardArea, buttonRow, gameScreen } from "./screen.js";
import * as GAME from "./text.js";
import { tilePicker } from "./tile-picker.js";

/**
 * @typedef {object} Needs
 * @property {ReadonlySignal<Draft>} draft
 * @property {(draft: Draft) => void} change
 * @property {boolean} isCorrection
 * @property {HTMLElement} notice
 * @property {() => void} finish
 * @property {() => void} cancel
 */

/** @type {(app: App, needs: Needs) => HTMLElement} */
export function setUpScreen(app, { draft, change, isCorrection, notice, finish, cancel }) {
  const { ui, engine } = app;
  const text = ui.words(GAME);
  const sketch = computed(() => sketchOf(engine.core, draft.value));
  /** What a tap places. */
  const piece = signal(missing(draft.peek()) ?? (isCorrection ? "tiles" : "target"));
  const isOnTiles = () => piece.value === "tiles";

  /** Changes the draft, and turns to the first piece that it lacks. @param {Draft} next */
  function advance(next) {
    batch(() => {
      change(next);
      piece.value = missing(next) ?? "target";
    });
  }

  /** Puts the chosen piece on a cell, or chooses the robot that is there. @type {(cell: number, place: Place) => void} */
  function tap(cell, place) {
    const [chosen, robot] = [piece.value, robotAt(draft.value, cell)];
    const targets = sketch.value.attachment.targets.map((target) => target.cell);
    const goal = nearest(sketch.value, targets, place, REACH.tap);
    if (chosen === "target" && goal !== undefined && (goal === cell || !robot)) advance({ ...draft.value, goal });
    else if (robot) piece.value = robot;
    else if (chosen !== "target" && chosen !== "tiles" && isVacant(sketch.value, cell)) {
      advance(withRobot(draft.value, chosen, cell));
    }
  }

  const dragging = createDragging(sketch, (robot, cell) =>
    advance(withRobot(draft.value, sketch.value.attachment.colours[robot], cell)),
  );
  // The cursor starts on R, which a sketch may not have.
  const cursor = createCursor(computed(() => ({ ...sketch.value, robots: [0] })));
  /** @type {BoardInput} */
  const input = {
    press: (press) => ({
      ...dragging.grab(press),
      tap: () => press.cell !== undefined && tap(press.cell, press.place),
    }),
    hover: () => "pointer",
    focus: (hasFocus) => (hasFocus ? cursor.moveBy(0, 0) : cursor.hide()),
    key({ name, direction }) {
      if (direction) cursor.moveBy(...STEPS[direction]);
      else if (name === "enter" || name === " ") tap(cursor.lastCell(), middleOf(sketch.value, cursor.lastCell()));
      else return false;
      ui.announce(describeCell(ui.words, sketch.value, cursor.lastCell()));
      return true;
    },
  };

  const tiles = tilePicker(app, draft, advance);
  const scene = () => dragging.scene.value ?? cursor.addTo(stillScene(sketch.value));
  const board = boardArea({ ui, scene, input: () => input }, tiles.faces);
  assign(tiles.faces, { hidden: () => !isOnTiles() });
  assign(tiles.quarters, { hidden: () => !isOnTiles() });
  // Every piece but a tile is placed on the board, so the keys go there next.
  onChange(piece, () => queueMicrotask(() => board.querySelector("canvas")?.focus({ preventScroll: true })));

  /** A heading, and a sentence under it. */
  function prompt() {
    const [chosen, target] = [piece.value, targetOf(sketch.value)];
    if (chosen === "tiles") return [tiles.chosen(), text().pickTile];
    if (chosen !== "target") return [text().robot(text().robots[chosen]), text().placeRobot];
    return target ? [text().target(target), text().isReady] : [text().pieces.target, text().pickTarget];
  }

  /** @param {Piece} kind */
  function pieceButton(kind) {
    const isRobot = kind !== "tiles" && kind !== "target";
    const name = () => (isRobot ? text().robots[kind] : text().pieces[kind]);
    return choiceButton(isRobot ? pieceDrawing(() => robotPicture(kind)) : name, piece, kind, {
      id: `piece-${kind}`,
      title: name,
      "aria-label": name,
      "data-is-missing": () => isRobot && draft.value.robots[kind] === undefined,
    });
  }

  function shuffle() {
    const robots = draft.value.robots.silver === undefined ? 4 : 5;
    advance(draftOf(/** @type {Round} */ (engine.core.shuffledGame(robots, randomSeed()))));
  }
  const leaveOutSilver = () => advance(withRobot(draft.value, "silver"));

  /** @type {Piece[]} */
  const pieces = ["tiles", ...COLOURS, "target"];
  const screen = gameScreen(
    ui,
    "set-up",
    board,
    create(
      "div",
      { className: "game-status" },
      tiles.quarters,
      create("h2", { "aria-live": "polite" }, () => prompt()[0]),
      create("p", {}, () => prompt()[1]),
    ),
    buttonRow(() => !isOnTiles(), ...pieces.map(pieceButton)),
    buttonRow(
      () => true,
      button(() => ui.words(COMMON)().cancel, cancel),
      button(() => text().shuffle, shuffle, { id: "shuffle", hidden: () => isCorrection || piece.value === "silver" }),
      button(() => text().noSilver, leaveOutSilver, { hidden: () => piece.value !== "silver" }),
      button(() => (isCorrection ? text().done : text().start), finish, {
        id: "start-game",
        className: "primary",
        "aria-disabled": () => Boolean(missing(draft.value)),
      }),
    ),
    notice,
  );
  // While a robot is held, Esc only lets go of it.
  listen(screen, "keydown", ({ key }) => key === "Escape" && !dragging.scene.peek() && cancel());
  return screen;
}
