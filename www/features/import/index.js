// Every way in: pasting, dropping or choosing a file, and the Import section of Open.

/** @import { Found } from "#core" */
/** @import { News } from "../../engine/engine.js" */
/** @import { App, Feature } from "../feature.js" */
/** @import { Contents } from "./reading.js" */
import { batch } from "@preact/signals-core";
import { nameSize } from "../../model/describe.js";
import { formatOf } from "../../model/file-format.js";
import * as COMMON from "../../text/common.js";
import * as OPEN from "../../text/open.js";
import { listenForArrivals, MAX_SHOWN_LENGTH, readFile } from "./arrivals.js";
import { markedText } from "./marked-text.js";
import { contentsOf, describeNotations, refusal, tableInstead } from "./reading.js";
import { importSection } from "./section.js";
import * as IMPORT from "./text.js";

/** @type {(app: App) => Feature} */
export function createImport(app) {
  const { ui, engine, session, modes } = app;
  const text = ui.words(IMPORT);
  /** A paste that is waiting for the section to be built. @type {Contents[]} */
  const waiting = [];
  let stopReading = () => {};

  /** @type {(one: Found, parts?: string[]) => void} */
  function open(one, parts = []) {
    const [tab, before] = [modes.chosen.value, session.board.peek()];
    app.open(one.board, { source: "pasted", isPuzzle: one.isPuzzle });
    const run = () =>
      batch(() => {
        if (session.board.peek() !== before) session.undo();
        modes.chosen.value = tab;
      });
    const what = () => (parts.length > 0 ? text().readFromMarked(nameSize(one.board)) : text().imported);
    ui.notify({
      say: () => `${what()} ${describeNotations(ui.words, [one])}`,
      show: () => markedText(ui, parts),
      action: { label: () => ui.words(COMMON)().undo, run },
    });
  }

  /** Gives a text to the mode or feature that it is meant for, if there is one. @param {string} source */
  function passOn(source) {
    // A file that names its format is that, whatever its names and notes hold.
    const kind = !formatOf(source) && modes.kinds.find(({ recognises }) => recognises?.(source));
    if (!kind) return app.features.some((feature) => feature.receive?.(source));
    ui.dialog.value = undefined;
    modes.chosen.value = kind.name;
    modes.get(kind).receive?.(source);
    return true;
  }

  /**
   * A long text is read in the worker, and gives way to any text that comes after it.
   * @type {(source: string, html?: string) => void}
   */
  function bring(source, html) {
    stopReading();
    if (passOn(source)) return;
    const { claims, receive } = modes.current.peek();
    if (!ui.dialog.peek() && claims?.(source)) return receive?.(source);
    /** @param {News<"read">} news */
    function onRead(news) {
      const contents = contentsOf(source, news);
      const table = tableInstead(contents, html);
      if (table) bring(table);
      else take(contents);
    }
    if (source.length <= MAX_SHOWN_LENGTH) return onRead(engine.runNow("read", source));
    ui.notify({ say: () => text().reading });
    stopReading = engine.startJob("read", source, onRead);
  }

  /** Opens the first board of a text. Any others, or symbols that need a meaning, are offered. @param {Contents} contents */
  function take(contents) {
    const { found, parts, error, needsChoice } = contents;
    if (needsChoice) return offer(contents);
    if (error) return ui.notify(refusal(ui.words, contents, offer));
    open(found[0], parts);
    if (found.length === 1) return;
    offer(contents);
    ui.notify({ say: () => text().firstOpened(found.length) });
  }

  /** @param {Contents} contents */
  function offer(contents) {
    ui.notify(undefined);
    waiting.push(contents);
    app.showOpen("import");
  }

  const receiver = { bring, refuse: app.refuse };
  listenForArrivals(receiver);
  const build = () =>
    importSection(app, { given: waiting.pop(), passOn, open, bringFile: (file) => readFile(file, receiver) });
  return { inOpen: { name: "import", label: () => ui.words(OPEN)().import, build } };
}
