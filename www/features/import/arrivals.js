// Turns what is pasted, dropped or chosen into text.

import { MAX_FILE_BYTES } from "#constants";
import { isTextField, listen } from "../../widgets/dom.js";

/** Longer text would make a box itself slow, so it is read without being shown. */
export const MAX_SHOWN_LENGTH = 200_000;
/** A page that was saved with its board says so at its very start. The rest is a program. */
const SAVED_PAGE = /^.{0,100}<html[^>]* data-link="([^"]+)"/s;

/** @typedef {{ bring: (text: string, html?: string) => void, refuse: (error: unknown) => void }} Receiver */

/** @type {(file: File, receiver: Receiver) => void} */
export function readFile(file, { bring, refuse }) {
  if (file.size > MAX_FILE_BYTES) return refuse({ code: "text-too-large" });
  // FileReader, unlike `file.text()`, follows a byte-order mark.
  const reader = new FileReader();
  reader.onload = () => {
    const text = String(reader.result);
    bring(SAVED_PAGE.exec(text)?.[1].replaceAll("&amp;", "&") ?? text);
  };
  reader.onerror = () => refuse({ code: "unreadable-file" });
  reader.readAsText(file);
}

/** Takes every paste and drop on the page, except text that is aimed at a text field. @param {Receiver} receiver */
export function listenForArrivals(receiver) {
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const [file, plain] = [data?.files[0], data?.getData("text/plain") ?? ""];
    const isTooLongForBox = plain.length > MAX_SHOWN_LENGTH && event.target === document.getElementById("import-text");
    if (isTextField(event.target) && (plain || !file) && !isTooLongForBox) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    if (file && (event.type === "drop" || !plain)) readFile(file, receiver);
    else if (plain.length > MAX_FILE_BYTES) receiver.refuse({ code: "text-too-large" });
    else receiver.bring(plain, data?.getData("text/html"));
  }
  listen(document, "paste", (event) => receive(event, event.clipboardData));
  listen(document, "drop", (event) => receive(event, event.dataTransfer));
  listen(document, "dragover", (event) => event.preventDefault());
}
