// What works even without the wasm: the words, the icons, the language and the theme.

/** @import { Phrase } from "../text/index.js" */
/** @import { ICONS } from "./icons.js" */
import { effect } from "@preact/signals-core";
import { isDark, palette } from "../canvas/palette.js";
import { language, theme } from "../state/settings.js";
import { text } from "../text/index.js";
import { bind, bindText, byId, create, onClick, setIcon, setLabel } from "./dom.js";

/** @type {(attribute: string) => [HTMLElement, Phrase][]} */
const marked = (attribute) =>
  [...document.querySelectorAll(`[data-${attribute}]`)].map((element) => [
    /** @type {HTMLElement} */ (element),
    /** @type {Phrase} */ (element.getAttribute(`data-${attribute}`)),
  ]);

export function mountChrome() {
  for (const [element, name] of marked("icon")) setIcon(element, /** @type {keyof typeof ICONS} */ (name));
  for (const [element, phrase] of marked("text"))
    bind(element.appendChild(create("span")), "textContent", () => text()[phrase]);
  effect(() => {
    for (const [element, phrase] of marked("label")) setLabel(element, text()[phrase]);
    document.documentElement.lang = language.value;
    document.title = text().title;
  });

  const otherLanguage = () => (language.value === "ko" ? "en" : "ko");
  bind(byId("language"), "lang", otherLanguage);
  onClick("language", () => {
    language.value = otherLanguage();
  });

  // Reading the palette puts the theme on the page.
  palette.subscribe(() => {});
  bind(byId("theme"), "ariaPressed", () => String(isDark.value));
  onClick("theme", () => {
    theme.value = isDark.value ? "light" : "dark";
  });
}

/** @param {unknown} error */
export function showFailure(error) {
  byId("failure").hidden = false;
  bindText("failure", () => text().loadFailed(typeof WebAssembly === "undefined" ? text().noWasm : String(error)));
}
