// Shows a text with the parts that were read as boards marked, so that a misreading is seen at a glance.

/** @import { Ui } from "../../widgets/ui.js" */
import { create } from "../../widgets/dom.js";
import * as IMPORT from "./text.js";

/** Of a long part, this much is shown at each end. */
const ENDS = { leftOut: { lines: 3, length: 200 }, taken: { lines: 20, length: 400 } };

/** @type {(ui: Ui, parts: string[]) => HTMLElement | false} */
export function markedText(ui, parts) {
  if (parts.length === 0) return false;
  const label = () => ui.words(IMPORT)().markedText;
  const shown = parts.map((part, index) =>
    index % 2 === 0 ? shortened(part, ENDS.leftOut) : create("mark", {}, withVisibleTabs(shortened(part, ENDS.taken))),
  );
  const box = create("pre", { className: "marked-text", tabIndex: 0, role: "group", "aria-label": label }, ...shown);
  // The board may stand far down a post. The box is in the page by the next frame.
  requestAnimationFrame(() => {
    const first = /** @type {HTMLElement} */ (box.querySelector("mark"));
    box.scrollTop = first.offsetTop - box.clientHeight / 4;
  });
  return box;
}

/** @type {(text: string, most: { lines: number, length: number }) => string} */
function shortened(text, { lines, length }) {
  const head = text.slice(0, length).split("\n").slice(0, lines).join("\n");
  const tail = text.slice(-length).split("\n").slice(-lines).join("\n");
  return head.length + tail.length < text.length ? `${head}\n⋯\n${tail}` : text;
}

/** A spreadsheet's empty cells would be nothing but blanks. @param {string} row */
const withVisibleTabs = (row) =>
  row
    .split("\t")
    .map((cell) => cell || " ")
    .join("│");
