// Checks code outside the page, in three steps: copy a program, run it, and paste what it prints.

/** @import { ModeNeeds } from "../mode.js" */
/** @import { Checker } from "./checker.js" */
/** @import { Draft } from "./draft.js" */
/** @import { CodeLanguage } from "./languages.js" */
/** @import { Hooks } from "./programs/languages.js" */
import { loadBeside } from "../../engine/beside.js";
import * as CODE from "../../text/code.js";
import * as STEPS from "../../text/programs.js";
import { copy, download } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { create, follow } from "../../widgets/dom.js";
import { isProgram, writeProgram } from "./programs/index.js";
import { PROGRAMS } from "./programs/languages.js";
import { readCompileError } from "./programs/output.js";
import { readReport } from "./programs/report.js";

/** A browser lets a press copy text for only a few seconds, so the parsers are not waited for longer. */
const MOST_WAIT_MS = 3000;

/** @typedef {ReturnType<typeof createElsewhere>} Elsewhere */

/** The draft's language, unless there is nothing to check: then it says why. @type {(needs: ModeNeeds, draft: Draft) => CodeLanguage | undefined} */
export function readyLanguage({ ui }, draft) {
  const [source, language] = [draft.source.peek(), draft.language.peek()];
  const obstacle = !source.trim() ? "needsCode" : isProgram(source) ? "isProgram" : !language && "needsLanguage";
  if (!obstacle) return language;
  ui.notify({ say: () => ui.words(CODE)()[obstacle], isProblem: true });
  return undefined;
}

/** None for a language without them, or if they cannot be had. @type {(language?: CodeLanguage) => Promise<Hooks | undefined>} */
async function hooksFor(language) {
  if (language !== "java" && language !== "cpp") return undefined;
  const gaveUp = new Promise((resolve) => setTimeout(resolve, MOST_WAIT_MS));
  return Promise.race([loadBeside("hooks").catch(() => undefined), gaveUp]);
}

/**
 * @param {ModeNeeds} needs
 * @param {Draft} draft
 * @param {Checker} checker
 */
export function createElsewhere(needs, draft, checker) {
  const { ui, engine } = needs;
  const text = ui.words(STEPS);
  /** The code as it was last handed over, which is what a pasted output is about. */
  let handedOver = "";
  /** Once the copy with hooks has failed to compile, programs leave it out. */
  let hooksFail = false;

  /** @param {(program: string, file: string) => void} use */
  async function withProgram(use) {
    const [language, source] = [readyLanguage(needs, draft), draft.source.peek()];
    if (!language) return;
    const hooks = hooksFail ? undefined : await hooksFor(language);
    const program = writeProgram(language, source, { questions: engine.core.codeQuestions(), hooks });
    if (typeof program !== "string") return checker.show({ problem: program, source });
    handedOver = source;
    use(program, PROGRAMS[language].file);
  }

  /** Shows what a report or a compiler's error says, and tells whether it was one. @param {string} pasted */
  async function receive(pasted) {
    const found = (await readReport(engine.core, pasted, draft.source.peek(), handedOver)) ?? errorIn(pasted);
    if (typeof found === "object") {
      ui.notify(undefined);
      checker.show(found);
    } else ui.notify({ say: () => text().unreadable[found], isProblem: true });
    return found !== "no-report";
  }

  /** @param {string} pasted */
  function errorIn(pasted) {
    const source = handedOver || draft.source.peek();
    const error = readCompileError(pasted, source);
    if (!error) return "no-report";
    hooksFail ||= error.isInHooks;
    const { message, line } = error;
    return error.isInHooks
      ? "hooks-fail"
      : { problem: { kind: /** @type {const} */ ("compile"), message, line }, source };
  }

  return {
    receive,
    copy: () => withProgram((program) => copy(ui, program)),
    download: () => withProgram((program, file) => download(ui, file, new Blob([program]))),
  };
}

/** @type {(needs: ModeNeeds, draft: Draft, elsewhere: Elsewhere, isOnlyWay: () => boolean) => HTMLElement} */
export function elsewhereSteps({ ui }, draft, elsewhere, isOnlyWay) {
  const text = ui.words(STEPS);
  const program = () => PROGRAMS[draft.language.value ?? "java"];
  // The parsers are then at hand by the time that Copy is pressed.
  follow(() => draft.language.value, hooksFor);

  const label = () => text().pasteBack;
  const output = create("textarea", { id: "code-report", rows: 1, placeholder: label, "aria-label": label });
  output.addEventListener("input", async () => {
    // Emptied for the next run's output, which might otherwise land inside this one.
    if (output.value.trim() && (await elsewhere.receive(output.value))) output.value = "";
  });

  const commands = () => program().commands(navigator.userAgent.includes("Windows")).join("\n");
  const steps = [
    [
      row(
        button(() => text().copyProgram, elsewhere.copy, { id: "code-copy", className: "primary" }),
        button(() => text().download, elsewhere.download, { id: "code-download" }),
      ),
    ],
    [() => text().run(program().file), create("pre", { id: "code-commands", tabIndex: 0 }, commands)],
    [output],
  ];
  return create(
    "details",
    { id: "code-elsewhere", open: isOnlyWay, hidden: () => !draft.language.value },
    create("summary", {}, () => text().elsewhere),
    create("ol", {}, ...steps.map((parts) => create("li", {}, ...parts))),
    note(() => text().orWatch(program().file.replace(".cjs", ".js"))),
  );
}
