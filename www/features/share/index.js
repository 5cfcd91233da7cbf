// The Share dialog: every way for a board to leave the page.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal, Signal } from "@preact/signals-core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Section } from "../../widgets/sections.js" */
/** @import { Dialog } from "../../widgets/ui.js" */
/** @import { App, Feature } from "../feature.js" */
import { computed, signal } from "@preact/signals-core";
import { onChange } from "../../session/scope.js";
import * as SHARE from "../../text/share.js";
import { checkbox } from "../../widgets/controls.js";
import { tabbed } from "../../widgets/sections.js";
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

/** @type {(app: App) => Feature} */
export const createShare = (app) => ({ shareDialog: () => shareDialog(app) });

/** @type {(app: App) => Dialog} */
function shareDialog(app) {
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

    /** @type {(name: "link" | "picture" | "embed" | "text", build: (app: App, shared: Shared) => Child[]) => Section} */
    const section = (name, build) => ({
      name,
      label: () => text()[name],
      build: () => [checkbox(() => text().asPuzzle, asPuzzle, "as-puzzle"), ...build(app, shared)],
    });
    return tabbed(ui, title, [
      ...app.features.flatMap((feature) => feature.sharedInstead?.() ?? []),
      section("link", linkSection),
      section("picture", pictureSection),
      section("embed", embedSection),
      section("text", textSection),
    ]);
  }

  return { id: "share", title, build };
}
