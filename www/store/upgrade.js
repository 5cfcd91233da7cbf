// Brings what earlier releases stored into today's form. It is one change, so if that does not fit, the old form stays.

/** @import { LocalStorage } from "./storage.js" */
/** @import { Shelves } from "./store.js" */
import { LEARN } from "../model/set.js";
import { playedFrom } from "./progress.js";
import { setFrom } from "./sets.js";
import { codeFrom } from "./solutions.js";

/** @type {(storage: LocalStorage, shelves: Shelves) => void} */
export function upgrade(storage, { solutions, sets, progress }) {
  storage.together(() => {
    // There was one text in My code, and one more set aside while a sample was shown.
    const code = storage.read("code");
    if (code) {
      solutions.keep(codeFrom({ source: code.setAside }));
      solutions.keep(codeFrom(code), "code");
    }

    // A set had its id in its key, and held the progress at its puzzles.
    for (const stored of storage.entries("set")) {
      const set = setFrom(stored);
      if (!set || stored.id) continue;
      const id = stored.key.slice("set/".length);
      progress.record(playedFrom(stored.puzzles));
      if (id === LEARN) storage.remove(stored.key);
      else sets.put({ ...set, id, key: stored.key });
    }
  });
}
