// An outcome in words. They claim only what the answers showed.

/** @import { CodeFailure, CodeTrial, CodeVerdict } from "#core" */
/** @import { Problem, Reply } from "../../engine/runners/protocol.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Verdict } from "../../widgets/verdict.js" */
/** @import { Outcome } from "./checker.js" */
import { MOST_PRINTED } from "../../engine/runners/protocol.js";
import { nameCell, nameSize } from "../../model/describe.js";
import * as BOARD from "../../text/board.js";
import * as CODE from "../../text/code.js";
import { lineOfOddSpaces, lineOfSharedRow } from "./languages.js";
import { describeWrongStep } from "./steps.js";

/** @typedef {typeof CODE.en} Text */

const MOST_QUOTED = 200;

/** @type {(...sentences: (string | false | undefined)[]) => string} */
export const join = (...sentences) => sentences.filter(Boolean).join(" ");

/** @type {(message: string) => string} */
const brief = (message) => (message.length > MOST_QUOTED ? `${message.slice(0, MOST_QUOTED)}…` : message);

/** A larger answer, such as `sys.maxsize`, is kept as this one. */
const LARGEST_ANSWER = 2 ** 31 - 1;

/** @type {(answer: number) => string} */
const spell = (answer) => (answer === LARGEST_ANSWER ? `≥${answer}` : String(answer));

/** @type {(text: Text, error: { message?: string, line?: number }) => string} */
const errorWords = (text, { line, message = "" }) => (line ? text.line(line) : "") + brief(message);

/** @type {(words: Words, outcome: Outcome) => Verdict} */
export function verdictOn(words, outcome) {
  const text = words(CODE)();
  const { problem, verdict, aside, outgrewStack } = outcome;
  if (!verdict) return problemVerdict(text, /** @type {Problem} */ (problem));
  const { failure, trials } = verdict;
  const said = failure ? failureVerdict(words, failure, onlyAnswer(trials), outcome) : passVerdict(text, verdict);
  const oddLine = lineOfOddSpaces(outcome.source ?? "");
  const passedOver = aside && text.aside(aside.line, brief(aside.message));
  return {
    ...said,
    note: join(said.note, outgrewStack && text.ourStack, passedOver, oddLine !== undefined && text.oddSpaces(oddLine)),
  };
}

/** @type {(text: Text, verdict: CodeVerdict) => Verdict} */
function passVerdict(text, { trials, isCutShort }) {
  const count = trials.filter(({ got, expected }) => got === expected).length;
  if (isCutShort) return { figure: text.unfinished, sentence: text.rightSoFar(count) };
  return { figure: text.passed, sentence: text.passedAll(count), tone: "win" };
}

/** @type {(text: Text, problem: Problem) => Verdict} */
function problemVerdict(text, problem) {
  const sentence = {
    syntax: errorWords(text, problem),
    compile: errorWords(text, problem),
    unsupported: text.unsupported(problem.message ?? ""),
    download: text.downloadFailed,
    "no-solution": text.noSolution,
    "no-python": text.runElsewhere,
    "no-worker": text.runElsewhere,
  }[problem.kind];
  return { figure: text.problems[problem.kind], sentence, tone: "bad" };
}

/** The number that it gave on every board, if there is one. @type {(trials: CodeTrial[]) => number | undefined} */
const onlyAnswer = ([first, ...others]) =>
  typeof first?.got === "number" && others.every(({ got }) => got === first.got) ? first.got : undefined;

/** @type {(words: Words, failure: CodeFailure, always: number | undefined, outcome: Outcome) => Verdict} */
function failureVerdict(words, { board, trial, mistake, isOnlySlow, isInconsistent }, always, { reply, recording }) {
  const text = words(CODE)();
  const { got, expected, isSmall } = trial;
  const cause = describeWrongStep(words, recording) || (mistake && text.mistakes[mistake][0]);
  if (isInconsistent) return { figure: text.changes, sentence: text.inconsistent, tone: "bad" };
  if (isOnlySlow) {
    return { figure: text.slow, sentence: join(got === "timed-out" ? text.slowHere : text.hungryHere, cause) };
  }
  if (!isSmall && (got === "timed-out" || got === "out-of-memory")) {
    return { figure: text.tooSlow, sentence: join(text.ranOut(nameSize(board)), cause), tone: "bad" };
  }
  const lead = always === undefined ? undefined : text.always(spell(always));
  return boardVerdict(words, { ...reply, answer: got }, expected, cause || lead);
}

/** On one board. @type {(words: Words, reply: Reply, expected: number, cause?: string) => Verdict} */
export function boardVerdict(words, reply, expected, cause) {
  const text = words(CODE)();
  const { answer, message, printed = "", isOurStack } = reply;
  if (typeof answer === "number") {
    const figure = text.yoursAndRight(spell(answer), expected);
    if (answer === expected) return { figure, sentence: text.rightHere, tone: "win" };
    return { figure, sentence: cause || text.wrongHere, tone: "bad" };
  }

  const [figure, ending] = text.endings[answer];
  const isFlood = answer === "timed-out" && printed.length > MOST_PRINTED;
  const isOurLack = /No module named|Cannot find module/.test(message ?? "");
  const error = message && (answer === "wrong-type" ? text.returned(brief(message)) : errorWords(text, reply));
  const isUnexplained = answer === "crashed" && !message;
  return {
    figure,
    sentence: join(cause || (isUnexplained ? text.stopped : ending), isFlood && text.flooded, error),
    note: isOurLack ? text.noModule : isOurStack && !cause ? text.ourStack : text.rightAnswer(expected),
    tone: "bad",
  };
}

/** What the named mistake is, and its fix. @type {(words: Words, outcome: Outcome) => [what: string, fix: string] | undefined} */
export function describeMistake(words, { verdict }) {
  const mistake = verdict?.failure?.mistake;
  return mistake && words(CODE)().mistakes[mistake];
}

/** Where to look, when the mistake has no name. @type {(words: Words, outcome: Outcome) => string} */
export function describeLeads(words, { verdict, recording, source = "" }) {
  if (!verdict?.failure || verdict.failure.mistake || verdict.failure.isOnlySlow) return "";
  const [text, line] = [words(CODE)(), lineOfSharedRow(source)];
  const neverArrives = onlyAnswer(verdict.trials) === -1 && !recording;
  return join(line !== undefined && text.sharedRow(line), neverArrives && text.neverArrives);
}

/** @type {(trial: CodeTrial) => keyof Text["symptoms"]} */
function symptomOf({ got, expected }) {
  if (got === "timed-out" || got === "out-of-memory") return "unfinished";
  if (typeof got !== "number") return got === "wrong-type" ? "noNumber" : "error";
  if (expected < 0) return "falseRoute";
  if (got === -1) return "falseNoRoute";
  return got < expected ? "low" : "high";
}

/** How often it failed, and in what ways. @type {(words: Words, verdict: CodeVerdict) => string} */
export function describeSymptoms(words, { trials, failure }) {
  const text = words(CODE)();
  const failed = trials.filter(({ got, expected }) => got !== expected);
  if (failure?.isOnlySlow) return text.rightWhereFinished(trials.length - failed.length);
  if (trials.length === 1) return text.failedAtOnce;
  const symptoms = failed.map(symptomOf);
  const ways = [...new Set(symptoms)].map((symptom) =>
    text.onBoards(symptoms.filter((other) => other === symptom).length, text.symptoms[symptom]),
  );
  const isOnlyLarge = !failure?.trial.isSmall && !failed.some(({ isSmall }) => isSmall);
  return join(text.failedOn(failed.length, trials.length), ...ways, isOnlyLarge && text.onlyLarge);
}

/** The first wrong cell of the map, and its slide. @type {(words: Words, failure: CodeFailure) => string} */
export function describeFirstWrong(words, { board, firstWrong }) {
  if (!firstWrong) return "";
  const text = words(CODE)();
  const { goal, got, expected } = firstWrong.trial;
  const yours = typeof got === "number" ? spell(got) : `“${text.endings[got][0]}”`;
  const wrong = text.firstWrong(nameCell(board, goal), yours, expected);
  if (!firstWrong.slide) return join(wrong, text.noSlide);
  const [{ direction, from, to }, move] = firstWrong.slide;
  const describeSlide = to === goal ? text.stopsThere : text.passesOver;
  return join(
    wrong,
    describeSlide(move, words(BOARD)().directions[direction], nameCell(board, from), nameCell(board, to)),
  );
}
