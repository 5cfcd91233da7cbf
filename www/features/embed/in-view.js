/** @import { Pace } from "../../session/playback.js" */
import { signal } from "@preact/signals-core";
import { onDispose, scoped, withEach } from "../../session/scope.js";

/** With less than this share of it showing, nobody is watching. */
const LEAST_SHOWN = 0.3;

/** A pace whose clock stands still while `element` is scrolled out of view, even from inside a frame. @type {(pace: Pace, element: Element) => Pace} */
export function paceWhileInView(pace, element) {
  const isInView = signal(false);
  /** @param {IntersectionObserverEntry[]} changes */
  function note(changes) {
    for (const { intersectionRatio } of changes) isInView.value = intersectionRatio >= LEAST_SHOWN;
  }
  new IntersectionObserver(note, { threshold: LEAST_SHOWN }).observe(element);

  return {
    ...pace,
    eachFrame: (tick) => scoped(() => withEach(isInView, (isSeen) => isSeen && onDispose(pace.eachFrame(tick)))),
  };
}
