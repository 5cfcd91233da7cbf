// The Import section of Open: a box that is read as one types, and the boards in it.

/** @import { Found } from "#core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Contents } from "./reading.js" */
import { computed, signal } from "@preact/signals-core";
import { nameSize } from "../../model/describe.js";
import { withEach } from "../../session/scope.js";
import * as COMMON from "../../text/common.js";
import { card, cardGrid } from "../../widgets/card.js";
import { button, field, note, row } from "../../widgets/controls.js";
import { create, filled, mount } from "../../widgets/dom.js";
import { MAX_SHOWN_LENGTH } from "./arrivals.js";
import { chooser } from "./chooser.js";
import { markedText } from "./marked-text.js";
import { contentsOf, describeNotations, refusal } from "./reading.js";
import * as IMPORT from "./text.js";

const FIRST_CARDS = 12;
/** @type {Contents} */
const NOTHING = { source: "", found: [], parts: [] };

/**
 * @param {App} app
 * @param {object} needs
 * @param {Contents} [needs.given] A paste that needs the user to choose. Without one the box starts empty.
 * @param {(source: string) => boolean} needs.passOn
 * @param {(one: Found) => void} needs.open
 * @param {(file: File) => void} needs.bringFile
 * @returns {Child[]}
 */
export function importSection(app, { given, passOn, open, bringFile }) {
  const { ui, engine } = app;
  const text = ui.words(IMPORT);
  const contents = signal(given ?? NOTHING);
  const chosen = signal(/** @type {Found[]} */ ([]));
  const found = computed(() => (contents.value.needsChoice ? chosen.value : contents.value.found));
  const cardCount = signal(FIRST_CARDS);

  /** @param {Contents} next */
  function show(next) {
    contents.value = next;
    if (next.found.length > 0) ui.notify({ say: () => text().boardsFound(next.found.length) });
    else ui.notify(next.error && !next.needsChoice ? refusal(ui.words, next, show) : undefined);
  }
  const box = textBox(given?.source ?? "", (source) => {
    if (!passOn(source)) show(source.trim() ? contentsOf(source, engine.runNow("read", source)) : NOTHING);
  });
  if (!given) queueMicrotask(() => box.focus());

  const symbols = create("div", { id: "symbols", hidden: () => !contents.value.needsChoice });
  /** @param {Found[]} boards */
  function choose(boards) {
    chosen.value = boards;
  }
  withEach(contents, ({ grid, needsChoice }) =>
    grid && needsChoice ? mount(symbols, () => chooser(app, grid, choose)) : undefined,
  );

  const picker = create("input", { id: "import-file", type: "file", hidden: true });
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) bringFile(picker.files[0]);
    picker.value = "";
  });

  /** @type {(one: Found, index: number) => HTMLElement} */
  const foundCard = (one, index) =>
    card(ui, one.board, {
      name: () => text().boardNumber(index + 1),
      detail: nameSize(one.board),
      onOpen: () => open(one),
    });
  function showMore() {
    cardCount.value *= 2;
  }
  const openButton = button(
    () => text().open,
    () => open(found.value[0]),
    { id: "import-open", className: "primary", "aria-disabled": () => found.value.length === 0 },
  );
  // On a phone, the question and its button would otherwise be below the fold.
  if (given?.needsChoice) queueMicrotask(() => openButton.scrollIntoView({ block: "nearest" }));
  return [
    field(() => text().importHelp, box),
    symbols,
    row(
      openButton,
      button(
        () => text().openFile,
        () => picker.click(),
      ),
      picker,
    ),
    note(() => describeNotations(ui.words, found.value), "notations"),
    filled(create("div"), () => [markedText(ui, contents.value.parts)]),
    cardGrid("found", () => found.value.slice(0, cardCount.value).map(foundCard)),
    button(() => ui.words(COMMON)().showMore, showMore, { hidden: () => found.value.length <= cardCount.value }),
  ];
}

/** @type {(source: string, onInput: (source: string) => void) => HTMLTextAreaElement} */
function textBox(source, onInput) {
  const box = create("textarea", {
    id: "import-text",
    rows: source ? 3 : 6,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    placeholder: '["...D..R", ".D.G...", "....D.D"]',
    value: source.length <= MAX_SHOWN_LENGTH ? source : "",
  });
  box.addEventListener("input", () => onInput(box.value));
  return box;
}
