// Recently deleted: boards, sets, puzzles, progress and code, each of which can be restored.

/** @import { Deleted } from "../../store/deleted.js" */
/** @import { Previews } from "../../widgets/previews.js" */
/** @import { App } from "../feature.js" */
import { computed, signal } from "@preact/signals-core";
import { DAYS_KEPT } from "../../store/deleted.js";
import * as STORE from "../../text/store.js";
import { cardList } from "../../widgets/card-list.js";
import { button, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { nameTime } from "./entry-card.js";
import * as LIBRARY from "./text.js";

/** This much of a solution stands in for its picture. */
const EXCERPT_LENGTH = 200;

/** @type {(app: App, previews: Previews) => HTMLElement} */
export function recentlyDeleted({ ui, store }, previews) {
  const text = ui.words(LIBRARY);
  const entries = computed(store.deleted.all);
  const isOpen = signal(false);

  /** @param {Deleted[]} chosen */
  function forget(chosen) {
    store.deleted.forget(chosen);
    ui.notify({ say: () => text().forgotten });
  }

  /** @param {Deleted} entry */
  function deletedCard(entry) {
    const { key, kind, value } = entry;
    const title = () => String(value.name || nameTime(ui, Number(value.savedAt) || entry.savedAt));
    function restore() {
      store.deleted.restore(key);
      ui.notify({ say: () => ui.words(STORE)().restored });
    }
    const code = String(value.code ?? (Array.isArray(value.puzzles) ? value.puzzles[0]?.code : ""));
    const forgetIt = () => forget([entry]);
    const tool = askFirst(text, () => text().forget, forgetIt);
    const element = previews.card({ code }, { name: title, detail: () => text().kinds[kind], onOpen: restore }, tool);
    if (kind === "solution") {
      const excerpt = String(value.source).slice(0, EXCERPT_LENGTH);
      element.querySelector("canvas")?.replaceWith(create("code", { className: "excerpt" }, excerpt));
    }
    return element;
  }

  const details = create(
    "details",
    { id: "recently-deleted", hidden: () => entries.value.length === 0 },
    create("summary", {}, () => text().recentlyDeleted(entries.value.length)),
    create(
      "div",
      { className: "stack" },
      note(() => text().deletedHelp(DAYS_KEPT)),
      cardList(ui, "deleted", () => (isOpen.value ? entries.value : []), deletedCard),
      row(
        askFirst(
          text,
          () => text().forgetAll,
          () => forget(entries.peek()),
        ),
      ),
    ),
  );
  details.addEventListener("toggle", () => {
    isOpen.value = details.open;
  });
  return details;
}

/** A button for what cannot be undone: the first press only asks. @type {(text: () => typeof LIBRARY.en, label: () => string, action: () => void) => HTMLElement} */
function askFirst(text, label, action) {
  const isAsking = signal(false);
  function press() {
    if (isAsking.peek()) action();
    isAsking.value = !isAsking.peek();
  }
  function onblur() {
    isAsking.value = false;
  }
  return button(() => (isAsking.value ? text().areYouSure : label()), press, {
    className: () => (isAsking.value ? "problem" : ""),
    onblur,
  });
}
