// Messages that come and go, seen or only heard.

import { effect } from "@preact/signals-core";
import { announcement, notice } from "../state/interface.js";
import { storageTrouble } from "../state/storage.js";
import { text } from "../text/index.js";
import { bindShown, bindText, byId, onClick } from "./dom.js";

const NOTICE_MS = 6000;

export function mountNotices() {
  const dismiss = () => {
    notice.value = undefined;
  };
  bindText("notice-text", () => notice.value?.sentence);
  bindShown("dismiss", () => notice.value);
  onClick("dismiss", dismiss);
  effect(() => {
    const timer = notice.value?.isProblem === false ? setTimeout(dismiss, NOTICE_MS) : undefined;
    return () => clearTimeout(timer);
  });

  // A new node each time, so that the same sentence is read again.
  announcement.subscribe(({ sentence }) => byId("announcer").replaceChildren(sentence));
  bindText("storage-note", () => storageTrouble.value && text()[storageTrouble.value]);
}
