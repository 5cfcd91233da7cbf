// Share's Text section: the board as rows or code, and the moves.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Shared } from "./index.js" */
import { computed, signal } from "@preact/signals-core";
import { optimumOf } from "../../model/answer.js";
import { describeRoute } from "../../model/describe.js";
import { NO_ROUTE } from "../../model/route.js";
import * as SHARE from "../../text/share.js";
import { copyBox } from "../../widgets/clipboard.js";
import { field, note } from "../../widgets/controls.js";
import { create, filled } from "../../widgets/dom.js";

const LANGUAGES = { python: "Python · JavaScript", java: "Java", cpp: "C++", kotlin: "Kotlin", swift: "Swift" };

/** @type {(app: App, shared: Shared) => Child[]} */
export function textSection({ ui, engine, session, modes }, { board, asPuzzle }) {
  const text = ui.words(SHARE);
  const isOwn = board === session.board.peek();
  const route = modes.current.peek().route ?? (isOwn ? session.route : signal(NO_ROUTE));
  const fitsInRows = engine.core.writtenAs(board, "rows") !== undefined;
  const hasMoves = computed(() => !asPuzzle.value && route.value.length > 0);

  /** @type {ReadonlySignal<Record<string, string>>} */
  const formats = computed(() => ({
    ...(fitsInRows && { rows: text().plainRows, ...LANGUAGES }),
    json: "JSON",
    ...(hasMoves.value && { moves: text().moveList }),
  }));
  const wanted = signal("");
  const format = computed(() => (wanted.value in formats.value ? wanted.value : Object.keys(formats.value)[0]));

  function content() {
    if (format.value === "json") return engine.core.savedFile(board, asPuzzle.value);
    if (format.value !== "moves") return engine.core.writtenAs(board, format.value) ?? "";
    const moves = describeRoute(ui.words, board, route.value);
    // A player's own moves claim nothing, but a solver's would be taken for the best.
    const isUnproved = isOwn && !modes.isPuzzle.value && route.value.length !== optimumOf(session.answer.value);
    return isUnproved ? `${moves}\n${text().unproved}` : moves;
  }

  const select = filled(create("select", { id: "copy-style" }), () =>
    Object.entries(formats.value).map(([value, name]) => new Option(name, value, false, value === format.peek())),
  );
  select.addEventListener("change", () => {
    wanted.value = select.value;
    ui.notify(undefined);
  });

  return [
    field(() => text().format, select),
    copyBox(ui, { id: "shared-text", label: () => text().text, action: () => text().copy, content, rows: 6 }),
    note(() => !fitsInRows && text().rowsCannotHold),
  ];
}
