// What is known about the fewest moves, and how to say no more than that.

/** @import { ErrorDetails, Move, PackedBoard as Board, Reason, Standing } from "#core" */
/** @import { Words } from "../text/grammar.js" */
import * as ANSWER from "../text/answer.js";
import * as COMMON from "../text/common.js";
import * as EDITOR from "../text/editor.js";
import { hasHelpers } from "./board.js";
import { describeError } from "./describe.js";
import { nameRobot } from "./robots.js";
import { variantOf } from "./variant.js";

/**
 * @typedef {object} Answer
 * @property {Standing["status"] | "stopped" | "failed"} status
 * @property {Move[]} [route] The shortest found. Only `solved` says that none is shorter.
 * @property {number} atLeast No route is shorter than this.
 * @property {Reason} [reason] For `unreachable`.
 * @property {ErrorDetails} [error] For `failed`.
 */

/** @type {Answer} */
export const NOTHING_KNOWN = { status: "searching", atLeast: 0 };

/**
 * Adds a search's news to what is known. Only a shorter route replaces a route, so a playback of it goes on.
 * @type {(known: Answer, news: Standing) => Answer}
 */
export function informed(known, news) {
  if (news.status === "unreachable") return { ...news, atLeast: 0 };
  const found = news.status === "solved" ? news.route : news.best;
  const route = known.route && (!found || known.route.length <= found.length) ? known.route : found;
  const atLeast = Math.max(known.atLeast, news.status === "solved" ? news.route.length : news.atLeast);
  return { status: route?.length === atLeast ? "solved" : news.status, route, atLeast };
}

/** The proved fewest moves, if there is a route and the proof is done. @type {(answer: Answer) => number | undefined} */
export const optimumOf = ({ status, route }) => (status === "solved" ? route?.length : undefined);

/** The answer in a few words, such as "7 moves" or "27 moves so far". @type {(words: Words, answer: Answer) => string} */
export function answerFigure(words, { status, route, atLeast }) {
  if (status === "unreachable") return "-1";
  if (route) return (status === "solved" ? words(COMMON)().moves : words(ANSWER)().soFar)(route.length);
  if (atLeast > 0) return words(ANSWER)().atLeast(atLeast);
  return status === "searching" ? "…" : "?";
}

/** What stands under the figure: the rule, why there is no route, or how far the search got. @type {(words: Words, board: Board, answer: Answer) => string} */
export function answerSentence(words, board, answer) {
  const text = words(ANSWER)();
  const variant = variantOf(board)?.say(words);
  if (variant && answer.status === "solved") return variant.aim;
  if (variant && answer.reason) return variant.noRoute;
  if (answer.status === "solved") return board.rules.goalStops ? text.ruleGoalStops : text.rule;
  if (answer.reason === "out-of-reach" && hasHelpers(board)) return text.walledOff;
  if (answer.reason) return text.reasons[answer.reason];
  const bound = answer.route && answer.atLeast > 0 ? `${text.noneUnder(answer.atLeast)} ` : "";
  return bound + whyUnfinished(words, answer);
}

/** @type {(words: Words, answer: Answer) => string} */
export function whyUnfinished(words, { status, error }) {
  if (status === "failed") return describeError(words, error);
  if (status === "limit") return words(ANSWER)().outOfMemory;
  return status === "stopped" ? words(ANSWER)().stopped : words(COMMON)().searching;
}

/** The switches, for a board on which they matter: a hidden rule looks like a wrong answer. @type {(words: Words, board: Board) => string} */
export function describeRules(words, board) {
  const { rules } = words(ANSWER)();
  const { anyRobot, mustTurn, goalStops } = board.rules;
  const finisher = anyRobot ? rules.anyRobot : rules.only(nameRobot(words, board, 0));
  const said = [
    hasHelpers(board) && finisher,
    mustTurn ? rules.mustTurn : hasHelpers(board) && rules.needNotTurn,
    goalStops && (variantOf(board)?.say(words) ?? words(EDITOR)()).goalStops,
  ];
  return said.filter(Boolean).join(" · ");
}
