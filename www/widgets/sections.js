/** @import { Child } from "./dom.js" */
/** @import { Ui } from "./ui.js" */
import { signal } from "@preact/signals-core";
import { onChange, withEach } from "../session/scope.js";
import { mount } from "./dom.js";
import { createTabs } from "./tabs.js";

/** @typedef {{ name: string, label: () => string, build: () => Child[] }} Section One tab of a dialog. */

/**
 * A dialog's content, as tabs. Only the section in front exists, so leaving it ends its work and its message.
 * @type {(ui: Ui, label: () => string, sections: Section[], first?: string) => Child[]}
 */
export function tabbed(ui, label, sections, first = sections[0].name) {
  if (sections.length === 1) return sections[0].build();
  const chosen = signal(first);
  const { list, panel } = createTabs({ label, tabs: sections, chosen });
  onChange(chosen, () => ui.notify(undefined));
  withEach(chosen, (name) => mount(panel, (sections.find((section) => section.name === name) ?? sections[0]).build));
  return [list, panel];
}
