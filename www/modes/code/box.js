// Where the code is written: a plain box at first, and the editor once that has loaded.

/** @import { Ui } from "../../widgets/ui.js" */
/** @import { Draft } from "./draft.js" */
import { signal } from "@preact/signals-core";
import { loadBeside } from "../../engine/beside.js";
import { watch } from "../../session/scope.js";
import * as CODE from "../../text/code.js";
import { create, follow } from "../../widgets/dom.js";

/** @typedef {{ running?: number, blamed?: number }} Lines */
/** @typedef {{ source: string, onEdit: (source: string) => void }} BoxNeeds */

/**
 * @typedef {object} Box
 * @property {HTMLElement} element
 * @property {(source: string) => void} showSource
 * @property {(words: { label: string, hint: string }) => void} showWords
 * @property {(language: string | undefined) => void} [showLanguage]
 * @property {(lines: Lines) => void} [showLines]
 * @property {(at: number) => void} [focus]
 */

/** @param {BoxNeeds} needs */
function createPlainBox({ source, onEdit }) {
  const element = create("textarea", {
    id: "code-source",
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    value: source,
  });
  element.addEventListener("input", () => onEdit(element.value));
  return /** @satisfies {Box} */ ({
    element,
    showSource(text) {
      if (element.value !== text) element.value = text;
    },
    showWords: ({ label, hint }) => Object.assign(element, { ariaLabel: label, placeholder: hint }),
  });
}

/**
 * `onEdit` may refuse an edit, by leaving the draft as it was.
 * @type {(needs: { ui: Ui, draft: Draft, lines: () => Lines, onEdit: (source: string) => void }) => HTMLElement}
 */
export function codeBox({ ui, draft, lines, onEdit }) {
  const text = ui.words(CODE);
  const needs = () => ({
    source: draft.source.peek(),
    /** @param {string} edited */
    onEdit(edited) {
      onEdit(edited);
      box.peek().showSource(draft.source.peek());
    },
  });
  const plain = createPlainBox(needs());
  const box = signal(/** @type {Box} */ (plain));
  const holder = create("div", { id: "code-box" }, plain.element);

  watch(() => box.value.showSource(draft.source.value));
  watch(() => box.value.showWords({ label: text().source, hint: text().placeholder }));
  watch(() => box.value.showLanguage?.(draft.language.value));
  follow(
    () => ({ shown: box.value, marked: lines() }),
    ({ shown, marked }) => shown.showLines?.(marked),
  );

  /** @param {typeof import("./editor.js")} loaded */
  function useEditor({ createEditor }) {
    const hadFocus = document.activeElement === plain.element;
    const editor = createEditor(needs());
    holder.replaceChildren(editor.element);
    box.value = editor;
    if (hadFocus) editor.focus?.(plain.element.selectionEnd);
  }
  // Without its folder, the page keeps the plain box.
  loadBeside("editor").then(useEditor, () => {});
  return holder;
}
