// Keeps the board in the address bar and in storage, and decides what a new page opens on.

/** @import { PackedBoard as Board } from "#core" */
/** @import { Work } from "./document.js" */
import { batch, effect } from "@preact/signals-core";
import { codeOf, pack } from "#core";
import { describeError } from "../text/index.js";
import { activeSeries, board, currentWork, open, history as steps } from "./document.js";
import { EXAMPLES } from "./examples.js";
import { notify, tab } from "./interface.js";
import { boardFrom, entries, entry, read, remove, shelve, shelvedBoard, write } from "./storage.js";

const MAX_DRAFTS = 30;
/** Safari throws after 100 changes of address in 30 seconds. */
const ADDRESS_DELAY_MS = 400;
const MAX_ADDRESS_CODE = 30_000;

/**
 * The draft of each line of work in this tab, and the code that the tab last wrote there.
 * @type {WeakMap<Work, { name: string, code: string }>}
 */
const drafts = new WeakMap();
/** The fragment that this tab last wrote or opened. It may lag behind the board. */
let fragment = "";

/** @type {(board: Board, isPlay: boolean) => string} */
export const fragmentFor = (board, isPlay) => `#${isPlay ? "play" : "board"}=${codeOf(board)}`;

/** Opens the board in the address, if there is one. */
function openLink() {
  const [, kind, code] = /^#(board|play)=(.*)$/s.exec(location.hash) ?? [];
  if (!kind) return false;
  try {
    const linked = boardFrom(code);
    fragment = location.hash;
    batch(() => {
      tab.value = kind === "play" ? "play" : "solution";
      open(linked, { isWork: false });
    });
    return true;
  } catch (error) {
    notify(describeError(error), true);
    return false;
  }
}

function restore() {
  const saved = read(
    "tab",
    (value) => ({
      board: boardFrom(value.code),
      fragment: value.fragment,
      isPlay: value.isPlay,
      draft: String(value.draft),
      code: String(value.code),
    }),
    "sessionStorage",
  );
  const isReload = saved?.fragment === location.hash;
  if (!isReload && openLink()) return;

  if (saved) {
    fragment = location.hash;
    if (saved.isPlay) tab.value = "play";
    open(saved.board, { isWork: false });
    if (saved.draft) drafts.set(currentWork(), { name: saved.draft, code: saved.code });
    return;
  }
  const [newest] = entries("draft");
  open((newest && shelvedBoard("draft", newest.name)) || pack(EXAMPLES.official1()), { isWork: false });
}

/**
 * Adds a board to the recent ones, and returns its name there.
 * @param {string} code
 */
export function newDraft(code) {
  const name = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  if (shelve("draft", name, code)) for (const old of entries("draft").slice(MAX_DRAFTS)) remove(`draft/${old.name}`);
  return name;
}

function save() {
  const code = codeOf(board.peek());
  const work = currentWork();
  const draft = drafts.get(work);
  if (draft ? draft.code !== code : board.peek() !== work.untouched) {
    // A duplicated tab starts with the same draft, and whichever writes second moves out.
    const isOurs = draft && entry("draft", draft.name)?.code === draft.code;
    if (isOurs) shelve("draft", draft.name, code);
    drafts.set(work, { name: isOurs ? draft.name : newDraft(code), code });
  }
  write(
    "tab",
    { code, fragment, draft: drafts.get(work)?.name ?? "", isPlay: tab.peek() === "play" },
    "sessionStorage",
  );
}

function updateAddress() {
  const whole = fragmentFor(board.peek(), tab.peek() === "play");
  fragment = whole.length <= MAX_ADDRESS_CODE ? whole : "";
  history.replaceState(null, "", location.href.split("#")[0] + fragment);
  save();
}

export function startSession() {
  restore();
  steps.value = { past: [], future: [] };

  const first = board.peek();
  effect(() => {
    const [shown, isPlay] = [board.value, tab.value === "play"];
    // A plain address stays plain until there is something to put in it.
    const isAsLoaded = shown === first && !isPlay && location.hash === "";
    if (activeSeries.value) return;
    save();
    if (isAsLoaded) return;
    const timer = setTimeout(updateAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });

  addEventListener("hashchange", openLink);
  // A long series, such as hardening, may be cut off.
  addEventListener("pagehide", save);
}
