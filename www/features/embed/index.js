// What an embed shows: the answer, the board, the mode's controls and a link to the full page.

/** @import { View } from "../../model/link.js" */
/** @import { BoardInput } from "../../widgets/board/input.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { App } from "../feature.js" */
import { signal } from "@preact/signals-core";
import { writeLink } from "../../model/link.js";
import * as PAGE from "../../text/page.js";
import * as PLAY from "../../text/play.js";
import * as SHARE from "../../text/share.js";
import { mountBoard } from "../../widgets/board/board.js";
import { copyBox } from "../../widgets/clipboard.js";
import { assign, create, listen, mount } from "../../widgets/dom.js";
import { icon } from "../../widgets/icons.js";
import { legendList } from "../../widgets/legend.js";
import { pageAddress } from "../../widgets/saved-page.js";
import { transport } from "../../widgets/transport.js";
import { verdictView } from "../../widgets/verdict.js";

/** @type {(root: HTMLElement, app: App, view: View) => () => void} */
export function mountPlayer(root, app, view) {
  const { ui, session, modes } = app;
  const mode = modes.current.peek();
  const { playback } = mode;
  const isPuzzle = modes.isPuzzle.peek();
  const show = playback && mode.showAt?.(playback.time);
  const code = session.code.peek();
  const address =
    pageAddress() + writeLink(isPuzzle ? { kind: "play", code, view: {} } : { kind: "board", code, view });

  return mount(root, () => {
    assign(root, { "data-mode": modes.chosen.value });
    const [board, controls] = [create("div", { id: "embed-board" }), create("div", { id: "transport" })];
    const head = create("div", { id: "embed-head" }, verdictView(ui, mode.verdict));
    const puzzle = isPuzzle ? politeInput(ui, mode.input) : undefined;
    mountBoard(board, {
      ui,
      scene: show?.scene ?? mode.scene,
      input: puzzle?.input,
      canvas: { id: "board" },
    });
    if (playback) controls.append(transport(ui, playback));
    else mode.mountControls?.(controls);
    controls.append(fullPageLink(ui, address));

    const lines = () => show?.lines?.().filter(Boolean) ?? [];
    const said = puzzle?.hint ?? (() => lines().join(modes.chosen.value === "search" ? "\n" : " "));
    const legend = show?.legend && legendList(ui, show.legend);
    return [head, board, legend, create("p", { id: "embed-lines", className: "quiet" }, said), controls];
  });
}

/**
 * A puzzle leaves a finger's swipes to the article until it is tapped, and again once the reader taps elsewhere.
 * @type {(ui: Ui, input: () => BoardInput) => { input: () => BoardInput, hint: () => string }}
 */
function politeInput(ui, input) {
  const takesSwipes = signal(false);
  listen(window, "blur", () => {
    takesSwipes.value = false;
  });

  /** @type {NonNullable<BoardInput["press"]>} */
  function press(press) {
    const gesture = input().press?.(press);
    if (!press.isTouch) takesSwipes.value = true;
    if (takesSwipes.peek()) return gesture;
    function tap() {
      takesSwipes.value = true;
      gesture?.tap?.();
    }
    return { tap };
  }
  return {
    input: () => ({ ...input(), press }),
    hint: () => (takesSwipes.value ? ui.words(PLAY)().playHelp : ui.words(SHARE)().tapToPlay),
  };
}

/** @type {(ui: Ui, address: string) => HTMLElement} */
function fullPageLink(ui, address) {
  const text = ui.words(SHARE);
  const label = () => text().fullPage;

  /** A sandbox may forbid new tabs, and would drop the click without a word. @param {MouseEvent} event */
  function onclick(event) {
    event.preventDefault();
    const tab = window.open(address);
    if (tab) return;
    const build = () => [
      copyBox(ui, { id: "link", label: () => text().noNewTab, action: () => text().copyLink, content: () => address }),
      create("a", { href: address }, () => text().openHere),
    ];
    ui.dialog.value = { id: "share", title: () => ui.words(PAGE)().title, build };
  }
  const properties = { id: "full-page", href: address, target: "_blank", title: label, "aria-label": label, onclick };
  return create("a", properties, create("span", {}, label), icon("leave"));
}
