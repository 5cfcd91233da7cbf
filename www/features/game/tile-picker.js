// The first step of setting up: a picture for each quarter.

/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { App } from "../feature.js" */
/** @import { Draft } from "./draft.js" */
import { signal } from "@preact/signals-core";
import { withEach } from "../../session/scope.js";
import { button, choiceButton, withArrowKeys } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { AS_LAID_OUT, FACES, familyOf, nameFace, namePlace, withTile } from "./draft.js";
import { quarterDrawing } from "./pictures.js";
import * as GAME from "./text.js";

/** @type {(app: App, draft: ReadonlySignal<Draft>, advance: (draft: Draft) => void) => { faces: HTMLElement, quarters: HTMLElement, chosen: () => string }} */
export function tilePicker({ ui, engine: { core } }, draft, advance) {
  const text = ui.words(GAME);
  const quarter = signal(0);
  withEach(draft, ({ tiles }) => {
    quarter.value = Math.max(tiles.indexOf(null), 0);
  });

  /** @param {number} at */
  function quarterButton(at) {
    function laid() {
      const face = draft.value.tiles[at];
      return { quarter: at, tile: face === null ? undefined : core.layTile(face, at) };
    }
    return choiceButton(quarterDrawing(laid), quarter, at, { "aria-label": () => text().quarters[at] });
  }

  /** @param {number} face */
  function faceButton(face) {
    const laid = () => ({ quarter: quarter.value, tile: core.layTile(face, quarter.value) });
    const symbols = () => laid().tile.targets.map((target) => `${text().target(target)} ${namePlace(target.cell)}`);
    /** @type {(other: number | null, at: number) => boolean} */
    const isSameFamilyElsewhere = (other, at) =>
      at !== quarter.value && other !== null && familyOf(other) === familyOf(face);
    const pick = () => advance(withTile(core, draft.value, quarter.value, face));
    return button(quarterDrawing(laid), pick, {
      "aria-label": () => `${text().tile(nameFace(face))}: ${symbols().join(", ")}`,
      "aria-pressed": () => draft.value.tiles[quarter.value] === face,
      "data-is-spent": () => draft.value.tiles.some(isSameFamilyElsewhere),
    });
  }

  return {
    faces: withArrowKeys(create("div", { id: "faces", className: "tiles" }, ...FACES.map(faceButton))),
    quarters: create("div", { id: "quarters", className: "tiles" }, ...AS_LAID_OUT.map(quarterButton)),
    chosen: () => text().quarters[quarter.value],
  };
}
