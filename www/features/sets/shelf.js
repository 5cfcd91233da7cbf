// The sets on offer: "Learn to slide", which is built in, and those in the store.

/** @import { Engine } from "../../engine/engine.js" */
/** @import { PuzzleSet } from "../../model/set.js" */
/** @import { KeptSet } from "../../store/sets.js" */
/** @import { Store } from "../../store/store.js" */
/** @import { Words } from "../../text/grammar.js" */
import { computed } from "@preact/signals-core";
import { isDone } from "../../model/progress.js";
import { isSameSet, LEARN } from "../../model/set.js";
import { LEARN_TO_SLIDE, lessonBoard } from "./lessons.js";
import * as SETS from "./text.js";

/** @typedef {ReturnType<typeof createShelf>} Shelf */

/** @param {{ ui: { words: Words }, engine: Engine, store: Store }} needs */
export function createShelf({ ui, engine, store }) {
  const text = ui.words(SETS);
  const lessons = computed(() => LEARN_TO_SLIDE.map(([rows]) => ({ code: engine.core.codeOf(lessonBoard(rows)) })));

  /** @type {import("@preact/signals-core").ReadonlySignal<KeptSet>} */
  const learn = computed(() => ({
    id: LEARN,
    name: text().learn,
    puzzles: LEARN_TO_SLIDE.map(([, lesson], index) => ({
      ...lessons.value[index],
      ...(lesson && { note: text().lessons[lesson] }),
    })),
  }));

  return {
    learn,
    /** @type {(id: string) => KeptSet | undefined} */
    get: (id) => (id === LEARN ? learn.value : store.sets.get(id)),

    /** What a link or a file holds. Every page has the built-in set's notes, in its reader's language. @type {(set: KeptSet) => PuzzleSet} */
    toSend: ({ id, name, puzzles }) => ({ name, puzzles: id === LEARN ? lessons.value : puzzles }),

    /** Keeps a set that came in a link or a file, unless it is here already. @type {(sent: PuzzleSet) => KeptSet} */
    receive(sent) {
      if (isSameSet(sent, { name: sent.name, puzzles: lessons.peek() })) return learn.peek();
      const known = store.sets.all().find((set) => isSameSet(set, sent));
      if (known) return known;
      const added = { ...sent, id: store.sets.newId() };
      store.sets.put(added);
      return added;
    },

    /** The first puzzle that is still to be done, from `start` on and then from the beginning. @type {(set: PuzzleSet, start?: number) => number | undefined} */
    nextToDo({ puzzles }, start = 0) {
      const toDo = puzzles.flatMap(({ code }, index) => (isDone(store.progress.of(code)) ? [] : index));
      return toDo.find((index) => index >= start) ?? toDo[0];
    },
  };
}
