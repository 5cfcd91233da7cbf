// Hands text and files to the user.

import { text } from "../text/index.js";
import { say } from "./dialogs.js";
import { create } from "./dom.js";

/** @param {string} content */
export async function copy(content) {
  try {
    await navigator.clipboard.writeText(content);
    say(text().copied);
  } catch {
    // The browser refused, or the page is on plain HTTP, so let the user copy it.
    const box = create("textarea", {
      readOnly: true,
      value: content,
      ariaLabel: text().copyByHand,
      onblur: () => box.remove(),
    });
    document.querySelector("dialog[open]")?.append(box);
    box.focus();
    box.select();
    say(text().copyByHand, true);
  }
}

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
