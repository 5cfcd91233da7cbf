// The page around the widgets: its language, theme and clock, its one dialog and its one message.

/** @import { Dialog, Message, Settings, Ui } from "../widgets/ui.js" */
import { computed, signal } from "@preact/signals-core";
import { paletteOf } from "../render/palette.js";
import { after, onChange, withEach } from "../session/scope.js";
import { mountDialog } from "../widgets/dialog.js";
import { create, mediaSignal } from "../widgets/dom.js";

/** A frame that comes later than this, as after a hidden tab, does not jump ahead. */
const LONGEST_FRAME_MS = 100;
/** How long good news stays. A problem, or a message with a button, stays until its subject changes. */
const NEWS_MS = 8000;

/** @typedef {ReturnType<typeof createUi>} PageUi */

/**
 * @param {Settings} settings
 * @param {(ui: Ui) => HTMLElement} [warning] Builds what the page warns of again, for a dialog that covers it.
 */
export function createUi(settings, warning) {
  const root = document.documentElement;
  withEach(settings.language, (language) => {
    root.lang = language;
  });

  const prefersDark = mediaSignal("(prefers-color-scheme: dark)");
  const theme = computed(() =>
    settings.theme.value !== "system" ? settings.theme.value : prefersDark.value ? "dark" : "light",
  );
  /** The theme, once it is on the page: only then do the CSS variables have its colours. */
  const appliedTheme = signal(theme.peek());
  withEach(theme, (name) => {
    root.dataset.theme = name;
    appliedTheme.value = name;
  });

  const dialog = signal(/** @type {Dialog | undefined} */ (undefined));
  /** The dialog that covers the page. A menu does not, so an error can be read while its language is changed. */
  const covering = computed(() => (dialog.value?.anchor ? undefined : dialog.value));
  /** A message belongs to the dialog that covered the page when it was given, or to none. */
  const notice = signal(/** @type {{ message: Message, dialog?: Dialog } | undefined} */ (undefined));
  /** @param {Dialog} [place] */
  const messageFor = (place) =>
    notice.value?.dialog === place && covering.value === place ? notice.value?.message : undefined;
  const announcer = document.body.appendChild(
    create("p", { id: "announcer", className: "unseen", "aria-live": "polite" }),
  );

  /** @type {Ui} */
  const ui = {
    words: (file) => () => file[settings.language.value],
    settings,
    palette: computed(() => appliedTheme.value && paletteOf(getComputedStyle(root))),
    pace: { speed: settings.speed, prefersStillness: mediaSignal("(prefers-reduced-motion: reduce)"), eachFrame },
    dialog,
    notify(message) {
      notice.value = message && { message, dialog: covering.peek() };
    },
    // A new node each time, so that the same sentence is read again.
    announce: (sentence) => announcer.replaceChildren(sentence),
  };

  withEach(
    dialog,
    (open) => open && mountDialog(document.body, { ui, dialog: open, message: () => messageFor(open), warning }),
  );
  onChange(covering, (open) => notice.peek()?.dialog === open || ui.notify(undefined));
  withEach(notice, (given) => {
    const isPassing = given && !given.dialog && !given.message.isProblem && !given.message.action;
    if (isPassing) after(NEWS_MS, () => ui.notify(undefined));
  });

  return {
    ...ui,
    /** The message to show when no dialog is open. */
    pageMessage: () => messageFor(undefined),

    /** Ends each message as soon as what it was said about changes. @param {() => unknown} subject */
    tieMessagesTo(subject) {
      const current = computed(subject);
      let about = current.peek();
      let said = notice.peek();
      withEach(
        computed(() => ({ now: current.value, given: notice.value })),
        ({ now, given }) => {
          if (given !== said) [said, about] = [given, now];
          else if (now !== about) ui.notify(undefined);
        },
      );
    },
  };
}

/** @param {(ms: number) => void} tick */
function eachFrame(tick) {
  let last = performance.now();
  let frame = requestAnimationFrame(function next() {
    frame = requestAnimationFrame(next);
    const now = performance.now();
    const ms = Math.min(now - last, LONGEST_FRAME_MS);
    last = now;
    tick(ms);
  });
  return () => cancelAnimationFrame(frame);
}
