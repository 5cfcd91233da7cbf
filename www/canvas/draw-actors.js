// Draws what moves over the floor: arrows, outlines, robots, and the rulers.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Size } from "../state/board.js" */
/** @import { Pen } from "./pen.js" */
/** @import { Arrow, Outline, Pose, Scene } from "./scene.js" */
import { placeOf } from "../state/board.js";
import { directionOf, ROBOT_NAMES, STEPS } from "../state/route.js";

/** The room that the row and column numbers take, in CSS pixels. */
export const RULER = 24;

/** @type {(pen: Pen, scene: Scene) => void} */
export function drawActors(pen, { floor: { board }, arrows, outlines, robots }) {
  const offsets = laneOffsets(board, arrows);
  const labels = arrows.map((arrow, i) => drawArrow(pen, board, arrow, offsets[i]));
  board.robots.forEach((cell, robot) => {
    if (cell !== board.goal) drawStart(pen, robot, ...placeOf(board, cell));
  });
  drawGoalLetter(pen, ...placeOf(board, board.goal));
  for (const drawLabel of labels) drawLabel();
  for (const outline of outlines) drawOutline(pen, board, outline);
  for (let robot = robots.length - 1; robot >= 0; robot--) drawRobot(pen, robot, robots[robot]);
}

/**
 * Moves apart the arrows that share a stretch of a row or column.
 * @type {(size: Size, arrows: Arrow[]) => number[]} For each arrow, its sideways shift in cells.
 */
function laneOffsets(size, arrows) {
  const spans = arrows.map(({ from, to }) => {
    const isVertical = Math.abs(to - from) >= size.width;
    return { low: Math.min(from, to), high: Math.max(from, to), column: isVertical ? from % size.width : -1, slot: -1 };
  });
  return spans.map((span) => {
    const others = spans.filter(
      (other) => other !== span && other.column === span.column && other.low < span.high && span.low < other.high,
    );
    do span.slot++;
    while (others.some((other) => other.slot === span.slot));
    return others.length === 0 ? 0 : [-0.13, 0.13, -0.36, 0.36, 0][span.slot % 5];
  });
}

/** @type {(pen: Pen, board: Board, arrow: Arrow, offset: number) => () => void} Returns what draws its number, over all lines. */
function drawArrow(pen, board, arrow, offset) {
  const { context, colors, cell, pixel } = pen;
  const [down, across] = STEPS[directionOf(board, arrow)];
  const [[x0, y0], [x1, y1]] = [arrow.from, arrow.to].map((end) => {
    const [row, column] = placeOf(board, end);
    return [pen.x(column + 0.5 + offset * Math.abs(down)), pen.y(row + 0.5 + offset * Math.abs(across))];
  });
  const length = Math.abs(x1 - x0 + y1 - y0);
  const isFaint = arrow.tone === "ahead" || arrow.tone === "preview";
  const color =
    { bad: colors.bad, preview: colors.ink, ahead: "" }[arrow.tone ?? "ahead"] || colors.robots[arrow.robot];
  const full = Math.min(Math.max(cell * 0.06, 1.5 * pixel), 5 * pixel);
  const head = Math.min(Math.max(cell * 0.2, 4 * pixel), 15 * pixel, length / 2);
  /** A point so far along the arrow, and so far to its side. @type {(along: number, aside?: number) => [number, number]} */
  const at = (along, aside = 0) => [x0 + across * along + down * aside, y0 + down * along + across * aside];

  const tip = length - cell * (arrow.to === board.goal ? 0.22 : 0.1);
  const width = isFaint ? Math.max(pixel, full / 2) : full;
  pen.path({ stroke: color, width, dash: arrow.tone && 2 * full }, () =>
    pen.line(...at(cell * 0.08), ...at(tip - head)),
  );
  pen.path({ fill: color }, () =>
    pen.line(...at(tip), ...at(tip - head, head * 0.55), ...at(tip - head, -head * 0.55)),
  );

  const { label } = arrow;
  const radius = Math.min(Math.max(cell * 0.17, 7 * pixel), 13 * pixel);
  return () => {
    // On small cells, the numbers still to come would bury the board.
    if (!label || length < 2 * radius + head || (isFaint && pen.frame.cell < 12)) return;
    // Nearer the start than the middle, where a crossing arrow's number would be.
    const [x, y] = at(
      Math.min(
        cell * (offset > 0 ? 0.6 : 0.5) + Math.max(0, radius - cell * 0.2),
        length / 2,
        tip - head - radius * 0.8,
      ),
    );
    const half = Math.max(radius, label.length * radius * 0.42);
    pen.path({ fill: isFaint ? colors.floor : color, stroke: color }, () =>
      context.roundRect(x - half, y - radius, 2 * half, 2 * radius, radius),
    );
    pen.write(label, isFaint ? color : colors["on-accent"], radius * 1.25, x, y);
  };
}

/** @type {(pen: Pen, size: Size, outline: Outline) => void} */
function drawOutline(pen, size, { cell, tone, label, isDashed }) {
  const [row, column] = placeOf(size, cell);
  const [x, y, half] = [pen.x(column + 0.5), pen.y(row + 0.5), Math.max(pen.cell * 0.46, 3 * pen.pixel)];
  const trace = () => pen.context.roundRect(x - half, y - half, 2 * half, 2 * half, half / 5);
  // The halo keeps it visible on an obstacle.
  pen.path({ stroke: pen.colors.floor, width: 4 * pen.pixel }, trace);
  pen.path({ stroke: pen.colors[tone], width: 2 * pen.pixel, dash: isDashed ? 4 * pen.pixel : 0 }, trace);
  if (!label || pen.frame.cell < 16) return;
  const radius = Math.min(half * 0.7, 14 * pen.pixel);
  pen.path({ fill: pen.colors.floor }, () => pen.context.arc(x, y, radius, 0, 2 * Math.PI));
  pen.write(label, pen.colors[tone], radius * 1.6, x, y);
}

/** Over the arrows that cross it. @type {(pen: Pen, row: number, column: number) => void} */
function drawGoalLetter(pen, row, column) {
  const [x, y, size] = [pen.x(column + 0.5), pen.y(row + 0.5), pen.pieceSize(0.43)];
  pen.path({ fill: pen.colors["goal-tint"] }, () => pen.context.arc(x, y, size * 0.52, 0, 2 * Math.PI));
  pen.write("G", pen.colors.goal, size * 1.1, x, y);
}

/** Where a robot began, which is also where it is picked up. @type {(pen: Pen, robot: number, row: number, column: number) => void} */
function drawStart(pen, robot, row, column) {
  const [x, y, radius, color] = [pen.x(column + 0.5), pen.y(row + 0.5), pen.pieceSize(0.25), pen.colors.robots[robot]];
  const outline = { fill: pen.colors.floor, stroke: color, width: radius / 14, dash: radius / 5 };
  pen.path(outline, () => traceRobot(pen, robot, x, y, radius, radius));
  pen.write(ROBOT_NAMES[robot], color, radius, x, y);
}

/** R is round and helpers are square. @type {(pen: Pen, robot: number, x: number, y: number, wide: number, tall: number) => void} */
function traceRobot({ context }, robot, x, y, wide, tall) {
  if (robot === 0) context.ellipse(x, y, wide, tall, 0, 0, 2 * Math.PI);
  else context.roundRect(x - wide * 0.92, y - tall * 0.92, wide * 1.84, tall * 1.84, wide / 2.5);
}

/** @type {(pen: Pen, robot: number, pose: Pose) => void} */
function drawRobot(pen, robot, { row, column, impact = { rows: 0, columns: 0, force: 0 } }) {
  const { colors } = pen;
  const { rows, columns, force } = impact;
  const radius = pen.pieceSize(0.35);
  if (force > 0) {
    // Light up the side that stopped it.
    const [x, y, half] = [pen.x(column + 0.5 + columns / 2), pen.y(row + 0.5 + rows / 2), pen.cell * 0.42];
    pen.path({ stroke: colors["waiting-tint"], width: pen.cell * 0.14 * force }, () =>
      pen.line(x - rows * half, y - columns * half, x + rows * half, y + columns * half),
    );
  }
  const [x, y] = [pen.x(column + 0.5 + columns * force * 0.2), pen.y(row + 0.5 + rows * force * 0.2)];
  const squash = force * 0.16 * (Math.abs(columns) - Math.abs(rows));
  pen.path({ fill: colors.robots[robot], stroke: colors.floor, width: radius / 12 }, () =>
    traceRobot(pen, robot, x, y, radius * (1 - squash), radius * (1 + squash)),
  );
  pen.write(ROBOT_NAMES[robot], colors["on-accent"], radius * 1.15, x, y);
}

/**
 * Numbers the rows and columns beside the board, or along the edge of the view when that is nearer.
 * @type {(pen: Pen, size: Size) => void}
 */
export function drawRulers(pen, size) {
  const { context, frame, colors, pixel } = pen;
  const [left, top] = [Math.max(frame.x - 1, RULER) * pixel, Math.max(frame.y - 1, RULER) * pixel];
  context.fillStyle = colors.page;
  if (frame.x < RULER) context.fillRect(0, 0, left, context.canvas.height);
  if (frame.y < RULER) context.fillRect(0, 0, context.canvas.width, top);

  const room = Math.max(size.height, size.width) > 100 ? 28 : 17;
  const every = [1, 2, 5, 10, 20, 50, 100].find((count) => count * frame.cell >= room) ?? 200;
  const middle = (RULER / 2) * pixel;
  for (let index = 0; index < Math.max(size.height, size.width); index += every) {
    const [x, y] = [pen.x(index + 0.5), pen.y(index + 0.5)];
    if (index < size.width && x > left && x < context.canvas.width)
      pen.write(`${index}`, colors.muted, 11 * pixel, x, top - middle);
    if (index < size.height && y > top && y < context.canvas.height)
      pen.write(`${index}`, colors.muted, 11 * pixel, left - middle, y);
  }
}
