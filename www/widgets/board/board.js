// A board that shows a scene and follows its playback. It keeps no state outside itself, so a page can hold several.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { Playback } from "../../session/playback.js" */
/** @import { Properties } from "../dom.js" */
/** @import { Ui } from "../ui.js" */
/** @import { BoardInput } from "./input.js" */
/** @import { View } from "./view.js" */
import { computed, signal } from "@preact/signals-core";
import { poseAt } from "../../render/scene.js";
import { onChange } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import { create, listen, mount } from "../dom.js";
import { keyOf, runKey } from "../keys.js";
import { listenToGestures } from "./gestures.js";
import { withHoming } from "./homing.js";
import { startPainting } from "./stage.js";
import { ZOOM_STEP } from "./view.js";
import { viewbar } from "./viewbar.js";

/**
 * @typedef {object} BoardNeeds
 * @property {Ui} ui
 * @property {ReadonlySignal<Scene>} scene
 * @property {() => Playback | undefined} [playback] The one that drives the scene. It gets keys, and a zoomed view follows it.
 * @property {() => BoardInput} [input] Without it, the board is only a picture.
 * @property {boolean} [canZoom] Adds the bar under the board, and takes the wheel and pinches.
 * @property {ReadonlySignal<unknown>} [puzzle] Whenever this changes, the whole board is shown again.
 * @property {Properties<HTMLCanvasElement>} [canvas] Such as its `id` and its label.
 */

/** @type {(root: Element, needs: BoardNeeds) => () => void} */
export function mountBoard(
  root,
  { ui, scene, playback = () => undefined, input, canZoom = false, puzzle, canvas: properties },
) {
  return mount(root, () => {
    const role = input ? { role: "application", tabIndex: 0 } : { role: "img" };
    const canvas = create("canvas", { ...role, "aria-label": () => ui.words(COMMON)().board, ...properties });
    const stage = create("div", { className: "stage" }, canvas);
    if (!input) {
      startPainting(canvas, scene, ui.palette);
      return [stage];
    }

    const homing = withHoming(scene, input, playback);
    const view = startPainting(canvas, homing.scene, ui.palette);
    const isPanning = signal(false);
    const stopFollowing = followAction(view, scene, playback);
    listenToGestures(canvas, { scene, view, input: homing.input, isPanning, canZoom, onTaken: stopFollowing });
    listenToKeys(canvas, view, input, () => ({ ...(canZoom && viewKeys(view, scene)), ...playbackKeys(playback()) }));
    if (puzzle) onChange(puzzle, view.fit);
    return [stage, canZoom && viewbar({ ui, view, isPanning, hint: () => input().hint?.() ?? "" })];
  });
}

/**
 * A zoomed view follows the robot from when the user works the playback, until they touch the board or edit it.
 * @type {(view: View, scene: ReadonlySignal<Scene>, playback: () => Playback | undefined) => () => void} Returns what stops it following.
 */
function followAction(view, scene, playback) {
  let isFollowing = false;
  const stop = () => {
    isFollowing = false;
  };
  function revealRobot() {
    const { followed } = scene.peek();
    if (isFollowing && followed) view.reveal(followed);
  }

  onChange(
    computed(() => scene.value.floor.board),
    stop,
  );
  onChange(
    computed(() => playback()?.time.value),
    revealRobot,
  );
  onChange(
    computed(() => playback()?.command.value),
    (command) => {
      isFollowing = command !== undefined;
      revealRobot();
    },
  );
  onChange(
    computed(() => scene.value.attention),
    () => revealAttention(view, scene.peek()),
  );
  return stop;
}

/** @type {(view: View, scene: ReadonlySignal<Scene>) => Record<string, () => void>} */
function viewKeys(view, scene) {
  /** Keeps the keyboard's cursor in view. @param {number} factor */
  const zoomBy = (factor) => () => {
    view.zoom(factor);
    revealAttention(view, scene.peek());
  };
  return { "+": zoomBy(ZOOM_STEP), "=": zoomBy(ZOOM_STEP), "-": zoomBy(1 / ZOOM_STEP), 0: view.fit };
}

/** @type {(view: View, scene: Scene) => void} */
function revealAttention(view, { attention, floor }) {
  if (attention) view.reveal(poseAt(floor.board, attention.cell));
}

/** @type {(playback?: Playback) => Record<string, () => void> | undefined} */
const playbackKeys = (playback) =>
  playback && {
    p: playback.toggle,
    ",": playback.back,
    ".": playback.forward,
    home: () => playback.seek(0),
    end: () => playback.seek(Infinity),
  };

/** @type {(canvas: HTMLCanvasElement, view: View, input: () => BoardInput, ownKeys: () => Record<string, () => void>) => void} */
function listenToKeys(canvas, view, input, ownKeys) {
  listen(canvas, "keydown", (event) => {
    const key = keyOf(event);
    if (!event.altKey && (input().key?.(key, view.shows) || runKey(ownKeys(), key))) event.preventDefault();
  });
  listen(canvas, "keyup", (event) => input().keyUp?.(keyOf(event)));
  listen(canvas, "focus", () => canvas.matches(":focus-visible") && input().focus?.(true));
  listen(canvas, "blur", () => input().focus?.(false));
}
