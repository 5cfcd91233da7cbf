// A game in the Play tab. The module says which slides are legal and what is left to do.

/** @import { Direction } from "#core" */
/** @import { Slide } from "./route.js" */
import { computed, effect, signal } from "@preact/signals-core";
import { legalSlides } from "#core";
import { tracked } from "../solver/jobs.js";
import { hasHelpers } from "./board.js";
import { board } from "./document.js";
import { tab } from "./interface.js";
import { directionOf, lengthOf, NO_ROUTE, robotsAfter, routeOf, slideOf, slidesOf } from "./route.js";

export const HINTS = { none: 0, movesLeft: 1, nextSlide: 2 };

const fresh = () => ({ board: board.value, played: NO_ROUTE, robot: 0, hint: HINTS.none, wasShown: false });
const state = signal(fresh());
export const game = computed(() => (state.value.board === board.value ? state.value : fresh()));
export const played = computed(() => game.value.played);
export const robots = computed(() => robotsAfter(board.value.robots, played.value, lengthOf(played.value)));
export const choices = computed(() => slidesOf(legalSlides(board.value, played.value)));

/** The best way on from where the robots are now. */
export const rest = tracked(
  "answer",
  () => (tab.value === "play" ? { board: board.value, played: played.value } : undefined),
  (request) => !hasHelpers(request.board),
);
export const restRoute = computed(() => (rest.result.value?.status === "solved" ? rest.result.value.route : undefined));
export const isWon = computed(() => restRoute.value?.length === 0);

/** The last board whose answer has been on screen. For any other, the optimum is a secret. */
const revealed = signal(/** @type {unknown} */ (undefined));
export const isOptimumKnown = computed(() => revealed.value === board.value);
effect(() => {
  if (tab.value !== "play" || isWon.value || game.value.hint > HINTS.none) revealed.value = board.value;
});

/** @param {Partial<typeof state.value>} changes */
function update(changes) {
  state.value = { ...game.value, ...changes };
}

/** @param {Slide[]} slides */
const after = (slides) => ({ played: routeOf([...slidesOf(played.value), ...slides]), hint: HINTS.none });

/** @param {Direction} direction */
export function slide(direction) {
  const isWanted = (/** @type {Slide} */ choice) =>
    choice.robot === game.value.robot && directionOf(board.value, choice) === direction;
  const choice = choices.value.find(isWanted);
  if (choice) update(after([choice]));
  return choice;
}

/** @param {number} robot */
export function select(robot) {
  if (robot < board.value.robots.length) update({ robot });
}

export const takeBack = () => update({ played: played.value.slice(0, -3), hint: HINTS.none });

export const restart = () => update(fresh());

/** Gives the next grade of hint: the moves left, the next slide, then the rest played out. */
export function hint() {
  const route = restRoute.value;
  // The first hint can be asked for while the worker is still searching.
  if (game.value.hint === HINTS.none) update({ hint: HINTS.movesLeft });
  else if (!route?.length) return;
  else if (game.value.hint === HINTS.movesLeft) update({ hint: HINTS.nextSlide, robot: slideOf(route, 0).robot });
  else update({ ...after(slidesOf(route)), wasShown: true });
}
