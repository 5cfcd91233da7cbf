// The playback controls.

/** @import { Playback } from "../state/playback.js" */
import { effect } from "@preact/signals-core";
import { SPEEDS, speed } from "../state/settings.js";
import { text } from "../text/index.js";
import { bind, create, iconButton, setIcon, setLabel } from "./dom.js";

/** @type {(host: HTMLElement, current: () => Playback) => void} */
export function mountTransport(host, current) {
  const toggle = iconButton("play", "start", () => current().toggle());
  toggle.className = "primary";
  delete toggle.dataset.label;
  effect(() => {
    const isPlaying = current().isPlaying.value;
    setIcon(toggle, isPlaying ? "pause" : "play");
    setLabel(toggle, isPlaying ? text().pause : text().start);
  });

  const scrubber = create("input", { type: "range", min: "0", oninput: () => current().seek(scrubber.valueAsNumber) });
  bind(scrubber, "ariaLabel", () => text().position);
  effect(() => {
    scrubber.max = String(current().length.value);
    scrubber.valueAsNumber = current().step.value;
  });

  const count = create("span");
  bind(count, "textContent", () => `${current().step.value} / ${current().length.value}`);

  const pace = create("select", {}, ...SPEEDS.map((factor) => new Option(`${factor}×`, String(factor))));
  bind(pace, "ariaLabel", () => text().speed);
  bind(pace, "selectedIndex", () => SPEEDS.indexOf(speed.value));
  pace.addEventListener("change", () => {
    speed.value = SPEEDS[pace.selectedIndex];
  });

  const buttons = [
    iconButton("first", "toStart", () => current().seek(0)),
    iconButton("previous", "stepBack", () => current().back()),
    toggle,
    iconButton("next", "stepForward", () => current().forward()),
    iconButton("last", "toEnd", () => current().seek(Infinity)),
  ];
  for (const control of [...buttons, scrubber]) bind(control, "disabled", () => current().length.value === 0);
  host.append(...buttons, scrubber, count, pace);
}
