// A grid of cards for a list that may be long, and may change while it is shown.

/** @import { Ui } from "./ui.js" */
import { computed, signal } from "@preact/signals-core";
import { lasting, onDispose, scoped, withEach } from "../session/scope.js";
import * as STORE from "../text/store.js";
import { button, withArrowKeys } from "./controls.js";
import { create } from "./dom.js";

/** How many cards are built at first, and for each press of "Show more". */
const [FIRST_CARDS, MORE_CARDS] = [24, 96];

/**
 * A card lasts as long as its key is listed, so a change elsewhere leaves its focus and its half-typed name alone.
 * @template {{ key: string }} Item
 * @param {Ui} ui
 * @param {string} id
 * @param {() => Item[]} list
 * @param {(item: Item) => HTMLElement} buildCard
 */
export function cardList(ui, id, list, buildCard) {
  const grid = withArrowKeys(create("div", { id, className: "cards" }), ".card > button");
  const items = computed(list);
  const limit = signal(FIRST_CARDS);
  const listed = computed(() => items.value.slice(0, limit.value));
  /** @type {Map<string, { element: HTMLElement, dispose: () => void }>} */
  const cards = new Map();

  /** @param {Item} item */
  function cardOf(item) {
    let element = /** @type {HTMLElement} */ (grid);
    const dispose = lasting(() =>
      scoped(() => {
        element = buildCard(item);
        onDispose(() => element.remove());
      }),
    );
    return { element, dispose };
  }

  /** @param {Item[]} shown */
  function show(shown) {
    const keys = new Set(shown.map(({ key }) => key));
    for (const [key, card] of cards) {
      if (keys.has(key)) continue;
      card.dispose();
      cards.delete(key);
    }
    for (const [index, item] of shown.entries()) {
      const card = cards.get(item.key) ?? cardOf(item);
      cards.set(item.key, card);
      if (grid.children[index] !== card.element) grid.insertBefore(card.element, grid.children[index] ?? null);
    }
  }
  withEach(listed, show);
  onDispose(() => show([]));

  function showMore() {
    const first = limit.peek();
    limit.value += MORE_CARDS;
    grid.children[first]?.querySelector("button")?.focus();
  }
  const left = () => items.value.length - listed.value.length;
  const more = button(() => ui.words(STORE)().showMore(left()), showMore, { hidden: () => left() === 0 });
  return create("div", { className: "stack", hidden: () => items.value.length === 0 }, grid, more);
}
