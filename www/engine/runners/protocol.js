// What whoever examines a solution and whatever runs it say to each other.

/** @import { CodeAnswer } from "#core" */

/**
 * Why a solution cannot be run at all.
 * @typedef {object} Problem
 * @property {"syntax" | "compile" | "unsupported" | "no-solution" | "no-python" | "download" | "no-worker"} kind
 * @property {string} [message] An error's words, or the language that is not supported.
 * @property {number} [line]
 */

/** @typedef {{ message: string, line: number }} Aside An error outside `solution`, such as in a test call, which was passed over. */

/**
 * What came of one board.
 * @typedef {object} Reply
 * @property {CodeAnswer} answer
 * @property {string} [message] An error's words, or a value of the wrong type written out.
 * @property {number} [line]
 * @property {string} [printed]
 * @property {Aside} [aside]
 * @property {boolean} [isOurStack] Whether a recursion filled this machine's stack, rather than pass a limit of its language.
 * @property {boolean} [isSpent] Whether what ran it must be replaced.
 */

/**
 * What the copy with hooks did on one board. src/check/recording/events.rs has the format of the events.
 * @typedef {{ events: string, answer?: CodeAnswer }} HookedRun With no `answer`, the run was stopped for its many events.
 */

/** @typedef {{ ask: (rows: string[]) => Reply | Problem, askHooked: (rows: string[]) => HookedRun | undefined }} Loaded A solution, where it runs. */

/** The time that a solution has for one board. An ordinary one needs a twentieth of it on the largest. */
export const BOARD_MS = 1000;

/** The copy with hooks is stopped sooner, since by then the code without them has been waited for. */
export const HOOKED_MS = 300;

export const MOST_EVENTS = 20_000;

/** Characters of one board's prints that are kept. Printing costs nothing after that. */
export const MOST_PRINTED = 2000;
