// The Play tab's buttons.

import { computed, effect } from "@preact/signals-core";
import { answer, isUnreachable } from "../state/analysis.js";
import { hasHelpers } from "../state/board.js";
import { board } from "../state/document.js";
import { game, hint, isWon, played, rest, restart, restRoute, select, slide, takeBack } from "../state/game.js";
import { announce, notify, tab } from "../state/interface.js";
import { cancelOrder, LEVELS, orderProgress, placeOrder } from "../state/making.js";
import { ARROWS, DIRECTIONS, lengthOf, ROBOT_NAMES, slideOf } from "../state/route.js";
import { describeError, describeSlide, text } from "../text/index.js";
import { bind, bindChildren, bindEnabled, bindShown, bindText, button, byId, create, onClick } from "./dom.js";

/** The preset nearest above the puzzle just solved, and one move longer than it. */
function nextOrder() {
  const found = answer.result.value;
  const moves = (found?.status === "solved" ? lengthOf(found.route) : 0) + 1;
  const style = hasHelpers(board.value) ? "game" : "plain";
  const { easy, medium, hard } = LEVELS[style];
  const level = [easy, medium].find((preset) => moves <= preset.moves + 3) ?? hard;
  return { ...level, style, moves: Math.max(2, Math.min(moves, hard.moves)) };
}

export function mountPlay() {
  for (const direction of DIRECTIONS) {
    const key = button(() => slide(direction) ?? announce(text().blocked), ARROWS[direction]);
    key.style.gridArea = direction;
    bind(key, "ariaLabel", () => text().directions[direction]);
    byId("pad").append(key);
  }
  played.subscribe((route) => {
    if (route.length > 0) announce(describeSlide(board.value, slideOf(route, lengthOf(route) - 1)));
  });

  const radios = [...ROBOT_NAMES].map((_, robot) =>
    create("input", { type: "radio", name: "player", onchange: () => select(robot) }),
  );
  const robotCount = computed(() => board.value.robots.length);
  bindShown("players", () => robotCount.value > 1);
  bindChildren("players", () =>
    radios.slice(0, robotCount.value).map((radio, robot) => create("label", {}, radio, ROBOT_NAMES[robot])),
  );
  effect(() => {
    radios[game.value.robot].checked = true;
  });

  bindText("hint", () => text().hints[game.value.hint]);
  bindEnabled("hint", () => restRoute.value?.length || !rest.result.value);
  onClick("hint", () => {
    hint();
    if (byId("hint").hidden) byId("next-puzzle").focus();
  });
  for (const [id, action] of Object.entries({ "take-back": takeBack, restart })) {
    bindEnabled(id, () => played.value.length);
    onClick(id, action);
  }

  const isOver = () => isWon.value || isUnreachable.value;
  bindShown("game-bar", () => tab.value === "play");
  bindShown("hint", () => !isOver());
  bindShown("next-puzzle", isOver);
  bindText("next-puzzle", () => (orderProgress.value === undefined ? text().nextPuzzle : text().cancel));
  onClick("next-puzzle", () => {
    if (orderProgress.value !== undefined) return cancelOrder();
    placeOrder(nextOrder(), { isWork: false }, (error) =>
      error ? notify(describeError(error), true) : byId("board").focus(),
    );
  });
  tab.subscribe(cancelOrder);
}
