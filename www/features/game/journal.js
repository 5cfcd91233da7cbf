// What a game's link does not hold, kept in the browser: how far each round has got, and the way back to earlier rounds.

/** @import { Move } from "#core" */
/** @import { App } from "../feature.js" */
import { computed, signal } from "@preact/signals-core";
import { withEach } from "../../session/scope.js";
import { isRound } from "./game.js";

/** Several whole games. */
const MAX_ENTRIES = 200;

/**
 * @typedef {object} Entry
 * @property {string} [earlier] The code of the board that this one was made from.
 * @property {Move[]} [claim]
 * @property {"round" | "claim" | "ending"} [step] What the referee's screen is asking for.
 * @property {number[]} [standing] Where the robots were dragged to at the round's end.
 * @property {boolean} [followsRoute] Whether they stand at the end of the route instead.
 */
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

  /**
   * One field of the entry for the board on screen, to read and write.
   * @type {<Key extends keyof Entry>(key: Key, initial: () => NonNullable<Entry[Key]>) => { value: NonNullable<Entry[Key]>, peek: () => NonNullable<Entry[Key]> }}
   */
  function field(key, initial) {
    const current = computed(() => entries.value[code.value]?.[key] ?? initial());
    return {
      get value() {
        return current.value;
      },
      set value(value) {
        write({ [key]: value });
      },
      peek: () => current.peek(),
    };
  }

  const earlierCode = computed(() => entries.value[code.value]?.earlier);
  return {
    /** The board before the last change: another target, a moved robot, or the round before. */
    earlier: computed(() => (earlierCode.value ? engine.core.boardOfCode(earlierCode.value) : undefined)),
    field,
  };
}
