// Choices that outlast a reload.

/** @import { Slot } from "../store/store.js" */
/** @import { Settings } from "../widgets/ui.js" */
import { signal } from "@preact/signals-core";
import { onChange } from "../session/scope.js";
import { SPEEDS } from "../widgets/transport.js";

/** @type {(slot: Slot, browserLanguages: readonly string[]) => Settings} */
export function createSettings(slot, browserLanguages) {
  const stored = slot.read() ?? {};
  const prefersKorean = browserLanguages.find((language) => /^(ko|en)\b/.test(language))?.startsWith("ko");

  /** @type {<const T>(name: string, choices: readonly T[], initial: T) => import("@preact/signals-core").Signal<T>} */
  function setting(name, choices, initial) {
    const current = signal(choices.find((choice) => choice === stored[name]) ?? initial);
    // Only this setting is written, since another tab may have changed the rest.
    onChange(current, (value) => slot.write({ ...slot.read(), [name]: value }));
    return current;
  }
  /** @type {(name: string, initial: boolean) => import("@preact/signals-core").Signal<boolean>} */
  const toggle = (name, initial) => setting(name, [false, true], initial);

  return {
    language: setting("language", ["en", "ko"], prefersKorean ? "ko" : "en"),
    theme: setting("theme", ["system", "light", "dark"], "system"),
    // Storage may hold a faster speed that is not on offer.
    speed: setting("speed", SPEEDS, Number(stored.speed) > 1 ? Math.max(...SPEEDS) : 1),
    showDistances: toggle("showDistances", false),
    showDeadEnds: toggle("showDeadEnds", false),
    helpKey: toggle("helpKey", true),
  };
}
