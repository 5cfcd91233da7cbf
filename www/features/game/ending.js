// The question that ends a round which no claim has won: where do the robots stand?

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Session } from "../../session/session.js" */
/** @import { Round } from "./game.js" */
import { computed } from "@preact/signals-core";
import { robotsAfter } from "../../model/route.js";
import { slidingScene } from "../../render/motion.js";
import { stillScene } from "../../render/scene.js";
import { stateFor } from "../../session/state-for.js";
import { createDragging } from "./dragging.js";

/**
 * @param {Session} session
 * @param {ReadonlySignal<Round>} round
 */
export function createEnding(session, round) {
  const route = computed(() => session.answer.value.route);
  const followsRoute = stateFor(round, () => false);
  const standing = stateFor(round, ({ robots }) => robots);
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

  return { followsRoute, hasRoute: () => route.value !== undefined, board, scene, press: dragging.grab };
}
