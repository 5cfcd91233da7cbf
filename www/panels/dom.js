// Small helpers for binding signals to elements. Text is only ever set as text, never as markup.

/** @import { Signal } from "@preact/signals-core" */
/** @import { Phrase } from "../text/index.js" */
import { computed, effect } from "@preact/signals-core";
import { text } from "../text/index.js";
import { ICONS } from "./icons.js";

/**
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [_kind] Only gives the result its type.
 */
export const byId = (id, _kind) => /** @type {E} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => byId(id, HTMLInputElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function create(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/** @type {(onclick: () => void, ...children: (Node | string)[]) => HTMLButtonElement} */
export const button = (onclick, ...children) => create("button", { type: "button", onclick }, ...children);

/** @type {(element: HTMLElement, name: keyof typeof ICONS) => void} */
export function setIcon(element, name) {
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.ariaHidden = "true";
  path.setAttribute("d", ICONS[name]);
  svg.append(path);
  element.dataset.icon = name;
  element.querySelector("svg")?.remove();
  element.prepend(svg);
}

/** Names an element for screen readers and, if it is a button, in a tooltip. @type {(element: HTMLElement, label: string) => void} */
export function setLabel(element, label) {
  element.ariaLabel = label;
  if (element instanceof HTMLButtonElement) element.title = label;
}

/** @type {(icon: keyof typeof ICONS, label: Phrase, onclick: () => void) => HTMLButtonElement} */
export function iconButton(icon, label, onclick) {
  const element = button(onclick);
  setIcon(element, icon);
  element.dataset.label = label;
  setLabel(element, text()[label]);
  return element;
}

/** @type {(id: string, action: () => void) => void} */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => byId(id).ariaDisabled === "true" || action());
}

/** @type {(id: string, action: () => void) => void} */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Keeps a property equal to what `read` gives. It is set only when that changes, so a live region
 * does not repeat itself.
 * @template {HTMLElement} E
 * @template {keyof E} Key
 * @param {E} element
 * @param {Key} key
 * @param {() => E[Key]} read
 */
export function bind(element, key, read) {
  computed(read).subscribe((value) => {
    element[key] = value;
  });
}

/** @type {(id: string, read: () => string | false | undefined) => void} */
export const bindText = (id, read) => bind(byId(id), "textContent", () => read() || "");

/** @type {(id: string, read: () => unknown) => void} */
export const bindShown = (id, read) => bind(byId(id), "hidden", () => !read());

/** Unlike `disabled`, this lets a button keep the focus. @type {(id: string, read: () => unknown) => void} */
export const bindEnabled = (id, read) => bind(byId(id), "ariaDisabled", () => String(!read()));

/** @type {(id: string, read: () => (Node | string)[]) => void} */
export function bindChildren(id, read) {
  effect(() => byId(id).replaceChildren(...read()));
}

/** @type {(id: string, setting: Signal<boolean>) => void} */
export function bindCheckbox(id, setting) {
  bind(field(id), "checked", () => setting.value);
  field(id).addEventListener("change", () => {
    setting.value = field(id).checked;
  });
}

/**
 * @template {string} Choice
 * @param {string} name
 * @param {Signal<Choice>} choice
 */
export function bindRadios(name, choice) {
  for (const radio of /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName(name))) {
    bind(radio, "checked", () => choice.value === radio.value);
    radio.addEventListener("change", () => {
      choice.value = /** @type {Choice} */ (radio.value);
    });
  }
}

/** @type {(heads: string[], ...cells: string[]) => HTMLTableRowElement} */
export const tableRow = (heads, ...cells) =>
  create("tr", {}, ...heads.map((head) => create("th", {}, head)), ...cells.map((cell) => create("td", {}, cell)));
