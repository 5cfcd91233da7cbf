// How much of an answer may be shown. Every view, card, picture and link asks here.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
import { computed, signal } from "@preact/signals-core";

/** @typedef {"nothing" | "length" | "route"} Shown Nothing, the number of moves, or the moves themselves. */
/** @typedef {ReturnType<typeof createSpoilers>} Spoilers */

/**
 * @param {ReadonlySignal<Board>} board The one on screen.
 * @param {() => boolean} isPuzzle Whether the user is solving it themselves.
 */
export function createSpoilers(board, isPuzzle) {
  /** Tests for boards whose answer waits until it is asked for. @type {((board: Board) => boolean)[]} */
  const secrets = [];
  /** What the user has seen or asked for. An edit makes another board, which starts afresh. @type {WeakMap<Board, Shown>} */
  const seen = new WeakMap();
  const requests = signal(0);

  /** For a board that is not on screen, such as a card's. @type {(other: Board, asPuzzle?: boolean) => Shown} */
  const shownOf = (other, asPuzzle) => (asPuzzle || secrets.some((isSecret) => isSecret(other)) ? "nothing" : "route");

  const shown = computed(() => {
    requests.value;
    if (shownOf(board.value, isPuzzle()) === "route") seen.set(board.value, "route");
    const known = seen.get(board.value) ?? "nothing";
    // Someone who has seen the route may still want to find it again.
    return known === "route" && isPuzzle() ? "length" : known;
  });

  return {
    /** For the board on screen. */
    shown,
    shownOf,
    /** Keeps the answers of some boards back until `reveal` is called. @param {(board: Board) => boolean} isSecret */
    keepSecret: (isSecret) => void secrets.push(isSecret),
    /** Shows this much of the answer to the board on screen. It may be less than before. @param {Shown} amount */
    reveal(amount) {
      seen.set(board.peek(), amount);
      requests.value++;
    },
  };
}
