// The code in the box, and the solutions that came before it.

/** @import { Solution } from "../../store/solutions.js" */
/** @import { Store } from "../../store/store.js" */
/** @import { CodeLanguage } from "./languages.js" */
import { batch, computed, signal } from "@preact/signals-core";
import { codeFrom } from "../../store/solutions.js";
import { LANGUAGES, recognise } from "./languages.js";

/** Losing fewer characters than this at once is ordinary typing. */
const SMALL_EDIT = 16;

/** @typedef {ReturnType<typeof createDraft>} Draft */

/**
 * Whether an edit takes away most of a text, as pasting over it does.
 * @param {string} before
 * @param {string} after
 */
function replacesMost(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const lost = before.length - head - tail;
  return lost >= SMALL_EDIT && lost > before.length / 2;
}

/**
 * Only an edit stores anything, and it replaces only what this tab itself wrote just before.
 * @param {Store} store
 */
export function createDraft(store) {
  const tab = store.tab("code");
  const resumed = tab.read();
  const solutions = computed(store.solutions.all);
  /** `key` is that of the stored solution that the next edit replaces. */
  const state = signal({ ...codeFrom(resumed ?? solutions.peek()[0] ?? {}), key: String(resumed?.key ?? "") });
  const source = computed(() => state.value.source);
  const recognised = computed(() => recognise(source.value));
  const language = computed(() => {
    const picked = /** @type {CodeLanguage} */ (state.value.language);
    return Object.hasOwn(LANGUAGES, picked) ? picked : recognised.value;
  });

  /** @type {(source: string, language: string, key?: string) => void} */
  function show(source, language, key = "") {
    state.value = { source, language, key };
    tab.write(state.peek());
  }

  /** @type {(source: string, language: string, previous?: string) => void} */
  const save = (source, language, previous) =>
    batch(() => show(source, language, store.solutions.keep({ source, language }, previous)));

  // Code that storage would not take before a reload is still to be stored.
  const { key, ...code } = state.peek();
  const isKept = [...solutions.peek(), ...store.deleted.all().map(({ value }) => value)].some(
    ({ source }) => source === code.source,
  );
  if (key && !isKept) save(code.source, code.language);

  return {
    source,
    language,
    /** Whether Run is worth offering: the language runs in the page, or is not known yet. */
    runsHere: computed(() => [undefined, "javascript", "python"].includes(language.value)),
    /** The stored solutions that differ from the code in the box, newest first. */
    earlier: computed(() => {
      const seen = new Set([source.value]);
      return solutions.value.filter(({ source }) => !seen.has(source) && seen.add(source));
    }),

    /** Typing and pasting. An edit that replaces most of the code starts another solution. @param {string} edited */
    edit(edited) {
      const before = state.peek();
      if (edited === before.source) return;
      // A picked language holds until the code looks like another one.
      const language = recognise(edited) === recognised.peek() ? before.language : "";
      save(edited, language, replacesMost(before.source, edited) ? "" : before.key);
    },

    /** @param {string} language */
    pickLanguage(language) {
      const { source, key } = state.peek();
      if (key) save(source, language, key);
      else show(source, language);
    },

    /** Shows code without storing it. @param {string} sample */
    showSample: (sample) => show(sample, ""),
    /** The solution itself stays as it is, whatever is then done to the code. @param {Solution} solution */
    bringBack: (solution) => show(solution.source, solution.language),
    /** Returns its key in Recently deleted. */
    remove: store.solutions.remove,
  };
}
