// The first step of setting up: a picture for each quarter.

/** @import { SetUp } from "./set-up.js" */
import { batch, signal } from "@preact/signals-core";
import * as TABLE from "../../text/table.js";
import { button, withArrowKeys } from "../../widgets/controls.js";
import { create } from "../../widgets/dom.js";
import { FACES, familyOf, missing, nameFace, namePlace, withTile } from "./draft.js";
import { quarterDrawing } from "./pictures.js";

/** The quarters in reading order. */
const AS_LAID_OUT = [0, 1, 3, 2];

/** @param {SetUp} setUp */
export function tilePicker({ ui, core, draft, goOn }) {
  const text = ui.words(TABLE);
  const firstEmpty = () => Math.max(draft.peek().tiles.indexOf(undefined), 0);
  const quarter = signal(firstEmpty());

  /** @param {number} face */
  function pick(face) {
    batch(() => {
      draft.value = withTile(draft.value, quarter.value, face);
      quarter.value = firstEmpty();
    });
    if (missing(draft.value) !== "tiles") goOn();
  }

  /** @param {number} at */
  function quarterButton(at) {
    function laid() {
      const face = draft.value.tiles[at];
      return { quarter: at, tile: face === undefined ? undefined : core.layTile(face, at) };
    }
    function choose() {
      quarter.value = at;
    }
    return button(quarterDrawing(laid), choose, {
      "aria-label": () => text().quarters[at],
      "aria-pressed": () => quarter.value === at,
    });
  }

  /** @param {number} face */
  function faceButton(face) {
    const laid = () => ({ quarter: quarter.value, tile: core.layTile(face, quarter.value) });
    const symbols = () => laid().tile.targets.map((target) => `${text().target(target)} ${namePlace(target.cell)}`);
    /** @type {(other: number | undefined, at: number) => boolean} */
    const isKinElsewhere = (other, at) =>
      at !== quarter.value && other !== undefined && familyOf(other) === familyOf(face);
    return button(quarterDrawing(laid), () => pick(face), {
      "aria-label": () => `${text().tile(nameFace(face))}: ${symbols().join(", ")}`,
      "aria-pressed": () => draft.value.tiles[quarter.value] === face,
      "data-is-spent": () => draft.value.tiles.some(isKinElsewhere),
    });
  }

  return [
    create(
      "div",
      { className: "row quarter-row" },
      create("div", { id: "quarters", className: "tiles" }, ...AS_LAID_OUT.map(quarterButton)),
      create("p", { role: "status" }, () => text().pickTile(text().quarters[quarter.value])),
    ),
    withArrowKeys(create("div", { id: "faces", className: "tiles" }, ...FACES.map(faceButton))),
  ];
}
