// The later steps of setting up: the robots and the target, on the tiles that were picked.

/** @import { Colour } from "#core" */
/** @import { SetUp } from "./set-up.js" */
import { computed, signal } from "@preact/signals-core";
import { OBSTACLE } from "../../model/board.js";
import { COLOURS } from "../../model/table.js";
import { robotPicture } from "../../render/table.js";
import * as TABLE from "../../text/table.js";
import { create } from "../../widgets/dom.js";
import { keyOf } from "../../widgets/keys.js";
import { missing, namePlace, placeOf, robotAt, SIDE, withRobot } from "./draft.js";
import { floorDrawing, gridMarkup, placed, tileMarkup } from "./pictures.js";

const STEPS = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };
const CURSOR = [{ path: "M-11-11h22v22h-22z", stroke: "accent", width: 2 }];

/** The cell there, or the nearest on the floor. @type {(row: number, column: number) => number} */
function cellNear(row, column) {
  const within = (/** @type {number} */ value) => Math.max(0, Math.min(Math.floor(value), SIDE - 1));
  return within(row) * SIDE + within(column);
}

/** @param {SetUp} setUp */
export function floorPicker({ ui, core, draft, piece, goOn }) {
  const text = ui.words(TABLE);
  const faces = computed(() => draft.value.tiles);
  const tiles = computed(() => faces.value.flatMap((face, at) => (face === undefined ? [] : core.layTile(face, at))));
  const targets = computed(() => tiles.value.flatMap((tile) => tile.targets));
  /** Shown once the keyboard is used. */
  const cursor = signal(/** @type {number | undefined} */ (undefined));
  /** The robot under the finger, which follows it until it is lifted. @type {Colour | undefined} */
  let held;

  /** Tells whether the robot now stands there. @type {(colour: Colour, cell: number) => boolean} */
  function place(colour, cell) {
    const isFree = !robotAt(draft.value, cell) && tiles.value.every((tile) => !(tile.cells[cell] & OBSTACLE));
    if (isFree) draft.value = withRobot(draft.value, colour, cell);
    return draft.value.robots[colour] === cell;
  }

  /** The cells are small on a phone, so a tap takes the nearest target. @param {number} cell */
  function aimNear(cell) {
    const [row, column] = placeOf(cell);
    const places = targets.value.map((target) => placeOf(target.cell));
    const distances = places.map(([toRow, toColumn]) => Math.hypot(toRow - row, toColumn - column));
    draft.value = { ...draft.value, goal: targets.value[distances.indexOf(Math.min(...distances))].cell };
  }

  /** Puts the chosen piece on a cell, or picks up the robot that is there. @param {number} cell */
  function press(cell) {
    const [chosen, robot] = [piece.value, robotAt(draft.value, cell)];
    const isTarget = targets.value.some((target) => target.cell === cell);
    if (chosen === "target" && (isTarget || !robot)) return aimNear(cell);
    if (robot) held = robot;
    else if (chosen !== "target" && chosen !== "tiles" && place(chosen, cell)) held = chosen;
  }

  function release() {
    if (held === piece.value) goOn();
    held = undefined;
  }

  /** @param {PointerEvent} event */
  function cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = floor.getBoundingClientRect();
    return cellNear(((clientY - top) / height) * SIDE, ((clientX - left) / width) * SIDE);
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const { name, direction } = keyOf(event);
    if (!direction && name !== "enter" && name !== " ") return;
    event.preventDefault();
    const [row, column] = placeOf(cursor.value ?? 0);
    const [down, across] = direction ? STEPS[direction] : [0, 0];
    cursor.value = cellNear(row + down, column + across);
    if (direction) return;
    press(cursor.value);
    release();
  }

  function describeCursor() {
    const cell = cursor.value;
    if (cell === undefined) return "";
    const [robot, target] = [robotAt(draft.value, cell), targets.value.find((it) => it.cell === cell)];
    return [namePlace(cell), robot && text().robots[robot], target && text().target(target)].filter(Boolean).join(", ");
  }

  function prompt() {
    const chosen = piece.value;
    if (chosen !== "target" && chosen !== "tiles") return text().placeRobot(text().robots[chosen]);
    const target = targets.value.find(({ cell }) => cell === draft.value.goal);
    return target && !missing(draft.value) ? text().ready(text().target(target)) : text().pickTarget;
  }

  function markup() {
    const { robots, goal } = draft.value;
    return [
      gridMarkup(),
      ...tiles.value.map((tile) => tileMarkup(tile, { goal })),
      ...COLOURS.map((colour) => placed(robotPicture(colour), robots[colour])),
      placed(CURSOR, cursor.value),
    ].join("");
  }

  const floor = create(
    "div",
    {
      id: "set-up-floor",
      role: "application",
      tabIndex: 0,
      "aria-label": () => text().floor,
      onkeydown,
      onpointerdown(event) {
        if (event.button !== 0 || !event.isPrimary) return;
        floor.setPointerCapture(event.pointerId);
        cursor.value = undefined;
        press(cellUnder(event));
      },
      onpointermove: (event) => held && event.isPrimary && void place(held, cellUnder(event)),
      onlostpointercapture: release,
    },
    floorDrawing(markup),
  );
  return {
    floor,
    children: [
      create("p", { role: "status" }, prompt),
      floor,
      create("span", { className: "unseen", role: "status" }, describeCursor),
    ],
  };
}
