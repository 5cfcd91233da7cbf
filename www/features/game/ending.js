// The question that ends a round which no claim has won: where do the robots stand?

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Session } from "../../session/session.js" */
/** @import { Round } from "./game.js" */
/** @import { Journal } from "./journal.js" */
import { computed } from "@preact/signals-core";
import { robotsAfter } from "../../model/route.js";
import { slidingScene } from "../../render/motion.js";
import { stillScene } from "../../render/scene.js";
import { createDragging } from "./dragging.js";

/**
 * @param {Session} session
 * @param {ReadonlySignal<Round>} round
 * @param {Journal} journal
 */
export function createEnding(session, round, journal) {
  const route = computed(() => session.answer.value.route);
  const followsRoute = journal.field("followsRoute", () => session.route.value.length > 0);
  const standing = journal.field("standing", () => round.value.robots);
  const followed = computed(() => followsRoute.value && route.value);
  const board = computed(() => ({
    ...round.value,
    robots: followed.value ? robotsAfter(round.value.robots, followed.value) : standing.value,
  }));
  const dragging = createDragging(board, (robot, cell) => {
    standing.value = board.peek().robots.with(robot, cell);
    followsRoute.value = false;
  });

  function scene() {
    const moves = followed.value;
    return dragging.scene.value ?? (moves ? slidingScene(round.value, moves, moves.length) : stillScene(board.value));
  }

  const isDragging = () => dragging.scene.peek() !== undefined;
  return { followsRoute, hasRoute: () => route.value !== undefined, board, scene, press: dragging.grab, isDragging };
}
