// The canvas's colours, read from the same CSS variables as the page's.

import { computed } from "@preact/signals-core";
import { prefersDark, theme } from "../state/settings.js";

const NAMES = /** @type {const} */ ([
  "page",
  "floor",
  "grid",
  "obstacle",
  "ink",
  "muted",
  "accent",
  "on-accent",
  "goal",
  "goal-tint",
  "bad",
  "bad-tint",
  "stop-tint",
  "crossed-tint",
  "waiting-tint",
  "helper-1",
  "helper-2",
  "helper-3",
  "helper-4",
]);

/** @typedef {Record<typeof NAMES[number], string>} Colors */
/** @typedef {Colors & { robots: string[], font: string }} Palette */

export const isDark = computed(() => (theme.value === "system" ? prefersDark.value : theme.value === "dark"));

export const palette = computed(() => {
  // The variables are only right once the theme is on the page.
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
  const style = getComputedStyle(document.documentElement);
  const colors = /** @type {Colors} */ (
    Object.fromEntries(NAMES.map((name) => [name, style.getPropertyValue(`--${name}`)]))
  );
  const robots = [colors.accent, colors["helper-1"], colors["helper-2"], colors["helper-3"], colors["helper-4"]];
  return { ...colors, robots, font: style.fontFamily };
});
