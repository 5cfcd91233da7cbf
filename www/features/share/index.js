// The Share dialog: every way for a board to leave the page.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal, Signal } from "@preact/signals-core" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { App } from "../../app/app.js" */
import { computed, signal } from "@preact/signals-core";
import { tabbed } from "../../app/sections.js";
import { onChange } from "../../session/scope.js";
import * as SHARE from "../../text/share.js";
import { checkbox } from "../../widgets/controls.js";
import { embedSection } from "./embed.js";
import { linkSection } from "./link.js";
import { pictureSection } from "./picture.js";
import { textSection } from "./text.js";

/**
 * @typedef {object} Shared
 * @property {Board} board The one on show, which in My code may be another than the session's.
 * @property {ReadonlySignal<string>} code Its link code.
 * @property {Signal<boolean>} asPuzzle
 */

/** @type {(app: App) => Dialog} */
export function shareDialog(app) {
  const { ui, engine, session, modes } = app;
  const text = ui.words(SHARE);
  const title = () => text().share;

  function build() {
    // What the user set going stops here, so that the link, the picture and the screen show one step.
    const { playback, scene } = modes.current.peek();
    if (playback?.command.peek() && playback.isPlaying.peek()) playback.pause();

    const asPuzzle = signal(session.spoilers.shown.peek() !== "route");
    // "Copied" was said of something else.
    onChange(asPuzzle, () => ui.notify(undefined));
    const onShow = computed(() => scene.value.floor.board);
    // Another board may arrive by itself, as an ordered puzzle does. What is offered here would no longer be it.
    onChange(onShow, () => {
      ui.dialog.value = undefined;
    });
    const board = onShow.peek();
    const shared = { board, code: computed(() => engine.core.codeOf(board)), asPuzzle };

    return [
      checkbox(() => text().asPuzzle, asPuzzle, "as-puzzle"),
      ...tabbed(ui, title, [
        { name: "link", label: () => text().link, build: () => linkSection(app, shared) },
        { name: "picture", label: () => text().picture, build: () => pictureSection(app, shared) },
        { name: "embed", label: () => text().embed, build: () => embedSection(app, shared) },
        { name: "text", label: () => text().text, build: () => textSection(app, shared) },
      ]),
    ];
  }

  return { id: "share", title, build };
}
