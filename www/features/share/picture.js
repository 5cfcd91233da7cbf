// Share's Picture section. The picture is shown before it is saved, because some browsers can save it only by a long press.

/** @import { Child } from "../../widgets/dom.js" */
/** @import { App } from "../feature.js" */
/** @import { Shared } from "./index.js" */
import { computed, signal } from "@preact/signals-core";
import { describeError } from "../../model/describe.js";
import { after, onDispose, withEach } from "../../session/scope.js";
import { stateFor } from "../../session/state-for.js";
import * as COMMON from "../../text/common.js";
import * as SHARE from "../../text/share.js";
import { copyPicture, download } from "../../widgets/clipboard.js";
import { button, note, row, segments } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { exhibitAt, puzzleExhibit } from "./exhibit.js";
import { MAX_GIF_STEPS, makeGif, makePng } from "./images.js";
import { fileName } from "./names.js";

const FORMATS = /** @type {const} */ (["png", "gif"]);
/** A scene that is still changing, as while a robot settles, is not worth a file yet. */
const SETTLE_MS = 40;

/** @type {(app: App, shared: Shared) => Child[]} */
export function pictureSection(app, { board, asPuzzle }) {
  const { ui } = app;
  const text = ui.words(SHARE);
  const { playback, showAt } = app.modes.current.peek();
  const canAnimate = computed(() => Boolean(!asPuzzle.value && showAt && playback?.length.value));
  const wanted = signal(/** @type {typeof FORMATS[number]} */ ("png"));
  const format = computed(() => (canAnimate.value ? wanted.value : "png"));

  // A route that is playing by itself is shown whole, rather than wherever it happens to be.
  const step = computed(() => (playback?.isPlaying.value ? playback.length.value : (playback?.step.value ?? 0)));
  const onScreen = exhibitAt(app, step);
  const order = computed(() => ({
    exhibit: asPuzzle.value ? puzzleExhibit(app, board) : onScreen.value,
    colors: ui.palette.value,
    isGif: format.value === "gif",
  }));
  const made = stateFor(order, () => /** @type {{ share?: number, file?: Blob, address?: string }} */ ({ share: 0 }));

  /** @type {(asked: typeof order.value, abort: AbortSignal) => Promise<void>} */
  async function make({ exhibit, colors, isGif }, abort) {
    /** @param {typeof made.value} news */
    function report(news) {
      if (!abort.aborted) made.value = news;
    }
    try {
      const onProgress = (/** @type {number} */ share) => report({ share });
      const file = await (isGif && playback
        ? makeGif(app, playback, { abort, onProgress })
        : makePng(exhibit, colors, abort));
      report({ file, address: await dataAddress(file) });
    } catch (error) {
      report({});
      if (!abort.aborted) ui.notify({ say: () => describeError(ui.words, error ?? {}), isProblem: true });
    }
  }
  withEach(order, (asked) => {
    const control = new AbortController();
    ui.notify(undefined);
    after(SETTLE_MS, () => make(asked, control.signal));
    onDispose(() => control.abort());
  });

  /** @type {(label: () => string, use: (file: Blob) => void, properties: object) => HTMLElement} */
  const fileButton = (label, use, properties) =>
    button(label, () => made.value.file && use(made.value.file), {
      "aria-disabled": () => !made.value.file,
      ...properties,
    });
  const isBusy = () => made.value.share !== undefined && format.value === "gif";
  const isCut = () => format.value === "gif" && Number(playback?.length.value) > MAX_GIF_STEPS;
  function cancel() {
    wanted.value = "png";
  }
  function describe() {
    const { heading, aside, lines } = order.value.exhibit.caption;
    return [heading, format.value === "png" && aside, ...lines].filter(Boolean).join(" · ");
  }

  const choice = segments(
    "format",
    () => text().picture,
    wanted,
    FORMATS,
    (name) => text()[name],
  );
  return [
    create("div", { hidden: () => !canAnimate.value }, choice),
    create(
      "div",
      { id: "preview" },
      create("img", { hidden: () => !made.value.address, src: () => made.value.address ?? "data:,", alt: describe }),
      create("progress", {
        hidden: () => !isBusy(),
        value: () => made.value.share ?? 0,
        "aria-label": () => text().gif,
      }),
      button(() => ui.words(COMMON)().cancel, cancel, { hidden: () => !isBusy() }),
    ),
    row(
      fileButton(
        () => text().savePicture,
        (file) => download(ui, fileName(board, format.peek()), file),
        { className: "primary" },
      ),
      // The clipboard takes no GIFs.
      fileButton(
        () => text().copyPicture,
        (file) => copyPicture(ui, file),
        { hidden: () => format.value === "gif" },
      ),
    ),
    note(() => isCut() && text().gifCut(MAX_GIF_STEPS, playback?.length.value ?? 0)),
    note(() => text().longPress),
  ];
}

/** Not a `blob:` address, which the app around an in-app browser could not fetch to save it. @type {(file: Blob) => Promise<string>} */
function dataAddress(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(file);
  });
}
