// What a game's link does not hold, kept in the browser: the claim that was tried, and the way back to earlier rounds.

/** @import { Move } from "#core" */
/** @import { App } from "../feature.js" */
import { computed, signal } from "@preact/signals-core";
import { NO_ROUTE } from "../../model/route.js";
import { withEach } from "../../session/scope.js";
import { isRound } from "./game.js";

/** Several whole games. */
const MAX_ENTRIES = 200;

/** @typedef {{ earlier?: string, claim?: Move[] }} Entry `earlier` is the code of the board that this one was made from. */
/** @typedef {ReturnType<typeof createJournal>} Journal */

/** @param {Pick<App, "engine" | "session" | "store">} app */
export function createJournal({ engine, session, store }) {
  const slot = store.shared("game-rounds");
  /** By link code, oldest first. */
  const read = () => /** @type {Record<string, Entry>} */ (slot.read() ?? {});
  const entries = signal(read());
  const code = computed(() => (isRound(session.board.value) && !session.isChanging.value ? session.code.value : ""));

  /** Reads again first, since another tab may have a game too. @param {Entry} changes */
  function write(changes) {
    const { [code.peek()]: entry, ...others } = read();
    const kept = Object.entries(others).slice(1 - MAX_ENTRIES);
    entries.value = Object.fromEntries([...kept, [code.peek(), { ...entry, ...changes }]]);
    slot.write(entries.peek());
  }

  let last = { code: "", opened: session.opened.peek() };
  const shown = computed(() => ({ code: code.value, opened: session.opened.value }));
  withEach(shown, (now) => {
    if (!now.code) return;
    // A board keeps the way that it was first reached, so that going back never leads in a circle.
    write(now.code in read() || now.opened !== last.opened ? {} : { earlier: last.code });
    last = now;
  });

  const earlierCode = computed(() => entries.value[code.value]?.earlier);
  return {
    /** The board before the last change: another target, a moved robot, or the round before. */
    earlier: computed(() => (earlierCode.value ? engine.core.boardOfCode(earlierCode.value) : undefined)),
    claim: computed(() => entries.value[code.value]?.claim ?? NO_ROUTE),
    setClaim: (/** @type {Move[]} */ claim) => write({ claim }),
  };
}
