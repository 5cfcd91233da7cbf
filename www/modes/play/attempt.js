// An attempt in progress. The module says which slides are legal, whether it is won, and what is left to do.

/** @import { Direction, Move } from "#core" */
/** @import { View } from "../../model/link.js" */
/** @import { ModeNeeds } from "../mode.js" */
import { computed } from "@preact/signals-core";
import { optimumOf } from "../../model/answer.js";
import { NO_ROUTE, robotsAfter } from "../../model/route.js";
import { createSolver } from "../../session/solver.js";
import { stateFor } from "../../session/state-for.js";

/** What the last hint told. Each press of the hint button tells more. */
export const HINTS = { none: 0, movesLeft: 1, nextSlide: 2 };

/**
 * @typedef {object} AttemptState
 * @property {Move[]} played
 * @property {number} robot The one that the next slide moves.
 * @property {number} hint One of `HINTS`, about the present position.
 * @property {number} hintsUsed On this board, restarts included.
 * @property {"best" | "unproved"} [shownFinish] Set while the last moves are those that "Show the rest" made.
 */

/** @typedef {ReturnType<typeof createAttempt>} Attempt */

/** @type {AttemptState} */
const UNPLAYED = { played: NO_ROUTE, robot: 0, hint: HINTS.none, hintsUsed: 0 };

/** @param {Pick<ModeNeeds, "engine" | "session" | "store" | "isActive">} needs */
export function createAttempt({ engine, session, store, isActive }) {
  const { board } = session;
  /** The tab keeps each puzzle's moves, so they are there again after a reload, Back or Undo. */
  const slot = () => store.tab(`play/${session.code.peek()}`);
  const state = stateFor(board, () => (session.isChanging.peek() ? UNPLAYED : stateFrom(slot().read() ?? {})));
  const played = computed(() => state.value.played);
  const situation = computed(() => engine.core.situation(board.value, played.value));
  const isWon = computed(() => situation.value.isWon);

  const fromHere = createSolver(engine, () =>
    isActive.value && played.value.length > 0 && !isWon.value
      ? { board: board.value, played: played.value }
      : undefined,
  );
  /** Finds the best way on. Before the first move, that is the board's own answer. */
  const solver = computed(() => (played.value.length > 0 && !isWon.value ? fromHere : session.solver));
  const wayOn = computed(() => (isWon.value ? undefined : solver.value.answer.value.route));

  /** @param {Partial<AttemptState>} changes */
  function update(changes) {
    state.value = { ...state.peek(), ...changes };
    slot().write(viewOf(state.peek()));
  }

  /** @type {(moves: Move[], changes?: Partial<AttemptState>) => void} */
  const setPlayed = (moves, changes) => update({ played: moves, hint: HINTS.none, shownFinish: undefined, ...changes });

  /** Tells whether the chosen robot could go that way. @param {Direction} direction */
  function slide(direction) {
    const { robot } = state.peek();
    const choice = situation.peek().choices.find((move) => move.robot === robot && move.direction === direction);
    if (choice) setPlayed([...played.peek(), choice]);
    return choice !== undefined;
  }

  /** Gives the next grade of hint: the moves left, the next slide, then the rest played out. */
  function hint() {
    const { hint: given, hintsUsed } = state.peek();
    const route = wayOn.peek();
    const counted = { hintsUsed: hintsUsed + 1 };
    if (isWon.peek()) return;
    // The first hint can be asked for while the worker is still searching.
    if (given === HINTS.none) update({ hint: HINTS.movesLeft, ...counted });
    else if (route && given === HINTS.movesLeft) update({ hint: HINTS.nextSlide, robot: route[0].robot, ...counted });
    else if (route) {
      const shownFinish = solver.peek().answer.peek().status === "solved" ? "best" : "unproved";
      setPlayed([...played.peek(), ...route], { shownFinish, ...counted });
    }
  }

  /** Replays what `viewOf` wrote, for as long as its moves are legal. @type {(view: Record<string, unknown>) => AttemptState} */
  function stateFrom({ played: written = "", hints, shown }) {
    /** @type {Move[]} */
    const moves = [];
    for (const [code] of String(written).matchAll(/\d[udlr]/g)) {
      const move = engine.core.situation(board.peek(), moves).choices.find((choice) => codeOfMove(choice) === code);
      if (!move) break;
      moves.push(move);
    }
    const shownFinish = shown === "best" || shown === "unproved" ? shown : undefined;
    const hintsUsed = Number.parseInt(String(hints), 10) || 0;
    return { ...UNPLAYED, played: moves, robot: moves.at(-1)?.robot ?? 0, hintsUsed, shownFinish };
  }

  return {
    state: computed(() => state.value),
    played,
    robots: computed(() => robotsAfter(board.value.robots, played.value)),
    /** Where the chosen robot can go. */
    choices: computed(() => situation.value.choices.filter(({ robot }) => robot === state.value.robot)),
    isWon,
    solver,
    wayOn,
    /** The fewest moves, once that is proved and is no longer a secret. */
    optimum: computed(() => {
      const { shown, shownOf } = session.spoilers;
      const isEarned = (state.value.hintsUsed > 0 || isWon.value) && shownOf(board.value) !== "nothing";
      return isEarned || shown.value !== "nothing" ? optimumOf(session.answer.value) : undefined;
    }),
    slide,
    hint,
    /** Changes only what the view names. @param {View} view */
    restore: (view) => update(stateFrom({ ...viewOf(state.peek()), ...view })),
    /** @param {number} robot */
    select: (robot) => robot < board.peek().robots.length && update({ robot }),
    takeBack: () => setPlayed(played.peek().slice(0, -1)),
    restart: () => setPlayed(NO_ROUTE, { robot: 0 }),
  };
}

/** @param {Move} move */
const codeOfMove = ({ robot, direction }) => `${robot}${direction[0]}`;

/** For example, `played: "0d1l"` for R down, then the first helper left. @type {(state: AttemptState) => View} */
const viewOf = ({ played, hintsUsed, shownFinish = "" }) => ({
  played: played.map(codeOfMove).join(""),
  hints: String(hintsUsed),
  shown: shownFinish,
});
