// A round's answer, which waits until the players ask: first for the number, then for the route.

/** @import { App } from "../feature.js" */
import { button } from "../../widgets/controls.js";
import * as GAME from "./text.js";

const NEXT = /** @type {const} */ ({ nothing: "length", length: "route", route: "nothing" });

/** @type {(app: Pick<App, "ui" | "session">, onRoute: () => void) => HTMLElement} */
export function revealButton({ ui, session: { spoilers } }, onRoute) {
  const next = () => NEXT[spoilers.shown.value];
  function reveal() {
    const amount = next();
    spoilers.reveal(amount);
    if (amount === "route") onRoute();
  }
  return button(() => ui.words(GAME)().reveal[next()], reveal, { id: "reveal" });
}
