// Builds elements that follow signals. Text is only ever set as text, never as markup.

import { computed, signal } from "@preact/signals-core";
import { onDispose, scoped, watch, withEach } from "../session/scope.js";

/** @typedef {Node | string | (() => string | false | undefined) | false | undefined} Child A function gives text that is kept up to date. */

/**
 * Properties, `on…` handlers, and attributes with a hyphen. Any but a handler may be a function, which keeps it up to date.
 * @template E
 * @typedef {{ [Key in keyof E]?: Key extends `on${string}` ? E[Key] : E[Key] | (() => E[Key]) } & Record<`${string}-${string}`, Attribute | (() => Attribute)>} Properties
 */
/** @typedef {string | boolean | undefined} Attribute */

/**
 * For example, `create("p", { hidden: () => !isShown.value }, () => text().note)`.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {Child[]} children
 */
export function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  add(element, ...children);
  if (properties) assign(element, properties);
  return element;
}

/** @type {<E extends HTMLElement>(element: E, properties: Properties<E>) => void} */
export function assign(element, properties) {
  for (const [key, given] of Object.entries(properties)) {
    /** @param {unknown} value */
    function set(value) {
      if (!key.includes("-")) Reflect.set(element, key, value);
      else if (value === undefined) element.removeAttribute(key);
      else element.setAttribute(key, String(value));
    }
    if (typeof given !== "function") set(given);
    // Not set as a property, where a handler that happens to return false would cancel the event.
    else if (key.startsWith("on")) element.addEventListener(key.slice(2), /** @type {EventListener} */ (given));
    else follow(/** @type {() => unknown} */ (given), set);
  }
}

/** Calls `use` only when what `read` gives has changed, so a live region does not repeat itself. @type {<T>(read: () => T, use: (value: T) => void) => void} */
export const follow = (read, use) => withEach(computed(read), use);

/** Appends children. @type {(parent: Element, ...children: Child[]) => void} */
export function add(parent, ...children) {
  for (const child of children) {
    if (typeof child === "function") {
      const node = parent.appendChild(new Text());
      follow(child, (data) => {
        node.data = data || "";
      });
    } else if (child) parent.append(child);
  }
}

/** Builds an element's children again whenever a signal that `build` read changes. @type {<E extends Element>(parent: E, build: () => Child[]) => E} */
export function filled(parent, build) {
  watch(() => {
    const children = build();
    parent.replaceChildren();
    add(parent, ...children);
  });
  return parent;
}

/**
 * The body of every `mount(root, needs)`: builds children into `root`, and returns what removes them
 * and ends all that `build` started. That also happens when the scope around it ends.
 * @type {(root: Element, build: () => Child[]) => () => void}
 */
export function mount(root, build) {
  return scoped(() => {
    const children = build();
    const before = root.childNodes.length;
    add(root, ...children);
    const added = [...root.childNodes].slice(before);
    onDispose(() => {
      for (const node of added) node.remove();
    });
  });
}

/**
 * A listener that is removed with its scope.
 * @template {string} Type
 * @param {EventTarget} target
 * @param {Type} type
 * @param {(event: Type extends keyof WindowEventMap ? WindowEventMap[Type] : Event) => void} listener
 * @param {AddEventListenerOptions} [options]
 */
export function listen(target, type, listener, options) {
  const handle = /** @type {EventListener} */ (listener);
  target.addEventListener(type, handle, options);
  onDispose(() => target.removeEventListener(type, handle, options));
}

/** Whether a media query matches. @param {string} query */
export function mediaSignal(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  listen(list, "change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** Whether keys and pastes aimed at this are the user's typing. @param {EventTarget | null} target */
export const isTextField = (target) => target instanceof Element && target.matches(":read-write");
