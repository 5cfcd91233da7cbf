// A feature is a part of the page that can be left out. It knows the page, and the page knows it, only through these types.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { Source } from "../model/history.js" */
/** @import { Link, View } from "../model/link.js" */
/** @import { Next } from "../modes/mode.js" */
/** @import { Modes } from "../modes/modes.js" */
/** @import { Session } from "../session/session.js" */
/** @import { Store } from "../store/store.js" */
/** @import { Child } from "../widgets/dom.js" */
/** @import { Section } from "../widgets/sections.js" */
/** @import { Dialog, Ui } from "../widgets/ui.js" */

/**
 * @typedef {object} App What a feature is given.
 * @property {Ui} ui
 * @property {Engine} engine
 * @property {Store} store
 * @property {Session} session
 * @property {Modes} modes
 * @property {Feature[]} features
 * @property {(board: Board, how: Opening) => void} open Shows another board, and closes any dialog. Undo brings the last one back.
 * @property {(section: string) => void} showOpen Shows the Open dialog at one of its sections.
 * @property {(error: unknown) => void} refuse Says why something was refused.
 */

/** @typedef {{ source: Source, isPuzzle?: boolean, view?: View }} Opening With neither `isPuzzle` nor `view`, the tab stays. */

/**
 * @typedef {object} Feature What a feature adds to the page.
 * @property {Section} [inOpen]
 * @property {Section} [inNew]
 * @property {() => Dialog} [shareDialog] What the header's Share opens.
 * @property {() => Section | undefined} [sharedInstead] Share's first section, while the board is part of something larger.
 * @property {() => Child[]} [inShare] More rows under the board's link.
 * @property {() => Child[]} [besideAnswer] Built once. It must stay hidden while it does not apply.
 * @property {() => ((notice: HTMLElement) => HTMLElement) | undefined} [screen] While it wants the workbench's place: what builds its screen, around the page's message.
 * @property {() => Next | undefined} [afterPuzzle] What Play offers when a puzzle is over.
 * @property {(text: string) => boolean} [receive] Takes a pasted text or file if it is its own, and tells whether it was.
 * @property {(link: Link) => boolean} [openLink] The same, for an address.
 * @property {() => Link | undefined} [link] The address to show instead of the board's, while there is one.
 */

export {};
