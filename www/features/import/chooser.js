// Shows a rectangle of unknown symbols, and asks what each one means.

/** @import { Found } from "#core" */
/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Role } from "./symbols.js" */
import { computed, signal } from "@preact/signals-core";
import { describeError } from "../../model/describe.js";
import { withEach } from "../../session/scope.js";
import * as EDITOR from "../../text/editor.js";
import * as ERRORS from "../../text/errors.js";
import { checkbox, field, note, row } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { countSymbols, guessRoles, ROLES, rowsUnder } from "./symbols.js";
import * as IMPORT from "./text.js";

/** Of a larger grid, the top left corner is shown. */
const SHOWN = { rows: 30, columns: 40 };

/**
 * @param {App} app
 * @param {string[]} grid
 * @param {(found: Found[]) => void} onChoice Gets the board that the choice makes, or none.
 * @returns {Child[]}
 */
export function chooser({ ui, engine }, grid, onChoice) {
  const text = ui.words(IMPORT);
  const counts = countSymbols(grid);
  const roles = signal(guessRoles(counts));
  const goalStops = signal(false);

  const result = computed(() => {
    const board = { rows: rowsUnder(grid, roles.value), rules: { goalStops: goalStops.value } };
    try {
      return { found: engine.core.readText(JSON.stringify(board)).found };
    } catch (error) {
      return { found: [], error };
    }
  });
  withEach(result, ({ found }) => onChoice(found));

  /** @param {string} symbol */
  function roleOf(symbol) {
    const options = /** @type {Role[]} */ (Object.keys(ROLES)).map((role) =>
      create("option", { value: role, selected: role === roles.peek()[symbol] }, () => text().roles[role]),
    );
    const select = create("select", {}, ...options);
    select.addEventListener("change", () => {
      roles.value = { ...roles.value, [symbol]: /** @type {Role} */ (select.value) };
    });
    return field(() => `${ui.words(ERRORS)().symbol(symbol)} ×${counts.get(symbol)}`, select);
  }

  /** @param {string} symbol */
  const cell = (symbol) => create("td", { "data-role": () => roles.value[symbol] }, symbol);
  const rows = grid
    .slice(0, SHOWN.rows)
    .map((line) => create("tr", {}, ...[...line].slice(0, SHOWN.columns).map(cell)));
  const isCut = grid.length > SHOWN.rows || [...grid[0]].length > SHOWN.columns;
  return [
    create("p", {}, () => text().chooseSymbols),
    create(
      "div",
      { className: "symbol-grid", tabIndex: 0, role: "img", "aria-label": () => text().symbolGrid },
      create("table", {}, ...rows),
    ),
    note(() => isCut && text().cornerOnly),
    row(...[...counts.keys()].map(roleOf)),
    checkbox(() => ui.words(EDITOR)().goalStops, goalStops),
    create(
      "p",
      { className: "problem", "aria-live": "polite" },
      () => Boolean(result.value.error) && describeError(ui.words, result.value.error),
    ),
  ];
}
