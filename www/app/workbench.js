// The one screen: the board between the bars of the mode in front, and beside it the answer and the tabs.

/** @import { Mode } from "../modes/mode.js" */
/** @import { PageApp as App } from "./app.js" */
import { computed } from "@preact/signals-core";
import { onChange, withEach } from "../session/scope.js";
import * as COMMON from "../text/common.js";
import * as EDITOR from "../text/editor.js";
import * as PAGE from "../text/page.js";
import { mountBoard } from "../widgets/board/board.js";
import { assign, create, follow, mount } from "../widgets/dom.js";
import { messageLine } from "../widgets/message.js";
import { createTabs } from "../widgets/tabs.js";
import { transport } from "../widgets/transport.js";
import { verdictView } from "../widgets/verdict.js";

/** @type {(root: HTMLElement, app: App) => () => void} */
export function mountWorkbench(root, app) {
  return mount(root, () => {
    const scene = computed(() => app.modes.current.value.scene.value);
    const size = () => scene.value.floor.board;
    // On a phone, the styles share out the height by the board's size and by the mode.
    for (const side of /** @type {const} */ (["height", "width"])) {
      follow(
        () => size()[side],
        (cells) => root.style.setProperty(`--board-${side}`, String(cells)),
      );
    }
    assign(root, { "data-mode": () => app.modes.chosen.value });
    return [boardSection(app, scene), answerSection(app)];
  });
}

/** @type {(app: App, scene: Mode["scene"]) => HTMLElement} */
function boardSection({ ui, session, modes }, scene) {
  const [bar, controls] = [create("div", { id: "bar" }), create("div", { id: "transport" })];
  const help = create("p", { id: "board-help", hidden: true }, () => ui.words(EDITOR)().boardHelp);
  const section = create("section", { id: "editor", "aria-label": () => ui.words(COMMON)().board }, bar);
  mountBoard(section, {
    ui,
    scene,
    playback: () => modes.current.value.playback,
    input: () => modes.current.value.input(),
    canZoom: true,
    puzzle: session.opened,
    canvas: { id: "board", "aria-describedby": help.id },
  });
  section.append(controls, help);

  withEach(modes.current, ({ mountBar, mountControls, playback }) => {
    mountBar?.(bar);
    if (mountControls) mountControls(controls);
    else if (playback) mount(controls, () => [transport(ui, playback)]);
  });
  return section;
}

/** @param {App} app */
function answerSection({ ui, session, modes, features }) {
  const text = ui.words(PAGE);

  // So that an attempt's keys work straight away.
  const focusPuzzle = () => modes.isPuzzle.peek() && document.getElementById("board")?.focus({ preventScroll: true });
  onChange(session.opened, () => queueMicrotask(focusPuzzle));

  const { list, panel } = createTabs({
    label: () => text().views,
    tabs: modes.kinds.map(({ name, label }) => ({ name, label: () => label(ui.words) })),
    chosen: modes.chosen,
    onClick: focusPuzzle,
  });
  withEach(modes.current, (mode) => mode.mountPanel(panel));

  const notice = Object.assign(messageLine(ui, ui.pageMessage), { id: "notice" });
  follow(ui.pageMessage, (message) => message && queueMicrotask(() => notice.scrollIntoView({ block: "nearest" })));
  return create(
    "section",
    { id: "side", "aria-label": () => text().answer },
    verdictView(ui, () => modes.current.value.verdict()),
    ...features.flatMap((feature) => feature.besideAnswer?.() ?? []),
    list,
    panel,
    create("div", { id: "notices" }, notice),
  );
}
