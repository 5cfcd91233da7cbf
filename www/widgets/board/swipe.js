/** @import { Direction } from "#core" */
/** @import { Gesture, Press } from "./input.js" */

/** A press that travels fewer pixels than this is a tap, however unsteady. */
const SWIPE_FROM = 12;

/** @type {(press: Press, tap: () => void, swipe: (direction: Direction) => void) => Gesture} */
export const tapOrSwipe = ({ point }, tap, swipe) => ({
  tap,
  // Taking the drag keeps a swipe from scrolling the page.
  drag() {},
  drop({ point: end }) {
    const [across, down] = [end.x - point.x, end.y - point.y];
    if (Math.hypot(across, down) < SWIPE_FROM) tap();
    else if (Math.abs(across) > Math.abs(down)) swipe(across > 0 ? "right" : "left");
    else swipe(down > 0 ? "down" : "up");
  },
});
