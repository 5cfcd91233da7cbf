// A clock over a series of steps. Time 2.5 is half way through the third step.

/** @import { ReadonlySignal } from "@preact/signals-core" */
import { batch, computed, effect, signal } from "@preact/signals-core";
import { prefersStillness, speed } from "./settings.js";

/** @typedef {{ length: number, msOf: (step: number) => number }} Track */
/** @typedef {ReturnType<typeof createPlayback>} Playback */

/** A frame that comes later than this, as after a hidden tab, does not jump ahead. */
const LONGEST_FRAME_MS = 100;

/**
 * @param {ReadonlySignal<Track>} track A new track starts at 0, paused.
 */
export function createPlayback(track) {
  const state = signal({ track: track.peek(), time: 0, target: 0, isPlaying: false });
  const current = computed(() =>
    state.value.track === track.value ? state.value : { track: track.value, time: 0, target: 0, isPlaying: false },
  );
  const isMoving = computed(() => current.value.time < current.value.target);
  const length = computed(() => track.value.length);
  /** Whether the last thing that the user did here was to stop it. */
  const isHeld = signal(false);

  /** @type {(time: number, target: number, isPlaying?: boolean) => void} */
  function set(time, target, isPlaying = false) {
    const within = (/** @type {number} */ value) => Math.max(0, Math.min(value, length.peek()));
    state.value = { track: track.peek(), time: within(time), target: within(target), isPlaying };
  }

  /** @param {number} ms */
  function advance(ms) {
    let { time, target, isPlaying } = current.peek();
    for (let left = ms * speed.peek(); left > 0 && time < target; ) {
      const step = Math.floor(time);
      const whole = track.peek().msOf(step);
      const needed = (step + 1 - time) * whole;
      time = left >= needed ? step + 1 : time + left / whole;
      left -= needed;
    }
    set(time, target, isPlaying && time < target);
  }

  // Frames are asked for only while something moves.
  effect(() => {
    if (!isMoving.value) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function tick() {
      frame = requestAnimationFrame(tick);
      const now = performance.now();
      advance(Math.min(now - last, LONGEST_FRAME_MS));
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  });

  /** @type {(time: number, target?: number) => void} */
  function hold(time, target = time) {
    batch(() => {
      isHeld.value = true;
      set(time, target);
    });
  }

  const playback = {
    length,
    isHeld,
    /** With reduced motion, steps jump instead of sliding. */
    time: computed(() => (prefersStillness.value ? Math.ceil(current.value.time) : current.value.time)),
    /** The step under way or last finished, from 1. */
    step: computed(() => Math.ceil(current.value.time)),
    isPlaying: computed(() => current.value.isPlaying && isMoving.value),
    play() {
      const { time } = current.peek();
      isHeld.value = false;
      set(time < length.peek() ? time : 0, Infinity, true);
    },
    toggle: () => (playback.isPlaying.peek() ? hold(current.peek().time) : playback.play()),
    /** Jumps, and stays there. */
    seek: (/** @type {number} */ time) => hold(time),
    /** Animates from one time to another, and stays there. */
    glide: hold,
    /** Stops without counting as the user's wish. */
    rest: (/** @type {number} */ time) => set(time, time),
    back: () => hold(playback.step.peek() - 1),
    forward() {
      const { time, target, isPlaying } = current.peek();
      // Pressed again mid-step, it finishes that step at once.
      const from = isPlaying ? time : target;
      hold(from, Math.floor(from) + 1);
    },
  };
  return playback;
}
