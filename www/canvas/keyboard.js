// The keyboard on the board: a cell cursor while editing, and slides in a game.

/** @import { Direction } from "#core" */
/** @import { Tool } from "../state/interface.js" */
/** @import { View } from "./view.js" */
import { playback } from "../shows/index.js";
import { cellAt, placeOf } from "../state/board.js";
import { board } from "../state/document.js";
import { hint, restart, select, slide, takeBack } from "../state/game.js";
import { announce, pointedCell, tab, tool } from "../state/interface.js";
import { DIRECTIONS, STEPS } from "../state/route.js";
import { describeCell, text } from "../text/index.js";
import { beginEdit } from "./gestures.js";

const LEAP = 10;
/** @type {Record<string, string>} */
const KEYS_BY_CODE = { Comma: ",", Period: ".", Equal: "+", Minus: "-", Space: " " };

/**
 * The key in lower case. A Korean input method hides `key`, and `code` alone is wrong on AZERTY.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, shiftKey }) {
  if (/^[ -~]+$/.test(key) && key !== "Process" && key !== "Unidentified") return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return KEYS_BY_CODE[code] ?? code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** @type {(key: string) => Direction | undefined} */
export const directionOfKey = (key) => DIRECTIONS.find((direction) => key === `arrow${direction}`);

/** @type {(canvas: HTMLCanvasElement, view: View) => void} */
export function listenToKeyboard(canvas, view) {
  /** The stroke that lasts while Shift is down. @type {ReturnType<typeof beginEdit> | undefined} */
  let stroke;
  let lastPlace = placeOf(board.peek(), board.peek().robots[0]);
  pointedCell.subscribe((cell) => {
    if (cell !== undefined) lastPlace = placeOf(board.peek(), cell);
  });

  /** The middle of the cursor's cell, moved by so many cells and kept on the board. */
  function cursor(rows = 0, columns = 0) {
    /** @type {(at: number, by: number, side: number) => number} */
    const within = (at, by, side) => Math.max(0, Math.min(side - 1, Math.min(at, side - 1) + by)) + 0.5;
    return {
      row: within(lastPlace[0], rows, board.value.height),
      column: within(lastPlace[1], columns, board.value.width),
    };
  }

  function moveCursor(rows = 0, columns = 0) {
    const { row, column } = cursor(rows, columns);
    const cell = cellAt(board.value, row, column) ?? 0;
    pointedCell.value = cell;
    view.reveal({ row: row - 0.5, column: column - 0.5 });
    if (!stroke) announce(describeCell(board.value, cell));
  }

  function endStroke() {
    stroke?.end();
    stroke = undefined;
  }

  /** @type {(direction: Direction, event: KeyboardEvent) => void} */
  function onArrow(direction, { shiftKey, ctrlKey, metaKey }) {
    const [rows, columns] = STEPS[direction].map((step) => step * (ctrlKey || metaKey ? LEAP : 1));
    const here = cursor();
    if (shiftKey && tool.value === "wall") {
      return beginEdit("wall", {
        row: here.row + Math.sign(rows) * 0.4,
        column: here.column + Math.sign(columns) * 0.4,
      }).end();
    }
    if (shiftKey) stroke ??= beginEdit(tool.value, here);
    moveCursor(rows, columns);
    stroke?.move(cursor());
  }

  /** @param {Tool} chosen */
  function apply(chosen) {
    if (chosen === "wall") announce(text().wallKeys);
    else beginEdit(chosen, cursor()).end();
  }

  /** @type {Record<string, () => void>} */
  const viewing = {
    "+": () => view.zoom(1.5),
    "=": () => view.zoom(1.5),
    "-": () => view.zoom(1 / 1.5),
    0: view.fit,
  };
  /** @type {Record<string, () => void>} */
  const editing = {
    " ": () => apply(tool.value),
    enter: () => apply(tool.value),
    d: () => apply("obstacle"),
    r: () => apply("robot"),
    g: () => apply("goal"),
    h: () => apply("helper"),
    delete: () => apply("erase"),
    backspace: () => apply("erase"),
    p: () => playback.value.toggle(),
    ",": () => playback.value.back(),
    ".": () => playback.value.forward(),
    home: () => playback.value.seek(0),
    end: () => playback.value.seek(Infinity),
  };
  /** @type {Record<string, () => void>} */
  const playing = {
    backspace: takeBack,
    home: restart,
    h: hint,
    ...Object.fromEntries([0, 1, 2, 3, 4].map((robot) => [robot + 1, () => select(robot)])),
  };

  canvas.addEventListener("keydown", (event) => {
    const [key, isPlay] = [keyOf(event), tab.value === "play"];
    const direction = directionOfKey(key);
    const action = event.ctrlKey || event.metaKey ? undefined : (viewing[key] ?? (isPlay ? playing : editing)[key]);
    if (event.altKey || !(direction || action)) return;
    event.preventDefault();
    if (!direction || !event.shiftKey) endStroke();
    if (!direction) action?.();
    else if (!isPlay) onArrow(direction, event);
    else if (!slide(direction)) announce(text().blocked);
  });
  canvas.addEventListener("keyup", (event) => event.shiftKey || endStroke());
  canvas.addEventListener("focus", () => canvas.matches(":focus-visible") && tab.value !== "play" && moveCursor());
  canvas.addEventListener("blur", () => {
    endStroke();
    pointedCell.value = undefined;
  });
}
