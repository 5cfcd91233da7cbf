// What a picture shows and says: the mode in front, or the board as a puzzle.

/** @import { PackedBoard as Board } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Caption } from "../../render/picture.js" */
/** @import { Scene } from "../../render/scene.js" */
/** @import { Ui } from "../../widgets/ui.js" */
/** @import { App } from "../feature.js" */
import { computed } from "@preact/signals-core";
import { answerSentence, describeRules } from "../../model/answer.js";
import { variantOf } from "../../model/variant.js";
import { stillScene } from "../../render/scene.js";
import * as SHARE from "../../text/share.js";

/** @typedef {{ scene: Scene, caption: Caption }} Exhibit */

/**
 * The mode in front, at a time of its playback. The playback itself is left alone.
 * @type {(app: App, time: ReadonlySignal<number>) => ReadonlySignal<Exhibit>}
 */
export function exhibitAt({ ui, modes }, time) {
  const mode = modes.current.peek();
  const show = mode.showAt?.(time) ?? { scene: mode.scene };
  return computed(() => {
    const { figure, sentence, rules } = mode.verdict();
    const length = mode.playback?.length.value ?? 0;
    const aside = length > 0 && time.value > 0 ? ui.words(SHARE)().stepOf(Math.ceil(time.value), length) : "";
    const { scene, caption } = captioned(ui, show.scene.value, figure, aside, [
      sentence,
      rules,
      ...(show.lines?.() ?? []),
    ]);
    return { scene, caption: { ...caption, legend: show.legend?.() } };
  });
}

/** The board as it starts, without its answer. @type {(app: App, board: Board) => Exhibit} */
export function puzzleExhibit({ ui }, board) {
  // What is said of a solved board is just its rule.
  const rule = answerSentence(ui.words, board, { status: "solved", atLeast: 0 });
  return captioned(ui, stillScene(board), ui.words(SHARE)().challenge, "", [rule, describeRules(ui.words, board)]);
}

/** @type {(ui: Ui, scene: Scene, heading: string, aside: string, said: (string | false | undefined)[]) => Exhibit} */
function captioned(ui, scene, heading, aside, said) {
  const caption = variantOf(scene.floor.board)?.say(ui.words).caption;
  const lines = said.flatMap((line) => line || []);
  return { scene, caption: { heading, aside: [caption, aside].filter(Boolean).join(" · "), lines } };
}
