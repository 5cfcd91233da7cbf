// Share's Link section: the link, and the files that go where a link cannot.

/** @import { Link } from "../../model/link.js" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { App } from "../../app/app.js" */
/** @import { Shared } from "./index.js" */
import { computed } from "@preact/signals-core";
import { pageAddress } from "../../app/address.js";
import { savedPage } from "../../app/saved-page.js";
import { hasHelpers } from "../../model/board.js";
import { isPrivateAddress, writeLink } from "../../model/link.js";
import { solution } from "../../modes/solution/index.js";
import * as SHARE from "../../text/share.js";
import { copyBox, download } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { fileName } from "./names.js";

const CHAT_MESSAGE_LENGTH = 2000;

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

/** A link to copy, what to know about it, and "Save as a page". @type {(ui: Ui, link: () => Link, ...moreButtons: Child[]) => Child[]} */
export function linkRows(ui, link, ...moreButtons) {
  const text = ui.words(SHARE);
  const fragment = computed(() => writeLink(link()));
  const address = () => pageAddress() + fragment.value;
  function warning() {
    if (isPrivateAddress(location)) return text().localLink;
    return address().length > CHAT_MESSAGE_LENGTH && text().longLink;
  }
  const savePage = () => download(ui, `ricochet-${link().kind}.html`, savedPage(fragment.value));

  return [
    copyBox(ui, { id: "link", label: () => text().link, action: () => text().copyLink, content: address }),
    note(warning, "link-note"),
    row(
      button(() => text().savePage, savePage),
      ...moreButtons,
    ),
    note(() => text().savePageHelp),
  ];
}
