// Every way out: links, text, pictures and the saved file.

import { computed, effect, signal } from "@preact/signals-core";
import { savedFile, writtenAs } from "#core";
import { MAX_GIF_MOVES, MAX_PNG_ARROWS, routeGif, routePng } from "../export/pictures.js";
import { chosen } from "../state/analysis.js";
import { board } from "../state/document.js";
import { tab } from "../state/interface.js";
import { lengthOf, NO_ROUTE } from "../state/route.js";
import { fragmentFor } from "../state/session.js";
import { describeRoute, text } from "../text/index.js";
import { copy, download } from "./clipboard.js";
import { openDialog, say } from "./dialogs.js";
import { bind, bindCheckbox, bindChildren, bindEnabled, bindShown, bindText, button, field, onClick } from "./dom.js";

const CHAT_MESSAGE_LENGTH = 2000;
const LANGUAGES = { python: "Python · JavaScript", java: "Java", cpp: "C++", kotlin: "Kotlin", swift: "Swift" };

const asPuzzle = signal(false);
/** A puzzle is shared without its solution. */
const route = () => (asPuzzle.value ? NO_ROUTE : chosen.value.route);
const isOpen = () => openDialog.value === "share";
const fileName = (/** @type {string} */ ending) => `ricochet-${board.value.height}x${board.value.width}.${ending}`;

export function mountShare() {
  mountLink();
  const fitsInRows = computed(() => !isOpen() || writtenAs(board.value, "rows") !== undefined);
  bindShown("copies-note", () => !fitsInRows.value);
  bindChildren("copies", () => {
    const styles = fitsInRows.value ? Object.entries({ rows: text().plainRows, ...LANGUAGES }) : [];
    const copies = styles.map(([style, name]) => button(() => copy(writtenAs(board.value, style) ?? ""), name));
    if (!fitsInRows.value) copies.push(button(() => copy(savedFile(board.value)), "JSON"));
    if (isOpen() && route().length > 0)
      copies.push(button(() => copy(describeRoute(board.value, route())), text().moveList));
    return copies;
  });
  onClick("save-file", () =>
    download(fileName("json"), new Blob([savedFile(board.value)], { type: "application/json" })),
  );
  mountPictures();
}

function mountLink() {
  effect(() => {
    asPuzzle.value = isOpen() && tab.value === "play";
  });
  const link = computed(() => (isOpen() ? location.href.split("#")[0] + fragmentFor(board.value, asPuzzle.value) : ""));
  bindCheckbox("as-puzzle", asPuzzle);
  bind(field("link"), "value", () => link.value);
  field("link").addEventListener("focus", () => field("link").select());
  onClick("copy-link", () => copy(link.value));
  const isLocal = ["", "localhost", "127.0.0.1"].includes(location.hostname);
  bindText("link-note", () =>
    link.value.length > CHAT_MESSAGE_LENGTH ? text().longLink : isLocal && text().localLink,
  );
}

function mountPictures() {
  const moves = () => lengthOf(route());
  onClick("save-png", async () => {
    download(fileName("png"), await routePng(board.value, route()));
    say(moves() > MAX_PNG_ARROWS ? text().firstMovesOnly(MAX_PNG_ARROWS, moves()) : text().saved);
  });

  const making = signal(/** @type {AbortController | undefined} */ (undefined));
  const cancel = () => making.peek()?.abort();
  openDialog.subscribe(cancel);
  bindText("save-gif", () => (making.value ? text().cancel : text().gif));
  bindEnabled("save-gif", moves);
  onClick("save-gif", async () => {
    if (making.value) return cancel();
    making.value = new AbortController();
    const onProgress = (/** @type {number} */ share) => say(text().makingGif(Math.floor(share * 10) * 10));
    const gif = await routeGif(board.value, route(), { onProgress, signal: making.value.signal });
    making.value = undefined;
    if (gif) download(fileName("gif"), gif);
    say(!gif ? "" : moves() > MAX_GIF_MOVES ? text().firstMovesOnly(MAX_GIF_MOVES, moves()) : text().saved);
  });
}
