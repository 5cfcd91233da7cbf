// A link to copy, what to know about it, and "Save as a page".

/** @import { Link } from "../model/link.js" */
/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { computed } from "@preact/signals-core";
import { isPrivateAddress, writeLink } from "../model/link.js";
import * as SHARE from "../text/share.js";
import { copyBox, download } from "./clipboard.js";
import { button, note, row } from "./controls.js";
import { pageAddress, savedPage } from "./saved-page.js";

const CHAT_MESSAGE_LENGTH = 2000;

/** @type {(ui: Ui, link: () => Link, ...moreButtons: Child[]) => Child[]} */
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
