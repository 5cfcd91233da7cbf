/** @import { Child, Properties } from "./dom.js" */
/** @import { Dialog, Message, Ui } from "./ui.js" */
import { onDispose, scoped } from "../session/scope.js";
import * as COMMON from "../text/common.js";
import { button, iconButton } from "./controls.js";
import { create } from "./dom.js";
import { messageLine } from "./message.js";

/** A menu whose button is near the bottom of the screen rises over it, to have this many pixels. */
const LEAST_MENU_HEIGHT = 290;

/**
 * A modal dialog, so that the press which closes it reaches nothing else.
 * Only its body scrolls, so its heading and its message are always in view.
 * @type {(root: Element, needs: { ui: Ui, dialog: Dialog, message: () => Message | undefined, warning?: (ui: Ui) => HTMLElement }) => () => void}
 */
export function mountDialog(root, { ui, dialog, message, warning }) {
  function close() {
    if (ui.dialog.peek() === dialog) ui.dialog.value = undefined;
  }

  return scoped(() => {
    const { id, title, anchor } = dialog;
    const element = create(
      "dialog",
      { id, "aria-label": title, onclose: close },
      !anchor &&
        create(
          "div",
          { className: "dialog-head" },
          create("h2", {}, title),
          iconButton("close", () => ui.words(COMMON)().close, close),
        ),
      !anchor && warning?.(ui),
      create("div", { className: "dialog-body" }, ...dialog.build()),
      messageLine(ui, message),
    );
    if (anchor) hangUnder(anchor, element);
    // The backdrop counts as the dialog itself. A drag out of a text box must not close it.
    let isPressOutside = false;
    element.addEventListener("pointerdown", ({ target }) => {
      isPressOutside = target === element;
    });
    element.addEventListener("click", ({ target }) => target === element && isPressOutside && close());

    root.append(element);
    element.showModal();
    onDispose(() => {
      // Closing it first hands the focus back to its opener.
      element.close();
      element.remove();
    });
  });
}

/**
 * A button that opens a dialog. `dialog` is given the button, for a menu to hang under.
 * @type {(ui: Ui, content: Child | Child[], dialog: (opener: HTMLElement) => Dialog | undefined, properties?: Properties<HTMLButtonElement>) => HTMLElement}
 */
export function dialogButton(ui, content, dialog, properties) {
  function open() {
    ui.dialog.value = dialog(opener);
  }
  const opener = button(content, open, { "aria-haspopup": "dialog", ...properties });
  return opener;
}

/** @type {(anchor: HTMLElement, menu: HTMLElement) => void} */
function hangUnder(anchor, menu) {
  const { left, bottom } = anchor.getBoundingClientRect();
  menu.className = "menu";
  menu.style.setProperty("--left", `${left}px`);
  menu.style.setProperty("--top", `${Math.max(0, Math.min(bottom, innerHeight - LEAST_MENU_HEIGHT))}px`);
}
