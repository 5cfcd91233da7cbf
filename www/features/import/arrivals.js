// Turns what is pasted, dropped or chosen into text.

import { MAX_FILE_BYTES } from "#constants";
import { isTextField, listen } from "../../widgets/dom.js";

/** Longer text would make a box itself slow, so it is read without being shown. */
export const MAX_SHOWN_LENGTH = 200_000;
/** A cell of a board's table has one symbol, or at most the number of its row. */
const LONGEST_CELL = "1000".length;
/** A page that was saved with its board says so at its very start. The rest is a program. */
const SAVED_PAGE = /^.{0,100}<html[^>]* data-link="([^"]+)"/s;

/** @typedef {{ bring: (text: string) => void, refuse: (error: unknown) => void }} Receiver */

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
    else receiver.bring(gridsIn(data) ?? plain);
  }
  listen(document, "paste", (event) => receive(event, event.clipboardData));
  listen(document, "drop", (event) => receive(event, event.dataTransfer));
  listen(document, "dragover", (event) => event.preventDefault());
}

/**
 * The tables in a copy from a web page or a document, as `| R |   | G |`, if each is a grid of
 * symbols. The plain text that comes with such a copy often lacks the empty cells.
 * @param {DataTransfer | null} data
 */
export function gridsIn(data) {
  const html = data?.getData("text/html") ?? "";
  const start = html.search(/<table/i);
  if (start < 0 || html.length > MAX_FILE_BYTES) return undefined;
  // Styles are put out of action first, or the page's security policy would report each of them.
  const bare = html.slice(start).replace(/<[^<>]*>/g, (tag) => tag.replace(/style/gi, "template"));
  const tables = [...new DOMParser().parseFromString(bare, "text/html").querySelectorAll("table")];
  const grids = tables.map((table) => [...table.rows].filter((row) => !isFiller(row)).map(cellsOf));
  const cells = grids.flat(2).filter((cell) => cell !== " ");
  // Not the problem's table of examples, nor code that is laid out beside its line numbers.
  const symbols = cells.filter((cell) => [...cell].length === 1);
  if (2 * symbols.length <= cells.length || cells.some((cell) => cell.length > LONGEST_CELL)) return undefined;
  return grids.map((rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n")).join("\n\n");
}

/** A spreadsheet may join a run of empty cells into one. @param {HTMLTableRowElement} row */
const cellsOf = (row) =>
  [...row.cells].flatMap((cell) => [cell.textContent?.trim() || " ", ..." ".repeat(cell.colSpan - 1)]);

/**
 * Markdown begins a table with an empty heading, and Excel ends one with an empty hidden row.
 * @param {HTMLTableRowElement} row
 */
const isFiller = (row) =>
  !row.textContent?.trim() && (!row.querySelector("td") || row.matches('[template*="display:none"]'));
