// Shows each result of the `check --watch` that serves this page.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
import { signal } from "@preact/signals-core";
import * as PROGRAMS from "../../text/programs.js";
import { fromMessage, WATCH_PATH, WATCH_STREAM } from "./watch-message.js";

export const isWatchPage = () =>
  ["localhost", "127.0.0.1"].includes(location.hostname) && location.pathname.startsWith(WATCH_PATH);

/**
 * Gives what to say about it, which is nothing on any other page.
 * @type {(needs: ModeNeeds, draft: Draft, checker: Checker) => () => string}
 */
export function followCommand({ ui }, draft, checker) {
  if (!isWatchPage()) return () => "";
  const text = ui.words(PROGRAMS);
  const [file, hasEnded] = [signal(""), signal(false)];
  const stream = new EventSource(WATCH_STREAM);
  stream.onerror = () => {
    // Another run of the command has another secret, so this address will not come back.
    stream.close();
    hasEnded.value = true;
  };
  stream.onmessage = ({ data }) => {
    const watched = fromMessage(data);
    const source = watched.source.replace(/\r\n?/g, "\n");
    file.value = watched.file;
    // The file is the learner's copy, so the page does not store another.
    draft.showSample(source);
    draft.pickLanguage(watched.language ?? "");
    // The code comes first, since a change to it clears the lines that are lit.
    checker.show({ ...watched, source });
  };
  return () => (hasEnded.value ? text().watchEnded : file.value ? text().watching(file.value) : text().watchStarting);
}
