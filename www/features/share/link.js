// Share's Link section: the link, and the files that go where a link cannot.

/** @import { Link } from "../../model/link.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Shared } from "./index.js" */
import { hasHelpers } from "../../model/board.js";
import { solution } from "../../modes/solution/index.js";
import * as SHARE from "../../text/share.js";
import { download } from "../../widgets/clipboard.js";
import { button } from "../../widgets/controls.js";
import { linkRows } from "../../widgets/link-rows.js";
import { fileName } from "./names.js";

/** @type {(app: App, shared: Shared) => Child[]} */
export function linkSection(app, { board, code, asPuzzle }) {
  const { ui, engine, modes } = app;
  const text = ui.words(SHARE);

  /** @returns {Link} */
  function link() {
    if (asPuzzle.value) return { kind: "play", code: code.value, view: {} };
    // A link that names no overlay leaves that to the reader's own setting.
    const canHaveOverlay = modes.chosen.value === solution.name && !hasHelpers(board);
    return { kind: "board", code: code.value, view: { ...(canHaveOverlay && { overlay: "none" }), ...modes.view() } };
  }
  function saveFile() {
    const content = new Blob([engine.core.savedFile(board, asPuzzle.value)], { type: "application/json" });
    download(ui, fileName(board, "json"), content);
  }

  return [
    ...linkRows(
      ui,
      link,
      button(() => text().file, saveFile),
    ),
    ...app.features.flatMap((feature) => feature.inShare?.() ?? []),
  ];
}
