// How a round looks and is spoken of wherever the page shows a board: on the workbench, on cards, in pictures and embeds.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Variant } from "../../model/variant.js" */
/** @import { Pen } from "../../render/pen.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Picture } from "./art.js" */
/** @import { Round } from "./game.js" */
import { OBSTACLE } from "#constants";
import { poseAt } from "../../render/scene.js";
import { BARE_GOAL, drawPicture, robotPicture, startPicture, targetPicture } from "./art.js";
import { isRound, robotsByColour, targetOf } from "./game.js";
import * as GAME from "./text.js";

/** The four cells that the tiles close off. */
const CENTRE = [0x77, 0x78, 0x87, 0x88];

/** @type {(board: Board) => Variant | undefined} */
export function variantOf(board) {
  if (!isRound(board)) return undefined;
  const { colours, targets, round } = board.attachment;
  return {
    skin: {
      colorOf: (robot) => colours[robot],
      drawPads: (pen) => drawPads(pen, board),
      drawRobot: (pen, robot, body) => drawPicture(pen, robotPicture(colours[robot]), body),
    },
    robotOrder: robotsByColour(board),
    say(words) {
      const text = words(GAME)();
      /** @param {number} cell */
      function describe(cell) {
        const target = targets.find((it) => it.cell === cell);
        return [target && text.target(target), cell === board.goal && text.ofThisRound].filter(Boolean).join(", ");
      }
      const { noRoute, stuck, goalStops, beforeResizing } = text;
      return {
        caption: text.round(round),
        robot: (robot) => text.robots[colours[robot]],
        cell: describe,
        aim: describeAim(words, board),
        noRoute,
        stuck,
        goalStops,
        beforeResizing,
      };
    },
  };
}

/** Who must go where, and how. @type {(words: Words, round: Round) => string} */
export function describeAim(words, round) {
  const text = words(GAME)();
  const { anyRobot, mustTurn } = round.rules;
  const robot = anyRobot ? undefined : text.robots[round.attachment.colours[0]];
  const startsOnTarget = robot && mustTurn && round.robots[0] === round.goal;
  return startsOnTarget ? text.mustReturn(robot) : text.aim(robot, targetOf(round), mustTurn);
}

/** The round's target is shown again in the centre, where players lay its chip. @type {(pen: Pen, round: Round) => void} */
function drawPads(pen, round) {
  const { attachment, cells, robots, goal } = round;
  /** @type {(picture: Picture, pose: { row: number, column: number }, scale?: number) => void} */
  const draw = (picture, pose, scale = 1) =>
    drawPicture(pen, picture, { ...pen.centre(pose), width: pen.cell * scale, height: pen.cell * scale });

  for (const target of attachment.targets.filter(({ cell }) => !(cells[cell] & OBSTACLE))) {
    draw(targetPicture(target, { isLit: target.cell === goal }), poseAt(round, target.cell));
  }
  for (const [robot, cell] of robots.entries()) draw(startPicture(attachment.colours[robot]), poseAt(round, cell));

  const target = targetOf(round);
  const hasCentre = attachment.tiles.length > 0 && CENTRE.every((cell) => cells[cell] & OBSTACLE);
  if (target && hasCentre) draw(targetPicture(target, { isLit: true }), { row: 7.45, column: 7.5 }, 1.4);
  // While a game is being set up, its goal is off the board.
  if (!target && goal in cells) draw(BARE_GOAL, poseAt(round, goal));
}
