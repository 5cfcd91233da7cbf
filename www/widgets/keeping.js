// What any view says about kept work: that it is not stored, or where it went when it was deleted.

/** @import { Store } from "../store/store.js" */
/** @import { Ui } from "./ui.js" */
import { writeBackup } from "../store/backup.js";
import { DAYS_KEPT } from "../store/deleted.js";
import * as STORE from "../text/store.js";
import { download } from "./clipboard.js";
import { button } from "./controls.js";
import { create, filled } from "./dom.js";

/** @type {(ui: Ui, store: Store) => HTMLElement} */
export const backupButton = (ui, store) =>
  button(
    () => ui.words(STORE)().saveAll,
    () => download(ui, "ricochet-boards.json", new Blob([writeBackup(store)], { type: "application/json" })),
  );

/** It is empty while everything is stored. @type {(ui: Ui, store: Store) => HTMLElement} */
export const storageWarning = (ui, store) =>
  filled(create("div", { className: "storage-warning", "aria-live": "polite" }), () =>
    store.isUnsaved.value ? [create("span", {}, () => ui.words(STORE)().cannotSave), backupButton(ui, store)] : [],
  );

/** Says what has gone to Recently deleted, and offers it back. @type {(ui: Ui, store: Store, key: string, say: () => string) => void} */
export function sayDeleted(ui, store, key, say) {
  const text = ui.words(STORE);
  function run() {
    store.deleted.restore(key);
    ui.notify({ say: () => text().restored });
  }
  ui.notify({ say: () => `${say()} ${text().keptFor(DAYS_KEPT)}`, action: { label: () => text().restore, run } });
}
