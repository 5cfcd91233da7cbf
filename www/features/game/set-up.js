// New → Board game: tiles, then robots, then the target.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Engine } from "../../engine/engine.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { Draft, Piece } from "./draft.js" */
/** @import { App, Section } from "../../app/app.js" */
import { signal } from "@preact/signals-core";
import { COLOURS } from "../../model/table.js";
import { robotPicture } from "../../render/table.js";
import { randomSeed } from "../../session/orders.js";
import * as TABLE from "../../text/table.js";
import { button, checkbox, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { draftOf, EMPTY, missing, withRobot } from "./draft.js";
import { floorPicker } from "./floor-picker.js";
import { pieceDrawing } from "./pictures.js";
import { practiceButton } from "./practice.js";
import { tilePicker } from "./tile-picker.js";

/**
 * @typedef {object} SetUp What the steps share.
 * @property {Ui} ui
 * @property {Engine["core"]} core
 * @property {Signal<Draft>} draft
 * @property {Signal<Piece>} piece What a tap places.
 * @property {() => void} goOn Turns to the first piece that is missing.
 */

/** @type {(app: App) => Section} */
export function setUpSection(app) {
  // It outlasts the dialog, so that a stray tap outside loses nothing.
  const draft = signal(EMPTY);
  const text = app.ui.words(TABLE);
  return { name: "game", label: () => text().boardGame, build: () => build(app, draft) };
}

/** @type {(app: App, draft: Signal<Draft>) => HTMLElement[]} */
function build(app, draft) {
  const { ui, engine } = app;
  const { core } = engine;
  const text = ui.words(TABLE);
  const piece = signal(missing(draft.peek()) ?? "target");
  const setUp = { ui, core, draft, piece, goOn };
  const { floor, children } = floorPicker(setUp);

  function goOn() {
    piece.value = missing(draft.value) ?? "target";
    floor.focus({ preventScroll: true });
  }

  function shuffle() {
    const robots = draft.value.robots.silver === undefined ? 4 : 5;
    draft.value = draftOf(core.shuffledGame(robots, randomSeed()));
    piece.value = "target";
  }

  function game() {
    const { tiles, robots, goal } = draft.value;
    if (goal === undefined || missing(draft.value)) return undefined;
    const cells = COLOURS.flatMap((colour) => robots[colour] ?? []);
    return core.setUpGame(Uint8Array.from(tiles, Number), Uint8Array.from(cells), goal);
  }

  function start() {
    const board = game();
    if (!board) return;
    app.open(board, { source: "drawn", view: {} });
    draft.value = EMPTY;
  }

  /** @param {Piece} kind */
  function pieceButton(kind) {
    const isRobot = kind !== "tiles" && kind !== "target";
    const name = () => (isRobot ? text().robots[kind] : text().pieces[kind]);
    function choose() {
      piece.value = kind;
    }
    return button(isRobot ? pieceDrawing(() => robotPicture(kind)) : name, choose, {
      id: `piece-${kind}`,
      title: name,
      "aria-label": name,
      "aria-pressed": () => piece.value === kind,
      "aria-disabled": () => kind !== "tiles" && missing(draft.value) === "tiles",
      "data-is-placed": () => !isRobot || draft.value.robots[kind] !== undefined,
    });
  }

  function leaveOutSilver() {
    draft.value = withRobot(draft.value, "silver");
    goOn();
  }

  /** @type {Piece[]} */
  const pieces = ["tiles", ...COLOURS, "target"];
  return [
    create("div", { id: "pieces" }, ...pieces.map(pieceButton)),
    create("div", { className: "set-up-step", hidden: () => piece.value !== "tiles" }, ...tilePicker(setUp)),
    create(
      "div",
      { className: "set-up-step", hidden: () => piece.value === "tiles" },
      ...children,
      row(
        checkbox(() => text().hideAnswers, ui.settings.hideAnswers),
        button(() => text().noSilver, leaveOutSilver, { hidden: () => piece.value !== "silver" }),
      ),
    ),
    create(
      "div",
      { className: "row actions set-up-actions" },
      button(() => text().shuffle, shuffle, { id: "shuffle" }),
      practiceButton(app, game),
      button(() => text().start, start, {
        id: "start-game",
        className: "primary",
        "aria-disabled": () => Boolean(missing(draft.value)),
      }),
    ),
  ];
}
