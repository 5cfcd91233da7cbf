// The title, Open, New and Share, and the menu that holds the language, the theme and Help.

import * as PAGE from "../text/page.js";
import { segments } from "../widgets/controls.js";
/** @import { Dialog, Ui } from "../widgets/ui.js" */
import { dialogButton } from "../widgets/dialog.js";
import { create, follow, mount } from "../widgets/dom.js";
import { icon } from "../widgets/icons.js";
import { helpDialog } from "./help.js";

/** Each in its own words, so that it can be found from the other. */
const LANGUAGES = { en: "English", ko: "한국어" };

/**
 * It works without the wasm, so that a page which cannot start can still be read in either language.
 * @type {(root: Element, needs: { ui: Ui, menus: () => Partial<Record<"open" | "new" | "share", () => Dialog>> | undefined }) => () => void}
 */
export function mountHeader(root, { ui, menus }) {
  const text = ui.words(PAGE);

  /** @param {"open" | "new" | "share"} name */
  function opener(name) {
    const dialog = () => menus()?.[name]?.();
    return dialogButton(ui, () => text()[name], dialog, { id: `${name}-button`, hidden: () => !menus()?.[name] });
  }

  return mount(root, () => {
    follow(
      () => text().title,
      (title) => {
        document.title = title;
      },
    );
    const label = () => text().menu;
    const looks = { id: "menu-button", className: "icon", title: label, "aria-label": label };
    return [
      create(
        "div",
        { className: "title" },
        icon("logo"),
        create("h1", {}, () => text().title),
        create("p", {}, () => text().problem),
      ),
      create("nav", {}, opener("open"), opener("new"), opener("share")),
      dialogButton(ui, icon("menu"), (anchor) => settingsMenu(ui, anchor), looks),
    ];
  });
}

/** @type {(ui: Ui, anchor: HTMLElement) => Dialog} */
function settingsMenu(ui, anchor) {
  const text = ui.words(PAGE);
  const { language, theme } = ui.settings;
  const build = () => [
    segments(
      "language",
      () => text().language,
      language,
      ["en", "ko"],
      (name) => LANGUAGES[name],
    ),
    segments(
      "theme",
      () => text().theme,
      theme,
      ["system", "light", "dark"],
      (name) => text().themes[name],
    ),
    dialogButton(ui, [icon("help"), () => text().help], () => helpDialog(ui), { id: "help-button" }),
  ];
  return { id: "menu", title: () => text().menu, anchor, build };
}
