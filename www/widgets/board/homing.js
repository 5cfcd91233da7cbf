// The running robot is only a show, so a press cannot take hold of it. It sends the robot home instead.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { Playback } from "../../session/playback.js" */
/** @import { BoardInput, Gesture } from "./input.js" */
import { computed, signal } from "@preact/signals-core";
import { stillScene } from "../../render/scene.js";

/**
 * The robots are drawn at home during a gesture, and the playback returns to its start if the gesture ends well.
 * @type {(scene: ReadonlySignal<Scene>, input: () => BoardInput, playback: () => Playback | undefined) => { scene: ReadonlySignal<Scene>, input: () => BoardInput }}
 */
export function withHoming(scene, input, playback) {
  const isPressed = signal(false);

  /** @type {(gesture: Gesture | undefined) => Gesture | undefined} */
  function homing(gesture) {
    const played = playback();
    if (!gesture || !played) return gesture;
    /** @param {boolean} endsWell */
    function release(endsWell) {
      if (endsWell) played?.glide(0);
      isPressed.value = false;
    }
    isPressed.value = true;
    return {
      ...gesture,
      tap() {
        gesture.tap?.();
        release(true);
      },
      drop(spot) {
        gesture.drop?.(spot);
        release(true);
      },
      cancel() {
        gesture.cancel?.();
        release(false);
      },
    };
  }

  const atHome = () => ({ ...scene.value, robots: stillScene(scene.value.floor.board).robots, arrival: undefined });
  return {
    scene: computed(() => (isPressed.value ? atHome() : scene.value)),
    input: () => ({ ...input(), press: (press) => homing(input().press?.(press)) }),
  };
}
