// Opens the board in the address, and keeps the address on the board.

/** @import { Link, View } from "../model/link.js" */
/** @import { App } from "../features/feature.js" */
import { computed, signal } from "@preact/signals-core";
import { readLink, writeLink } from "../model/link.js";
import { after, withEach } from "../session/scope.js";
import { listen } from "../widgets/dom.js";
import { carriedLink, pageAddress } from "../widgets/saved-page.js";

/** Safari throws after 100 changes of address in 30 seconds. */
const DELAY_MS = 400;
const MAX_FRAGMENT_LENGTH = 30_000;

/** @typedef {ReturnType<typeof createAddress>} Address */
/** @typedef {{ code: string, isPuzzle: boolean, view: View, link?: Link }} Shown `link` is a feature's, such as a set's. */

/** A saved page with nothing in its address stands for the link that it carries. */
const currentFragment = () => location.hash || carriedLink();

/** @param {App} app */
export function createAddress(app) {
  const { engine, session, modes } = app;
  /** The fragment that this tab last wrote or opened. It may lag behind the board. */
  const fragment = signal(currentFragment());

  /** Tells whether the address held something to open. Throws if that is damaged. */
  function open() {
    const link = readLink(currentFragment());
    if (link?.kind === "embed") {
      // An embed is put together differently from the start.
      location.reload();
      return true;
    }
    fragment.value = currentFragment();
    if (!link) return false;
    if (link.kind !== "board" && link.kind !== "play") return app.features.some((feature) => feature.openLink?.(link));
    show({ code: link.code, isPuzzle: link.kind === "play", view: link.view });
    return true;
  }

  /** @param {Shown} shown */
  const show = ({ code, isPuzzle, view }) =>
    app.open(engine.core.boardOfCode(code), { source: "elsewhere", isPuzzle, view });

  /** @param {Shown} shown */
  const fragmentFor = ({ code, isPuzzle, view, link }) =>
    writeLink(link ?? { kind: isPuzzle ? "play" : "board", code, view });

  function follow() {
    const shown = computed(() => {
      if (session.isChanging.value) return undefined;
      const link = app.features.map((feature) => feature.link?.()).find(Boolean);
      return { code: session.code.value, isPuzzle: modes.isPuzzle.value, view: modes.view(), link };
    });
    /** What an address without a fragment last stood for, so that Back can return to it. */
    let unnamed = /** @type {Shown | undefined} */ (location.hash === "" ? shown.peek() : undefined);

    /** @param {Shown} now */
    function write(now) {
      // A link that has just been entered is about to be opened.
      if (currentFragment() !== fragment.peek()) return;
      const whole = fragmentFor(now);
      // The address stays as it was given until there is something new to put in it.
      if (location.hash === "" && !now.isPuzzle && unnamed && whole === fragmentFor(unnamed)) return;
      const fits = whole.length <= MAX_FRAGMENT_LENGTH;
      if (!fits) unnamed = now;
      history.replaceState(null, "", pageAddress() + (fits ? whole : ""));
      fragment.value = currentFragment();
    }
    withEach(shown, (now) => now && after(DELAY_MS, () => write(now)));

    listen(window, "hashchange", () => {
      try {
        if (!open() && location.hash === "" && unnamed) show(unnamed);
      } catch (error) {
        app.refuse(error);
      }
    });
  }

  return { fragment: computed(() => fragment.value), open, follow };
}
