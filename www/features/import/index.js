// Every way in: pasting, dropping or choosing a file, and the Import section of Open.

/** @import { Reading } from "#core" */
/** @import { App, Feature } from "../feature.js" */
/** @import { Contents } from "./reading.js" */
import { batch } from "@preact/signals-core";
import { formatOf } from "../../model/file-format.js";
import * as COMMON from "../../text/common.js";
import * as IMPORT from "../../text/import.js";
import * as OPEN from "../../text/open.js";
import { listenForArrivals, MAX_SHOWN_LENGTH, readFile } from "./arrivals.js";
import { contentsOf, describeNotations, refusal } from "./reading.js";
import { importSection } from "./section.js";

/** @type {(app: App) => Feature} */
export function createImport(app) {
  const { ui, engine, session, modes } = app;
  const text = ui.words(IMPORT);
  /** A paste that is waiting for the section to be built. @type {Contents[]} */
  const waiting = [];
  let stopReading = () => {};

  /** @param {Reading} one */
  function open(one) {
    const [tab, before] = [modes.chosen.value, session.board.peek()];
    app.open(one.board, { source: "pasted", isPuzzle: one.isPuzzle });
    const run = () =>
      batch(() => {
        if (session.board.peek() !== before) session.undo();
        modes.chosen.value = tab;
      });
    ui.notify({
      say: () => describeNotations(ui.words, [one]) || text().imported,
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

  /** A long text is read in the worker, and gives way to any text that comes after it. @param {string} source */
  function bring(source) {
    stopReading();
    if (passOn(source)) return;
    if (source.length <= MAX_SHOWN_LENGTH) return take(contentsOf(source, engine.runNow("read", source)));
    ui.notify({ say: () => text().reading });
    stopReading = engine.startJob("read", source, (news) => take(contentsOf(source, news)));
  }

  /** Opens the first board of a text. Any others, or symbols that need a meaning, are offered. @param {Contents} contents */
  function take(contents) {
    const { found, error, needsChoice } = contents;
    if (needsChoice) return offer(contents);
    if (error) return ui.notify(refusal(ui.words, contents, offer));
    open(found[0]);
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
