// Input that the user did not mean, stopped in one place before any control hears of it.

import { DOUBLE_CLICK_MS } from "../widgets/board/pointer.js";
import { isTextField, listen } from "../widgets/dom.js";

/** A press soon after another, and this near it, is the second half of a double click. */
const DOUBLE_CLICK_PIXELS = { touch: 30, other: 6 };
const MIDDLE_BUTTON = 1;
/** The middle button's paste follows it at once. A paste from a menu takes longer than this. */
const MIDDLE_PASTE_MS = 500;
const CONTROLS = "button, label, a, input, select, textarea, summary, canvas[tabindex], dialog";
const FIRST = { capture: true };

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function ignoreAccidents() {
  ignoreStraySecondClicks();
  ignoreHeldEnter();
  ignoreMiddleButtonPastes();
  ignoreDraggedSelections();
}

/**
 * The second click of a double click counts only on the control that took the first, with its meaning unchanged.
 * Otherwise it would land on whatever the first click put under the pointer: the board behind a dialog, the next
 * card, or "Try again" where "Stop" was. A control that is meant to be clicked as it changes has `data-repeats`.
 */
function ignoreStraySecondClicks() {
  /** @type {{ control: Element | null, meaning: string, x: number, y: number, time: number } | undefined} */
  let first;
  let isStray = false;
  let hasChanged = false;

  /** @param {PointerEvent} event */
  function onPress(event) {
    if (!event.isPrimary) return;
    const control = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    const meaning = control?.matches("button:not([data-repeats])") ? (control.ariaLabel ?? control.textContent) : "";
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const isTouch = event.pointerType === "touch";
    const reach = isTouch ? DOUBLE_CLICK_PIXELS.touch : DOUBLE_CLICK_PIXELS.other;
    const earlier =
      first && time - first.time < DOUBLE_CLICK_MS && Math.hypot(x - first.x, y - first.y) < reach ? first : undefined;

    // Two quick taps on neighbouring buttons are meant, so a new control is stray only if it was not there before.
    const isNewcomer = earlier !== undefined && earlier.control !== control && !isStillAt(earlier);
    hasChanged = earlier?.control === control && earlier.meaning !== meaning;
    isStray = isNewcomer || (hasChanged && isTouch);
    first = earlier && isStray ? { ...earlier, time } : { control, meaning, x, y, time };
    if (isStray) swallow(event);
  }

  listen(window, "pointerdown", onPress, FIRST);
  for (const type of /** @type {const} */ (["mousedown", "click", "dblclick"])) {
    // `detail` counts a mouse's clicks, and is 0 for a click that a key made.
    listen(
      window,
      type,
      (event) => (isStray ? event.detail > 0 : hasChanged && event.detail > 1) && swallow(event),
      FIRST,
    );
  }
}

/** @param {{ control: Element | null, x: number, y: number }} press */
const isStillAt = ({ control, x, y }) => (document.elementFromPoint(x, y)?.closest(CONTROLS) ?? null) === control;

/** Like a second click, an Enter that repeats must not press whatever the first one gave the focus to. */
function ignoreHeldEnter() {
  /** @type {EventTarget | null} */
  let pressed = null;
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!event.repeat) pressed = event.target;
    else if (event.key === "Enter" && event.target !== pressed) swallow(event);
  }
  listen(window, "keydown", onKey, FIRST);
}

/** A press on selected text drags it, and letting go would import it as if it came from another window. */
function ignoreDraggedSelections() {
  let isFromPage = false;
  for (const type of ["dragstart", "dragend"]) {
    listen(window, type, () => {
      isFromPage = type === "dragstart";
    });
  }
  listen(window, "drop", (event) => isFromPage && !isTextField(event.target) && swallow(event), FIRST);
}

/** On Linux the middle button pastes whatever text is selected, but here it moves the view. */
function ignoreMiddleButtonPastes() {
  /** When the middle button was last pressed or released, unless a key has been pressed since. */
  let usedAt = -Infinity;
  /** @param {Event} event */
  function note(event) {
    usedAt = event instanceof PointerEvent && event.button === MIDDLE_BUTTON ? performance.now() : -Infinity;
  }
  for (const type of ["pointerdown", "pointerup", "keydown"]) listen(window, type, note, FIRST);
  const isByButton = () => performance.now() - usedAt < MIDDLE_PASTE_MS;
  listen(window, "paste", (event) => isByButton() && !isTextField(event.target) && swallow(event), FIRST);
}
