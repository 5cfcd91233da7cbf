// A clock over a series of steps. Time 2.5 is half way through the third step.

/** @import { ReadonlySignal } from "@preact/signals-core" */
import { batch, computed, signal } from "@preact/signals-core";
import { onDispose, withEach } from "./scope.js";
import { stateFor } from "./state-for.js";

/**
 * @typedef {object} Track
 * @property {unknown} subject What is being played. Another subject starts at 0, paused.
 * @property {number} length
 * @property {(step: number) => number} msOf
 * @property {boolean} [hasOutro] When it plays to its end, it goes on for one uncounted step, and then returns to 0.
 */

/**
 * @typedef {object} Pace
 * @property {ReadonlySignal<number>} speed
 * @property {ReadonlySignal<boolean>} prefersStillness
 * @property {(tick: (ms: number) => void) => () => void} eachFrame Tells the time since the last frame, until stopped.
 */

/** Playing speeds up beyond this many steps from where it began, and slows down again for as many at the end. */
const UNHURRIED_STEPS = 8;

/** @typedef {ReturnType<typeof createPlayback>} Playback */

/**
 * @param {ReadonlySignal<Track>} track
 * @param {Pace} pace
 */
export function createPlayback(track, { speed, prefersStillness, eachFrame }) {
  const length = computed(() => track.value.length);
  const clock = stateFor(
    computed(() => track.value.subject),
    () => ({ start: 0, time: 0, target: 0, isPlaying: false }),
  );
  const end = computed(() => length.value + (clock.value.isPlaying && track.value.hasOutro ? 1 : 0));
  const time = computed(() => Math.min(clock.value.time, end.value));
  const step = computed(() => Math.min(Math.ceil(time.value), length.value));
  const isMoving = computed(() => time.value < Math.min(clock.value.target, end.value));
  const isPlaying = computed(() => clock.value.isPlaying && isMoving.value);
  /** The last thing that the user asked for. It is a new object each time. */
  const command = signal(/** @type {{ isHold: boolean, target: number } | undefined} */ (undefined));

  /**
   * Times past the end are kept, not cut: a link may ask for a step of a search that is still being recorded.
   * @type {(time: number, target: number, isPlaying?: boolean) => void}
   */
  function set(time, target, isPlaying = false) {
    clock.value = { start: time, time: Math.max(0, time), target: Math.max(0, target), isPlaying };
  }

  /** @param {number} ms */
  function advance(ms) {
    let now = time.peek();
    const target = Math.min(clock.peek().target, end.peek());
    for (let left = ms * speed.peek(); left > 0 && now < target; ) {
      const underWay = Math.floor(now);
      const fromEnds = Math.min(underWay - clock.peek().start, target - underWay);
      const whole = track.peek().msOf(underWay) / Math.max(1, fromEnds / UNHURRIED_STEPS);
      const needed = (underWay + 1 - now) * whole;
      now = left >= needed ? underWay + 1 : now + left / whole;
      left -= needed;
    }
    if (now >= length.peek() + 1) set(0, 0);
    else clock.value = { ...clock.peek(), time: now, target };
  }

  // Frames are asked for only while something moves.
  withEach(isMoving, (moves) => moves && onDispose(eachFrame(advance)));

  /** @type {(from: number, to: number, goesOn?: boolean) => void} */
  function obey(from, to, goesOn = false) {
    batch(() => {
      command.value = { isHold: !goesOn, target: to };
      set(from, to, goesOn);
    });
  }
  const play = () => obey(time.peek() < length.peek() ? time.peek() : 0, Infinity, true);
  /** The step under way is finished, so the picture comes to rest on what the counter says. */
  const pause = () => obey(time.peek(), step.peek());
  /** @param {number} to */
  const seek = (to) => obey(to, to);

  return {
    length,
    /** @param {number} step From 0. */
    msOf: (step) => track.peek().msOf(step),
    /** With reduced motion, steps jump instead of sliding. */
    time: computed(() => (prefersStillness.value ? step.value : time.value)),
    /** The step under way or last finished, from 1. */
    step,
    isPlaying,
    command: computed(() => command.value),
    /** Whether the user has stopped it, and so it must not start by itself. */
    isHeld: computed(() => command.value?.isHold === true),

    // What the user asks for.
    play,
    pause,
    seek,
    toggle: () => (isPlaying.peek() ? pause() : play()),
    back: () => seek(step.peek() - 1),
    forward() {
      // A step that has only just been asked for counts, though no frame has shown it yet.
      const from = isPlaying.peek() ? step.peek() : Math.max(step.peek(), clock.peek().target);
      obey(from, from + 1);
    },

    // What the page does by itself.
    autoplay: (from = 0) => set(from, Infinity, true),
    /** Animates from one time to another, and stays there. @type {(from: number, to?: number) => void} */
    glide: (from, to = from) => set(from, to),
    forgetCommands() {
      command.value = undefined;
    },
  };
}
