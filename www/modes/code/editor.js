// The code editor. It lies beside the page, and takes the plain box's place once it has loaded.

/** @import { Extension } from "@codemirror/state" */
/** @import { Box, BoxNeeds, Lines } from "./box.js" */
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { cppLanguage } from "@codemirror/lang-cpp";
import { javaLanguage } from "@codemirror/lang-java";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

/** Java's highlighting is near enough for Kotlin, C# and Swift. @type {Record<string, Extension>} */
const GRAMMARS = { python: pythonLanguage, javascript: javascriptLanguage, cpp: cppLanguage };
const USUAL_INDENT = "    ";

const THEME = {
  "&": { flex: "1", minWidth: "0", background: "var(--page)", color: "var(--ink)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "ui-monospace, monospace", lineHeight: "1.5" },
  ".cm-content": { caretColor: "var(--ink)", outline: "none" },
  ".cm-gutters": { background: "var(--panel)", color: "var(--muted)", borderColor: "var(--line)" },
  ".cm-placeholder, .tok-comment": { color: "var(--muted)" },
  ".tok-keyword": { color: "var(--helper-3)" },
  ".tok-string, .tok-string2": { color: "var(--green)" },
  ".tok-number, .tok-bool, .tok-atom": { color: "var(--helper-1)" },
  ".tok-definition, .tok-typeName": { color: "var(--accent)" },
  ".running": { background: "var(--crossed-tint)", boxShadow: "inset 3px 0 var(--accent)" },
  ".blamed": { background: "var(--bad-tint)", boxShadow: "inset 3px 0 var(--bad)", fontWeight: "bold" },
};

/** CodeMirror would add a `<style>` element, which the page's security policy refuses. A constructed sheet is allowed. */
function adoptStyles() {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_, modules) =>
    sheet.replaceSync(
      [modules]
        .flat()
        .map((it) => it.getRules())
        .join("\n"),
    );
}

/** Tab indents only once the user has typed or pressed in the editor, and not after Escape, so the keyboard is never trapped. */
function tabIndents() {
  let isEditing = false;
  const run = (/** @type {typeof indentMore} */ command) => (/** @type {EditorView} */ view) =>
    isEditing && command(view);
  return [
    keymap.of([{ key: "Tab", run: run(indentMore), shift: run(indentLess) }]),
    EditorView.domEventObservers({
      pointerdown() {
        isEditing = true;
      },
      keydown({ key }) {
        if (key !== "Tab" && key !== "Shift") isEditing = key !== "Escape";
      },
      blur() {
        isEditing = false;
      },
    }),
  ];
}

/** Left to itself, Chromium would give the typed text the selection's colour, by a style that the policy reports. */
const typingOver = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** New lines are indented as the code already is. */
const ownIndent = indentUnit.compute(["doc"], ({ doc }) => {
  const [indent = USUAL_INDENT] = doc.sliceString(0, 2000).match(/^(?:\t| {2,4})(?=\S)/m) ?? [];
  return indent;
});

/** @type {(state: EditorState, lines: Lines) => Extension} */
function markLines({ doc }, lines) {
  const marks = Object.entries(lines).flatMap(([name, line]) =>
    line && line <= doc.lines ? [Decoration.line({ class: name }).range(doc.line(line).from)] : [],
  );
  return EditorView.decorations.of(Decoration.set(marks, true));
}

/** @type {(needs: BoxNeeds) => Box} */
export function createEditor({ source, onEdit }) {
  adoptStyles();
  const [grammar, words, marks] = [new Compartment(), new Compartment(), new Compartment()];
  const view = new EditorView({
    state: EditorState.create({
      doc: source,
      extensions: [
        [lineNumbers(), history(), indentOnInput(), bracketMatching(), ownIndent, tabIndents(), typingOver],
        // Ctrl+Enter is the panel's, to run the code.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap]),
        [syntaxHighlighting(classHighlighter), EditorView.theme(THEME)],
        [grammar.of([]), words.of([]), marks.of([])],
        // The marked lines are about the code as it was.
        EditorState.transactionExtender.of(({ docChanged }) =>
          docChanged ? { effects: marks.reconfigure([]) } : null,
        ),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((it) => it.annotation(Transaction.remote))) onEdit(state.doc.toString());
        }),
      ],
    }),
  });

  /** Scrolls the editor alone. `scrollIntoView` would move the page too, and take the board out of view. @param {number} line */
  function reveal(line) {
    const scroller = view.scrollDOM;
    view.requestMeasure({
      read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
      write({ top, bottom }) {
        const isInView =
          top >= scroller.scrollTop && bottom + view.defaultLineHeight <= scroller.scrollTop + scroller.clientHeight;
        if (!isInView) scroller.scrollTop = top - scroller.clientHeight / 2;
      },
    });
  }

  return {
    element: view.dom,
    focus(at) {
      view.dispatch({ selection: { anchor: Math.min(at, view.state.doc.length) } });
      view.focus();
    },
    showSource(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: Transaction.remote.of(true),
      });
    },
    showLanguage: (language) =>
      view.dispatch({ effects: grammar.reconfigure(language ? (GRAMMARS[language] ?? javaLanguage) : []) }),
    showWords({ label, hint }) {
      const attributes = { id: "code-source", "aria-label": label, "aria-describedby": "code-keys", tabindex: "0" };
      view.dispatch({ effects: words.reconfigure([placeholder(hint), EditorView.contentAttributes.of(attributes)]) });
    },
    showLines(lines) {
      view.dispatch({ effects: marks.reconfigure(markLines(view.state, lines)) });
      const line = lines.running ?? lines.blamed;
      if (line) reveal(line);
    },
  };
}
