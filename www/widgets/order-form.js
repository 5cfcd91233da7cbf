// The form that has a puzzle made in the worker, and its choice of difficulty.

/** @import { Orders } from "../session/orders.js" */
/** @import { Label } from "./controls.js" */
/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { signal } from "@preact/signals-core";
import { withEach } from "../session/scope.js";
import * as COMMON from "../text/common.js";
import * as NEW from "../text/new.js";
import { button, form, note, row, segments } from "./controls.js";
import { create } from "./dom.js";

/**
 * @param {Ui} ui
 * @param {object} needs
 * @param {Orders} needs.orders
 * @param {() => void} needs.order Places one, from what the fields hold.
 * @param {string} needs.id The id of the button that does so.
 * @param {Label} [needs.label] Its words.
 * @param {Label} [needs.progress] What is said while the order is under way.
 * @param {Child} [needs.otherButton]
 * @param {Child[]} fields
 */
export function orderForm(ui, { orders, order, id, label, progress, otherButton }, ...fields) {
  const text = ui.words(NEW);
  const isBusy = () => orders.isBusy.value;
  function submit() {
    ui.notify(undefined);
    order();
  }
  return form(
    submit,
    { className: "stack" },
    ...fields,
    row(
      create("button", { id, className: "primary", hidden: isBusy }, label ?? (() => text().make)),
      button(() => ui.words(COMMON)().cancel, orders.cancel, { hidden: () => !isBusy() }),
      otherButton,
    ),
    note(() => isBusy() && (progress?.() ?? text().making(orders.longest.value ?? 0))),
  );
}

/** `fill` sets the form's fields for a level, at first and whenever another is chosen. @type {(ui: Ui, fill: (level: "easy" | "medium" | "hard") => void) => HTMLElement} */
export function levelChoice(ui, fill) {
  const text = ui.words(NEW);
  const level = signal(/** @type {Parameters<typeof fill>[0]} */ ("medium"));
  withEach(level, fill);
  return segments(
    "level",
    () => text().difficulty,
    level,
    ["easy", "medium", "hard"],
    (name) => text()[name],
  );
}
