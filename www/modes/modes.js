// The modes that a page has, and which one is in front.

/** @import { PackedBoard as Board } from "#core" */
/** @import { View } from "../model/link.js" */
/** @import { Mode, ModeKind, ModeNeeds } from "./mode.js" */
import { computed } from "@preact/signals-core";
import { lasting, watch } from "../session/scope.js";
import { stateFor } from "../session/state-for.js";

/** @typedef {ReturnType<typeof createModes>} Modes */

/**
 * @param {ModeKind[]} kinds The first is the one that a board opens in.
 * @param {Omit<ModeNeeds, "isActive">} needs
 */
export function createModes(kinds, needs) {
  const { session } = needs;
  const [usual] = kinds;
  /** Boards that were left as puzzles, so that Undo brings them back as puzzles. @type {WeakMap<Board, ModeKind>} */
  const leftIn = new WeakMap();
  let latest = usual;
  const kind = stateFor(session.board, (board) => leftIn.get(board) ?? latest);
  watch(() => {
    latest = kind.value;
    if (latest.hidesAnswer) leftIn.set(session.board.value, latest);
    else leftIn.delete(session.board.value);
  });
  /** @type {Map<ModeKind, Mode>} */
  const created = new Map();

  /** @type {<M extends Mode>(wanted: ModeKind<M>) => M} */
  function get(wanted) {
    const isActive = computed(() => kind.value === wanted);
    if (!created.has(wanted))
      created.set(
        wanted,
        lasting(() => wanted.create({ ...needs, isActive })),
      );
    return /** @type {never} */ (created.get(wanted));
  }

  const isPuzzle = computed(() => kind.value.hidesAnswer === true);
  const current = computed(() => get(kind.value));

  return {
    kinds,
    get,
    current,
    isPuzzle,
    /** The name of the mode in front. A name that no mode has, as from a later release, means the usual one. */
    chosen: {
      get value() {
        return kind.value.name;
      },
      set value(name) {
        const next = kinds.find((known) => known.name === name) ?? usual;
        get(next);
        kind.value = next;
      },
    },
    /** The name of the mode for a board that is a puzzle, or is not. @param {boolean} asPuzzle */
    nameFor: (asPuzzle) => (kinds.find(({ hidesAnswer = false }) => hidesAnswer === asPuzzle) ?? usual).name,

    /** What a link needs to show the same thing. `#board=` and `#play=` each imply a tab. @returns {View} */
    view: () => ({
      ...(kind.value !== usual && !isPuzzle.value && { tab: kind.value.name }),
      ...current.value.view?.(),
    }),
  };
}
