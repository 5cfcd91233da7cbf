// The steps of a learner's search in words. Each sentence is a fact about their run.

/** @import { Direction, WrongStep } from "#core" */
/** @import { CodeRecording } from "../../engine/examine.js" */
/** @import { Words } from "../../text/grammar.js" */
/** @import { Facts } from "../../text/recording.js" */
import * as BOARD from "../../text/board.js";
import * as RECORDING from "../../text/recording.js";

/** @typedef {[row: number, column: number]} Place A faulty search may take it off the board. */

/** @param {Place} [place] */
export const namePlace = (place) => (place ? `(${place.join(",\u00a0")})` : "");

/** None unless the two are different places in one row or column. @type {(from?: Place, to?: Place) => Direction | undefined} */
export function directionBetween(from, to) {
  if (!from || !to || (from[0] === to[0]) === (from[1] === to[1])) return undefined;
  if (from[0] === to[0]) return to[1] < from[1] ? "left" : "right";
  return to[0] < from[0] ? "up" : "down";
}

/** @type {(words: Words, recording: CodeRecording, step: Partial<Omit<WrongStep, "kind">>, way?: Direction) => Facts} */
const factsOf = (words, { got, search }, { line, cell, from, other, count = 0, needs = 0 }, way) => ({
  line,
  count,
  needs,
  cell: namePlace(cell),
  from: namePlace(from),
  other: namePlace(other),
  way: way ? words(BOARD)().directions[way] : "",
  got: typeof got === "number" ? String(got) : "",
  isRecursive: search.isRecursive,
});

/** The phrases that make up a wrong step's sentence. @type {(wrong: WrongStep, recording: CodeRecording) => (string | false)[]} */
function phrasesOf({ kind, cell, from, other, cause, count }, { got, search }) {
  switch (kind) {
    case "wrong-start":
      return ["wrongStart"];
    case "not-a-stop":
      if (!other) return [from ? "notInLine" : "fromNowhere"];
      return [directionBetween(from, other) ? "stopsElsewhere" : "isBlocked"];
    case "missed-stop":
      return ["missed", cause ?? "fullStop"];
    case "longer-route":
      return cause === "turned-away" ? ["late", cause] : [cause ?? "late", "shorterRoute"];
    case "repeats":
      return ["repeats"];
    case "wrong-return": {
      const sofar = search.isStepwise ? [] : ["realSlides", cell !== undefined && "reachedGoal"];
      return [...sofar, "returns", got === -1 && count > 0 ? "stillWaiting" : "fullStop"];
    }
  }
}

/** The first wrong step, or nothing if there is none. @type {(words: Words, recording?: CodeRecording) => string} */
export function describeWrongStep(words, recording) {
  const wrong = recording?.search.wrong;
  if (!wrong) return "";
  const way = directionBetween(wrong.kind === "longer-route" ? wrong.other : wrong.from, wrong.cell);
  const facts = factsOf(words, recording, wrong, way);
  const phrases = words(RECORDING)().wrong;
  return phrasesOf(wrong, recording)
    .map((phrase) => (phrase ? phrases[phrase](facts) : ""))
    .join("");
}

/** The last of the first `count` steps. @type {(words: Words, recording: CodeRecording, count: number) => string} */
export function describeStep(words, recording, count) {
  const text = words(RECORDING)();
  const { steps } = recording.search;
  const step = steps[count - 1];
  if (!step) return text.beforeStart;
  const isStart = step.kind === "add" && step.moves === 0;
  const said = text.steps[isStart ? "start" : step.kind](factsOf(words, recording, step));
  return recording.isCut && count === steps.length ? `${said} ${text.isCut}` : said;
}
