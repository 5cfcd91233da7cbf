// The few patterns of native elements that the page is made of. Labels are functions, so they follow the language.

/** @import { Child, Properties } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { create } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {() => string} Label */
/** @template T @typedef {{ value: T }} Setting A signal, or anything else with a `value` to read and write. */

/**
 * To switch it off, give it `"aria-disabled"`: unlike `disabled`, that lets it keep the focus.
 * @type {(content: Child | Child[], action: () => void, properties?: Properties<HTMLButtonElement>) => HTMLButtonElement}
 */
export function button(content, action, properties) {
  const element = create("button", { type: "button", ...properties }, ...[content].flat());
  element.addEventListener("click", () => element.getAttribute("aria-disabled") === "true" || action());
  return element;
}

/** @type {(name: IconName, label: Label, action: () => void, properties?: Properties<HTMLButtonElement>) => HTMLButtonElement} */
export const iconButton = (name, label, action, properties) =>
  button(icon(name), action, { className: "icon", title: label, "aria-label": label, ...properties });

/** A button that stays pressed while `choice` has its value. @type {<T>(content: Child | Child[], choice: Setting<T>, value: T, properties?: Properties<HTMLButtonElement>) => HTMLButtonElement} */
export function choiceButton(content, choice, value, properties) {
  function choose() {
    choice.value = value;
  }
  return button(content, choose, { "aria-pressed": () => choice.value === value, ...properties });
}

/** @type {(label: Label, setting: Setting<boolean>, id?: string) => HTMLLabelElement} */
export function checkbox(label, setting, id) {
  const box = create("input", { type: "checkbox", checked: () => setting.value, ...(id && { id }) });
  box.addEventListener("change", () => {
    setting.value = box.checked;
  });
  return create("label", {}, box, label);
}

/** @type {<T>(name: string, choice: Setting<T>, value: T, ...content: Child[]) => HTMLLabelElement} */
export function radio(name, choice, value, ...content) {
  const input = create("input", { type: "radio", name, value: String(value), checked: () => choice.value === value });
  input.addEventListener("change", () => {
    choice.value = value;
  });
  return create("label", {}, input, ...content);
}

/** A row of choices. @type {<T extends string>(name: string, label: Label, choice: Setting<T>, values: readonly T[], labelOf: (value: T) => string) => HTMLElement} */
export const segments = (name, label, choice, values, labelOf) =>
  create(
    "fieldset",
    { className: "segments", "aria-label": label },
    ...values.map((value) => radio(name, choice, value, () => labelOf(value))),
  );

/** A control with its label above it. @type {(label: Label, control: HTMLElement) => HTMLLabelElement} */
export const field = (label, control) => create("label", { className: "field" }, create("span", {}, label), control);

/** @type {(id: string, value: number, max: number) => HTMLInputElement} */
export const numberInput = (id, value, max) =>
  create("input", { id, type: "number", min: "1", max: String(max), required: true, value: String(value) });

/** @type {(onSubmit: () => void, properties: Properties<HTMLFormElement>, ...children: Child[]) => HTMLFormElement} */
export function form(onSubmit, properties, ...children) {
  const element = create("form", properties, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    onSubmit();
  });
  return element;
}

/** @type {(...children: Child[]) => HTMLElement} */
export const row = (...children) => create("div", { className: "row" }, ...children);

/** Small print. It takes no room while it has nothing to say. @type {(say: () => string | false | undefined, id?: string) => HTMLElement} */
export const note = (say, id) => create("p", { className: "quiet", hidden: () => !say(), ...(id && { id }) }, say);

/** @type {(heads: string[], ...cells: string[]) => HTMLTableRowElement} */
export const tableRow = (heads, ...cells) =>
  create("tr", {}, ...heads.map((head) => create("th", {}, head)), ...cells.map((cell) => create("td", {}, cell)));

/** Lets the arrow keys, Home and End move the focus among a list's or a grid's items. @type {<E extends HTMLElement>(list: E, items?: string) => E} */
export function withArrowKeys(list, items = "button") {
  list.addEventListener("keydown", (event) => {
    const all = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(items)]);
    const index = all.indexOf(/** @type {HTMLElement} */ (event.target));
    if (index < 0 || event.altKey) return;
    const topOf = (/** @type {HTMLElement} */ item) => item.getBoundingClientRect().top;
    const inRow = all.filter((item) => topOf(item) === topOf(all[0])).length;
    const down = inRow === all.length ? 1 : inRow;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -down, ArrowDown: down, Home: -index, End: -1 - index }[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    all.at((index + step) % all.length)?.focus();
  });
  return list;
}
