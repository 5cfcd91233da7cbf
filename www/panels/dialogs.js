// Gives each dialog its heading, its close button and a line for messages.

/** @import { Phrase } from "../text/index.js" */
import { signal } from "@preact/signals-core";
import { text } from "../text/index.js";
import { bind, byId, create, iconButton } from "./dom.js";

/** The id of the open dialog. Work for a dialog is done only while it is open. */
export const openDialog = signal(/** @type {string | undefined} */ (undefined));
const message = signal({ sentence: "", isProblem: false });

/** Says something in the open dialog, since the page behind it is inert. @param {string} sentence */
export function say(sentence, isProblem = false) {
  message.value = { sentence, isProblem };
}

export function closeDialog() {
  if (openDialog.value) byId(openDialog.value, HTMLDialogElement).close();
  openDialog.value = undefined;
  say("");
}

/** @param {string} id */
export function showDialog(id) {
  closeDialog();
  openDialog.value = id;
  byId(id, HTMLDialogElement).showModal();
}

export function mountDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    const title = create("h2", { id: `${dialog.id}-title` });
    const line = create("p", { ariaLive: "polite" });
    bind(title, "textContent", () => text()[/** @type {Phrase} */ (dialog.dataset.title)]);
    bind(line, "textContent", () => (openDialog.value === dialog.id ? message.value.sentence : ""));
    bind(line, "className", () => (message.value.isProblem ? "problem" : ""));
    dialog.setAttribute("aria-labelledby", title.id);
    dialog.prepend(create("div", { className: "dialog-head" }, title, iconButton("close", "close", closeDialog)));
    dialog.append(line);
    dialog.addEventListener("close", () => openDialog.value === dialog.id && !dialog.open && closeDialog());
    dialog.setAttribute("closedby", "any");
  }
  for (const opener of document.querySelectorAll("[data-opens]")) {
    opener.addEventListener("click", () => showDialog(String(opener.getAttribute("data-opens"))));
  }
}
