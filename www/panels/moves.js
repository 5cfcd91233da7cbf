// The move list, and stepping through the optimal routes.

import { computed, effect } from "@preact/signals-core";
import { playback } from "../shows/solution.js";
import { chooseNeighbour, chosen, survey } from "../state/analysis.js";
import { hasHelpers } from "../state/board.js";
import { board } from "../state/document.js";
import { announce } from "../state/interface.js";
import { ARROWS, directionOf, lengthOf, ROBOT_NAMES, slidesOf } from "../state/route.js";
import { describeSlide, text } from "../text/index.js";
import { bindChildren, bindShown, bindText, button, byId, create, onClick } from "./dom.js";

/** A longer route is listed a page at a time, around the current move. */
const PAGE = 60;
const MAX_DIGITS_SHOWN = 24;

/** @param {string} digits */
const shortened = (digits) =>
  digits.length > MAX_DIGITS_SHOWN ? `${digits[0]}.${digits.slice(1, 4)}…e${digits.length - 1}` : digits;

export function mountMoves() {
  const list = byId("moves");
  const first = computed(() => Math.floor(Math.max(0, playback.step.value - 1) / PAGE) * PAGE);

  /** @type {(step: number, label: string, face: string) => HTMLElement} */
  function item(step, label, face) {
    const chip = button(() => {
      playback.seek(step);
      // Turning the page replaces the button that was pressed.
      if (!chip.isConnected) current()?.focus();
    }, face);
    chip.ariaLabel = label;
    chip.value = String(step);
    return create("li", {}, chip);
  }
  const current = () => /** @type {HTMLElement | null} */ (list.querySelector(`[value="${playback.step.value}"]`));

  bindChildren("moves", () => {
    const [{ route }, start] = [chosen.value, first.value];
    const items = slidesOf(route, start, start + PAGE).map((slide, i) => {
      const robot = hasHelpers(board.value) ? ROBOT_NAMES[slide.robot] : "";
      const step = start + i + 1;
      return item(
        step,
        `${step} ${describeSlide(board.value, slide)}`,
        `${step} ${robot}${ARROWS[directionOf(board.value, slide)]}`,
      );
    });
    if (start > 0) items.unshift(item(start, text().earlierMoves, "…"));
    if (start + PAGE < lengthOf(route)) items.push(item(start + PAGE + 1, text().laterMoves, "…"));
    list.style.setProperty("--chip", `${46 + 8 * String(lengthOf(route)).length}px`);
    return items;
  });

  effect(() => {
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const chip = text() && chosen.value && current();
    if (!chip) return;
    chip.ariaCurrent = "step";
    // Not scrollIntoView, which would scroll the page too.
    const offset = chip.getBoundingClientRect().top - list.getBoundingClientRect().top;
    if (offset < 0 || offset > list.clientHeight - chip.offsetHeight) list.scrollTop += offset - list.clientHeight / 2;
  });

  const count = computed(() => survey.result.value?.routes ?? "0");
  const place = () => text().routeOf(shortened(String(chosen.value.index + 1n)), shortened(count.value));
  bindShown("routes", () => count.value !== "0");
  bindText("route-count", () => (count.value === "1" ? text().onlyRoute : place()));
  for (const id of ["previous-route", "next-route"]) {
    bindShown(id, () => count.value !== "1");
    onClick(id, () => {
      chooseNeighbour(id === "next-route");
      announce(place());
    });
  }
}
