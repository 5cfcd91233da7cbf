// The Solution, Search and Play tabs.

import { tab } from "../state/interface.js";
import { bind, bindShown, byId } from "./dom.js";

const TABS = /** @type {const} */ (["solution", "search", "play"]);

export function mountTabs() {
  TABS.forEach((name, index) => {
    const handle = byId(`${name}-tab`);
    bindShown(name, () => tab.value === name);
    bind(handle, "ariaSelected", () => String(tab.value === name));
    bind(handle, "tabIndex", () => (tab.value === name ? 0 : -1));
    handle.addEventListener("click", () => {
      tab.value = name;
      // So that the arrow keys slide the robot straight away.
      if (name === "play") byId("board").focus({ preventScroll: true });
    });
    handle.addEventListener("keydown", ({ key }) => {
      const next = { ArrowLeft: index + 2, ArrowRight: index + 1, Home: 0, End: 2 }[key];
      if (next === undefined) return;
      tab.value = TABS[next % TABS.length];
      byId(`${tab.value}-tab`).focus();
    });
  });
  bindShown("transport", () => tab.value !== "play");
}
