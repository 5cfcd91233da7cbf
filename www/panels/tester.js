// The "Test my code" dialog. The page only writes the test; it never runs anyone's code.

/** @import { CodeLanguage } from "../export/test-program.js" */
import { computed, signal } from "@preact/signals-core";
import { testBoards } from "#core";
import { testProgram } from "../export/test-program.js";
import { text } from "../text/index.js";
import { copy } from "./clipboard.js";
import { openDialog } from "./dialogs.js";
import { bind, bindRadios, bindText, byId, onClick } from "./dom.js";

export function mountTester() {
  const codeLanguage = signal(/** @type {CodeLanguage} */ ("python"));
  const boards = computed(() => (openDialog.value === "tester" ? testBoards() : []));
  const program = computed(() => testProgram(codeLanguage.value, boards.value, text()));
  bindRadios("code", codeLanguage);
  bindText("tester-intro", () => text().testerIntro(boards.value.length));
  bindText("tester-how", () => text().testerHow[codeLanguage.value]);
  bind(byId("test-program", HTMLTextAreaElement), "value", () => program.value);
  onClick("copy-test", () => copy(program.value));
}
