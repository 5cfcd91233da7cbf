/**
 * How long the module works before it returns to the event loop. WebKit cannot end a worker in the middle
 * of a call into wasm, so only work that returns often can be stopped.
 */
const SLICE_MS = 20;

/**
 * The news from each slice of one of the module's searches. The search is freed when the loop over these ends.
 * @type {<News>(search: { advance: (ms: number) => News, free: () => void }) => Generator<News>}
 */
export function* newsFrom(search) {
  try {
    for (;;) yield search.advance(SLICE_MS);
  } finally {
    search.free();
  }
}
