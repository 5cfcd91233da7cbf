// Gives the page's main part to the workbench, or to a feature for as long as that wants it.

/** @import { App } from "../features/feature.js" */
/** @import { PageApp } from "./app.js" */
import { computed } from "@preact/signals-core";
import { onChange, withEach } from "../session/scope.js";
import { follow, mount } from "../widgets/dom.js";
import { messageLine } from "../widgets/message.js";
import { mountWorkbench } from "./workbench.js";

/** @param {App} app */
export const wantedScreen = ({ features }) => features.map((feature) => feature.screen?.()).find(Boolean);

/** @type {(root: HTMLElement, app: PageApp) => void} */
export function mountScreen(root, app) {
  function notice() {
    const line = Object.assign(messageLine(app.ui, app.ui.pageMessage), { id: "notice" });
    // Good news can wait below the fold, but a problem must be seen.
    follow(
      app.ui.pageMessage,
      (it) => it?.isProblem && queueMicrotask(() => line.scrollIntoView({ block: "nearest" })),
    );
    return line;
  }
  const wanted = computed(() => wantedScreen(app));
  withEach(wanted, (build) => (build ? mount(root, () => [build(notice())]) : mountWorkbench(root, app)));
  // Whatever had the focus went with the last screen.
  onChange(wanted, (build) => build || queueMicrotask(() => document.getElementById("board")?.focus()));
}
