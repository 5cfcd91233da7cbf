// What the page is showing and saying, apart from the board.

import { signal } from "@preact/signals-core";

/** @typedef {"obstacle" | "erase" | "robot" | "goal" | "wall" | "helper"} Tool */

export const tab = signal(/** @type {"solution" | "search" | "play"} */ ("solution"));
export const tool = signal(/** @type {Tool} */ ("obstacle"));
/** Whether a drag moves the view instead. */
export const isPanning = signal(false);
/** The cell under the pointer or the keyboard's cursor, whichever moved last. */
export const pointedCell = signal(/** @type {number | undefined} */ (undefined));

/** A sentence for screen readers only. */
export const announcement = signal({ sentence: "" });
/** A sentence for everyone. A problem stays until it is dismissed. */
export const notice = signal(/** @type {{ sentence: string, isProblem: boolean } | undefined} */ (undefined));

/** @param {string} sentence */
export function announce(sentence) {
  announcement.value = { sentence };
}

/** @param {string} sentence */
export function notify(sentence, isProblem = false) {
  notice.value = { sentence, isProblem };
}
