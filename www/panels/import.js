// Every way in: pasting, dropping or opening a file, and the Import box.

/** @import { Board } from "#core" */
import { batch, effect, signal } from "@preact/signals-core";
import { pack, parse } from "#core";
import { open } from "../state/document.js";
import { notify, tab } from "../state/interface.js";
import { describeError, text } from "../text/index.js";
import { card } from "./card.js";
import { closeDialog, openDialog, say, showDialog } from "./dialogs.js";
import { bindChildren, bindEnabled, bindShown, byId, field, onClick } from "./dom.js";

const MAX_BYTES = 8 * 2 ** 20;
/** Longer text would make the box itself slow, so it is read without being shown. */
const MAX_SHOWN_LENGTH = 200_000;
const FIRST_CARDS = 12;

const found = signal(/** @type {Board[]} */ ([]));
const cardCount = signal(FIRST_CARDS);

let isPuzzle = false;

/** @param {Board} board */
function openBoard(board) {
  // Together, so that a puzzle's answer is never on show.
  batch(() => {
    if (isPuzzle) tab.value = "play";
    else if (tab.value === "play") tab.value = "solution";
    open(pack(board), { isWork: true });
  });
}

/** @param {unknown} error */
function refuse(error) {
  (openDialog.value ? say : notify)(describeError(error), true);
}

/** @param {string} source */
function read(source) {
  cardCount.value = FIRST_CARDS;
  isPuzzle = source.includes("#play=");
  try {
    found.value = parse(source);
    say(text().boardsFound(found.value.length));
  } catch (error) {
    found.value = [];
    refuse(error);
  }
}

/** Opens the first board in a text, and offers any others. @param {string} source */
function bring(source) {
  byId("import-text", HTMLTextAreaElement).value = source.length > MAX_SHOWN_LENGTH ? "" : source;
  read(source);
  const { length } = found.value;
  if (length === 0) return;
  openBoard(found.value[0]);
  if (length === 1) {
    closeDialog();
    notify(text().imported);
  } else {
    showDialog("import");
    say(text().firstOpened(length));
  }
}

/** @param {File} file */
function bringFile(file) {
  if (file.size > MAX_BYTES) return refuse({ code: "text-too-large" });
  // FileReader, unlike `file.text()`, follows a byte-order mark.
  const reader = new FileReader();
  reader.onload = () => bring(String(reader.result));
  reader.onerror = () => refuse({ code: "unreadable-file" });
  reader.readAsText(file);
}

export function mountImport() {
  const box = byId("import-text", HTMLTextAreaElement);
  box.addEventListener("input", () => {
    if (box.value.trim()) return read(box.value);
    found.value = [];
    say("");
  });
  effect(() => {
    if (openDialog.value === "import") queueMicrotask(() => found.peek().length > 1 || box.focus());
  });

  /** @param {Board} board */
  function choose(board) {
    openBoard(board);
    closeDialog();
  }
  bindChildren("found", () => {
    const boards = openDialog.value === "import" ? found.value.slice(0, cardCount.value) : [];
    return boards.map((board, i) => card(pack(board), text().boardNumber(i + 1), () => choose(board)));
  });
  bindShown("more-found", () => found.value.length > cardCount.value);
  onClick("more-found", () => {
    cardCount.value *= 2;
  });
  bindEnabled("import-open", () => found.value.length);
  onClick("import-open", () => choose(found.value[0]));

  const picker = field("import-file");
  onClick("import-choose", () => picker.click());
  picker.addEventListener("change", () => {
    if (picker.files?.[0]) bringFile(picker.files[0]);
    picker.value = "";
  });

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  function receive(event, data) {
    const [file, source] = [data?.files[0], data?.getData("text/plain") ?? ""];
    const isTyping = event.target instanceof Element && event.target.matches("input:read-write, textarea:read-write");
    if (isTyping && (source ? source.length <= MAX_SHOWN_LENGTH : !file)) return;
    event.preventDefault();
    // A spreadsheet copies a picture of its cells along with their text.
    if (file && (event.type === "drop" || !source)) bringFile(file);
    else bring(source);
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
