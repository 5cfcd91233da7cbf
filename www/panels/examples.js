// The Examples menu.

import { pack } from "#core";
import { open } from "../state/document.js";
import { EXAMPLES } from "../state/examples.js";
import { text } from "../text/index.js";
import { bindChildren, button, byId } from "./dom.js";

export function mountExamples() {
  const menu = byId("examples");
  const names = /** @type {(keyof typeof EXAMPLES)[]} */ (Object.keys(EXAMPLES));
  bindChildren("examples", () =>
    names.map((name) =>
      button(() => {
        menu.hidePopover();
        open(pack(EXAMPLES[name]()), { isWork: false });
      }, text().exampleNames[name]),
    ),
  );
  menu.addEventListener("beforetoggle", () => {
    const { left, bottom } = /** @type {Element} */ (document.querySelector("[popovertarget]")).getBoundingClientRect();
    Object.assign(menu.style, {
      left: `${left}px`,
      top: `${bottom + 4}px`,
      maxHeight: `${innerHeight - bottom - 12}px`,
    });
  });
}
