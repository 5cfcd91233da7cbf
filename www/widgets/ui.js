// What every widget may need of the page around it. It is passed in, so a widget works in any page, any number of times.

/** @import { ReadonlySignal, Signal } from "@preact/signals-core" */
/** @import { Palette } from "../render/palette.js" */
/** @import { Pace } from "../session/playback.js" */
/** @import { Language, Words } from "../text/grammar.js" */
/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} Settings Choices that outlast a reload.
 * @property {Signal<Language>} language
 * @property {Signal<"system" | "light" | "dark">} theme
 * @property {Signal<number>} speed
 * @property {Signal<boolean>} showDistances
 * @property {Signal<boolean>} showDeadEnds
 * @property {Signal<boolean>} helpKey
 */

/**
 * @typedef {object} Message Its words are functions, so that it follows the language.
 * @property {() => string} say
 * @property {() => Child} [show] Builds what it is about, to stand under it.
 * @property {boolean} [isProblem]
 * @property {{ label: () => string, run: () => void }} [action] A button beside it, such as Undo.
 */

/**
 * @typedef {object} Dialog
 * @property {string} id
 * @property {() => string} title
 * @property {HTMLElement} [anchor] Makes it a menu: small, without a heading, and hanging under this button.
 * @property {() => Child[]} build Makes its content. Whatever this starts ends when the dialog closes.
 */

/**
 * @typedef {object} Ui
 * @property {Words} words
 * @property {Settings} settings
 * @property {ReadonlySignal<Palette>} palette
 * @property {Pace} pace
 * @property {Signal<Dialog | undefined>} dialog The one that is open. Write to it to open or close one.
 * @property {(message: Message | undefined) => void} notify Shows in the open dialog, or else beside the board, until the board, tab or dialog changes.
 * @property {(sentence: string) => void} announce Says something to screen readers only.
 */

export {};
