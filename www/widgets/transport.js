// The playback controls.

/** @import { Playback } from "../session/playback.js" */
/** @import { Ui } from "./ui.js" */
import { watch } from "../session/scope.js";
import * as VIEWER from "../text/viewer.js";
import { button, iconButton } from "./controls.js";
import { create, filled } from "./dom.js";
import { icon } from "./icons.js";

export const SPEEDS = [0.5, 1, 3];

/** @type {(ui: Ui, playback: Playback) => HTMLElement} */
export function transport(ui, playback) {
  const text = ui.words(VIEWER);
  const { speed } = ui.settings;
  const isEmpty = () => playback.length.value === 0;
  const whenEmpty = { "aria-disabled": isEmpty };

  function cycleSpeed() {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
  }

  const label = () => (playback.isPlaying.value ? text().pause : text().start);
  const toggle = button([], playback.toggle, {
    className: "icon primary",
    title: label,
    "aria-label": label,
    "data-repeats": true,
    ...whenEmpty,
  });
  filled(toggle, () => [icon(playback.isPlaying.value ? "pause" : "play")]);

  const slider = create("input", {
    type: "range",
    min: "0",
    disabled: isEmpty,
    "aria-label": () => text().position,
    onpointerdown: playback.pause,
    oninput: () => playback.seek(slider.valueAsNumber),
  });
  watch(() => {
    slider.max = String(playback.length.value);
    slider.valueAsNumber = playback.step.value;
  });

  return create(
    "div",
    { className: "transport" },
    iconButton("previous", () => text().stepBack, playback.back, whenEmpty),
    toggle,
    iconButton("next", () => text().stepForward, playback.forward, whenEmpty),
    slider,
    create("span", { className: "counter" }, () => `${playback.step.value} / ${playback.length.value}`),
    button(() => `${speed.value}×`, cycleSpeed, {
      className: "speed",
      title: () => text().speed,
      "aria-label": () => `${text().speed}: ${speed.value}×`,
      "data-repeats": true,
    }),
  );
}
