// Share's Embed section: the `<iframe>` for someone else's page.

/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Shared } from "./index.js" */
import { signal } from "@preact/signals-core";
import { isPrivateAddress, writeLink } from "../../model/link.js";
import { isRecordable } from "../../modes/search/replay.js";
import * as PAGE from "../../text/page.js";
import * as SHARE from "../../text/share.js";
import { copyBox } from "../../widgets/clipboard.js";
import { note, segments } from "../../widgets/controls.js";
import { pageAddress } from "../../widgets/saved-page.js";

/** Scripts are all that it needs. The other two let its link open the full page in a new tab. */
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox";

/** @type {(app: App, shared: Shared) => Child[]} */
export function embedSection({ ui, modes }, { board, code, asPuzzle }) {
  const text = ui.words(SHARE);
  const withAnswer = isRecordable(board) ? ["solution", "search"] : ["solution"];
  const watched = signal(withAnswer.find((name) => name === modes.chosen.value) ?? "solution");
  const tab = {
    get value() {
      return asPuzzle.value ? "play" : watched.value;
    },
    set value(name) {
      asPuzzle.value = name === "play";
      if (name !== "play") watched.value = name;
    },
  };

  function markup() {
    const view = {
      ...(tab.value !== "solution" && { tab: tab.value }),
      ...(tab.value === modes.chosen.value && modes.view()),
      lang: ui.settings.language.value,
    };
    const address = pageAddress() + writeLink({ kind: "embed", code: code.value, view });
    const frame = `src="${address.replaceAll("&", "&amp;")}" title="${ui.words(PAGE)().title}" sandbox="${SANDBOX}"`;
    return `<iframe ${frame} width="640" height="420" loading="lazy" style="max-width: 100%; border: 0"></iframe>`;
  }

  /** @param {string} name */
  const labelOf = (name) => modes.kinds.find((kind) => kind.name === name)?.label(ui.words) ?? name;
  return [
    segments("embedded", () => text().embed, tab, [...withAnswer, "play"], labelOf),
    copyBox(ui, {
      id: "embed-code",
      label: () => text().embedHelp,
      action: () => text().copy,
      content: markup,
      rows: 6,
    }),
    note(() => text().embedsRemoved),
    note(() => isPrivateAddress(location) && text().localEmbed),
  ];
}
