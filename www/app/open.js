// The Open dialog: every way to a board that exists already.

/** @import { Dialog } from "../widgets/ui.js" */
/** @import { App } from "../features/feature.js" */
/** @import { Section } from "../widgets/sections.js" */
import { nameSize } from "../model/describe.js";
import { EXAMPLES } from "../model/examples.js";
import * as OPEN from "../text/open.js";
import { card, cardGrid } from "../widgets/card.js";
import { tabbed } from "../widgets/sections.js";

/** @type {(app: App, first?: string) => Dialog} `first` names the section to show. */
export function openDialog(app, first) {
  const title = () => app.ui.words(OPEN)().open;
  const sections = [examples(app), ...app.features.flatMap((feature) => feature.inOpen ?? [])];
  return { id: "open", title, build: () => tabbed(app.ui, title, sections, first) };
}

/** @type {(app: App) => Section} */
function examples({ ui, engine, open }) {
  const text = ui.words(OPEN);
  /** @param {keyof typeof EXAMPLES} name */
  function exampleCard(name) {
    const board = engine.core.boardOfCode(EXAMPLES[name]);
    return card(ui, board, {
      name: () => text().exampleNames[name],
      detail: nameSize(board),
      onOpen: () => open(board, { source: "elsewhere" }),
    });
  }
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  return {
    name: "examples",
    label: () => text().examples,
    build: () => [cardGrid("examples", () => names.map(exampleCard))],
  };
}
