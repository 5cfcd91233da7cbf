// The tools, undo and redo, and the board's size. Walls, helpers and rules are in the menu behind More.

import { RULES } from "#constants";
import { withRule } from "../../model/board.js";
import { nameSize } from "../../model/describe.js";
import * as COMMON from "../../text/common.js";
import * as EDITOR from "../../text/editor.js";
import { button, checkbox, iconButton, radio } from "../controls.js";
/** @import { Signal } from "@preact/signals-core" */
/** @import { Tool } from "../../model/strokes.js" */
/** @import { Session } from "../../session/session.js" */
/** @import { Dialog, Ui } from "../ui.js" */
import { dialogButton } from "../dialog.js";
import { create, filled, mount } from "../dom.js";
import { icon } from "../icons.js";
import { sizeDialog } from "./size-dialog.js";

/** @type {Tool[]} */
const MAIN_TOOLS = ["obstacle", "erase", "robot", "goal"];
/** @type {Tool[]} */
const MORE_TOOLS = ["wall", "helper"];

/** @typedef {{ ui: Ui, session: Session, tool: Signal<Tool>, stepHistory: (way: "undo" | "redo") => void }} Needs */

/** @type {(root: Element, needs: Needs) => () => void} */
export function mountToolbar(root, needs) {
  const { ui, session, tool, stepHistory } = needs;
  const text = ui.words(EDITOR);
  const size = () => nameSize(session.board.value);
  const [undo, redo] = [() => stepHistory("undo"), () => stepHistory("redo")];

  /** @param {Tool | "more"} name */
  const labelOf = (name) => create("span", {}, () => text()[name]);

  return mount(root, () => {
    const isMoreTool = () => MORE_TOOLS.includes(tool.value);
    const more = dialogButton(ui, [], (anchor) => moreMenu(needs, anchor), {
      id: "more",
      className: "tool",
      "aria-current": isMoreTool,
    });
    // It stands for the tool in hand, when that is one of its own.
    filled(more, () => [icon(isMoreTool() ? tool.value : "more"), labelOf("more")]);

    return [
      create(
        "div",
        { id: "toolbar" },
        create(
          "fieldset",
          { id: "tools", className: "tools", "aria-label": () => text().tools },
          ...MAIN_TOOLS.map((name) => radio("tool", tool, name, icon(name), labelOf(name))),
          more,
        ),
        create(
          "div",
          { className: "history" },
          iconButton("undo", () => ui.words(COMMON)().undo, undo, {
            id: "undo",
            "aria-disabled": () => !session.canUndo.value,
          }),
          iconButton("redo", () => text().redo, redo, { id: "redo", "aria-disabled": () => !session.canRedo.value }),
          dialogButton(
            ui,
            create("span", {}, () => size().replace("×", "×\u200b")),
            () => sizeDialog(ui, session),
            { id: "size-button", title: () => text().size, "aria-label": () => `${text().size}: ${size()}` },
          ),
        ),
      ),
    ];
  });
}

/** @type {(needs: Needs, anchor: HTMLElement) => Dialog} */
function moreMenu({ ui, session, tool }, anchor) {
  const text = ui.words(EDITOR);
  const { board } = session;

  /** @param {Tool} name */
  function toolButton(name) {
    function pick() {
      tool.value = name;
      ui.dialog.value = undefined;
    }
    const words = create(
      "span",
      {},
      () => text()[name],
      create("small", {}, () => text().toolHints[name]),
    );
    return button([icon(name), words], pick, { id: `${name}-tool`, "aria-pressed": () => tool.value === name });
  }

  /** @param {typeof RULES[number]} rule */
  function ruleSwitch(rule) {
    const setting = {
      get value() {
        return board.value.rules[rule];
      },
      set value(isOn) {
        session.change(withRule(board.value, rule, isOn));
      },
    };
    return checkbox(() => text()[rule], setting, rule);
  }

  const build = () => [...MORE_TOOLS.map(toolButton), create("hr"), ...RULES.map(ruleSwitch)];
  return { id: "more-menu", title: () => text().more, anchor, build };
}
