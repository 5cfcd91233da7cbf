// The limits of every language's program. Each program declares the ones that it needs, under these names.

export const LIMITS = {
  /** Processor time for one board, so that a busy machine makes no solution look slow. */
  BOARD_MS: 1500,
  /** Time by the clock for a whole run. The judge stops one after ten seconds, and then shows nothing. */
  JUDGE_MS: 7500,
  /** The same for a program that is started by its own `main`. */
  HOME_MS: 60_000,
  MEMORY_MB: 1024,
  /** A larger map would make a long report. */
  MOST_MAPPED_CELLS: 200,
  /** Characters of events on one board. A report has two such boards, and must still be easy to copy. */
  MOST_EVENT_TEXT: 4000,
};

/** @typedef {typeof LIMITS} Limits */
