// Choices that outlast a reload.

import { signal } from "@preact/signals-core";
import { read, write } from "./storage.js";

const prefersKorean = navigator.languages.find((language) => /^(ko|en)\b/.test(language))?.startsWith("ko");

/** Each setting's values, the default first. */
const CHOICES = /** @type {const} */ ({
  language: prefersKorean ? ["ko", "en"] : ["en", "ko"],
  theme: ["system", "light", "dark"],
  speed: [1, 0.5, 2, 4, 16, 64],
  showMore: [false, true],
  showDistances: [false, true],
  showDeadEnds: [false, true],
  helpKey: [true, false],
});

/** @typedef {keyof typeof CHOICES} Name */

const readAll = () => read("settings", (stored) => Object.fromEntries(Object.entries(stored))) ?? {};
const stored = readAll();

/**
 * @template {Name} N
 * @param {N} name
 */
function setting(name) {
  /** @type {readonly (typeof CHOICES)[N][number][]} */
  const choices = CHOICES[name];
  const current = signal(choices.find((choice) => choice === stored[name]) ?? choices[0]);
  let saved = current.peek();
  current.subscribe((value) => {
    // Only this setting is written, since another tab may have changed the rest.
    if (value !== saved) write("settings", { ...readAll(), [name]: value });
    saved = value;
  });
  return current;
}

export const language = setting("language");
export const theme = setting("theme");
export const speed = setting("speed");
export const showMore = setting("showMore");
export const showDistances = setting("showDistances");
export const showDeadEnds = setting("showDeadEnds");
export const helpKey = setting("helpKey");
export const SPEEDS = CHOICES.speed.toSorted((a, b) => a - b);

/** @param {string} query */
function media(query) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
export const prefersStillness = media("(prefers-reduced-motion: reduce)");
