// A mode is one tab: what the board shows, what is said of it, and what presses and keys do.
// The rest of the page knows a mode only through these types.

/** @import { Move } from "#core" */
/** @import { ReadonlySignal } from "@preact/signals-core" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { View } from "../model/link.js" */
/** @import { Legend, Scene } from "../render/scene.js" */
/** @import { Playback } from "../session/playback.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Words } from "../text/grammar.js" */
/** @import { BoardInput } from "../widgets/board/input.js" */
/** @import { Editor } from "../widgets/editor/editor.js" */
/** @import { Key } from "../widgets/keys.js" */
/** @import { Ui } from "../widgets/ui.js" */
/** @import { Verdict } from "../widgets/verdict.js" */

/**
 * @typedef {object} ModeNeeds
 * @property {Ui} ui
 * @property {Engine} engine
 * @property {Session} session
 * @property {Editor} editor
 * @property {ReadonlySignal<boolean>} isActive Whether this mode's tab is in front.
 * @property {Store} store
 * @property {() => Next | undefined} offer What a feature would have follow the puzzle on screen, if anything.
 */

/** @typedef {{ label: () => string, run: () => void }} Next */

/**
 * @typedef {object} Show A mode for onlookers, as in a picture or an embed: without the editor's cursor.
 * @property {ReadonlySignal<Scene>} scene
 * @property {() => (string | false | undefined)[]} [lines] What must be said with it, besides the verdict.
 * @property {() => Legend} [legend] What its marks mean.
 */

/**
 * @typedef {object} Mode
 * @property {ReadonlySignal<Scene>} scene
 * @property {() => Verdict} verdict
 * @property {() => BoardInput} input
 * @property {Playback} [playback] The user's to control. A mode without one has `mountControls`.
 * @property {(time: ReadonlySignal<number>) => Show} [showAt] At any time of its playback, which it leaves alone.
 * @property {ReadonlySignal<Move[]>} [route] The route on show, if that may be another than the session's.
 * @property {(key: Key) => boolean} [pageKey] Keys that work wherever the focus is.
 * @property {(root: Element) => void} [mountBar] Above the board.
 * @property {(root: Element) => void} [mountControls] Below the board, instead of the playback controls.
 * @property {(root: Element) => void} mountPanel Under its tab.
 * @property {() => View} [view] What a link needs, besides the board, to show the same thing.
 * @property {(view: View) => void} [restore] Takes such a view. Anything may be missing or wrong.
 * @property {(text: string) => boolean} [claims] Whether a pasted text is meant for it while it is in front.
 * @property {(text: string) => void} [receive] Takes a pasted text that it `claims`, or its kind `recognises`.
 */

/**
 * @template {Mode} [M=Mode]
 * @typedef {object} ModeKind
 * @property {string} name
 * @property {(words: Words) => string} label
 * @property {boolean} [hidesAnswer] A board that is shown in this mode is a puzzle.
 * @property {(text: string) => boolean} [recognises] Whether a pasted text is meant for this mode.
 * @property {(needs: ModeNeeds) => M} create Called when the mode is first needed. It then lasts as long as the page.
 */

/** The step to put in a link: one that the user chose, not one that a playback is passing. @type {(playback: Playback) => View} */
export function stepView({ command, isPlaying, step }) {
  /** @type {View} */
  const view = {};
  if (command.value && !isPlaying.value && step.value > 0) view.step = String(step.value);
  return view;
}

/** @type {(playback: Playback, view: View) => void} */
export function restoreStep(playback, { step = "" }) {
  if (/^\d+$/.test(step)) playback.seek(Number(step));
}
