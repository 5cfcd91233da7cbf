// The score, and what there is to say about the position.

/** @import { Verdict } from "../../widgets/verdict.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Attempt } from "./attempt.js" */
import { describeRules, whyUnfinished } from "../../model/answer.js";
import { describeWay } from "../../model/describe.js";
import { variantOf } from "../../model/variant.js";
import * as PLAY from "../../text/play.js";
import { searchActions } from "../../widgets/verdict.js";
import { HINTS } from "./attempt.js";

/** @type {(needs: Pick<ModeNeeds, "ui" | "session">, attempt: Attempt) => Verdict} */
export function attemptVerdict({ ui: { words }, session }, attempt) {
  const text = words(PLAY)();
  const { played, hint, shownFinish } = attempt.state.value;
  const [board, optimum] = [session.board.value, attempt.optimum.value];
  const answer = attempt.solver.value.answer.value;

  const variant = variantOf(board)?.say(words);
  const { playGoal, cannotBeSolved, stuck } = variant
    ? { playGoal: variant.aim, cannotBeSolved: variant.noRoute, stuck: variant.stuck }
    : text;

  function onWin() {
    if (shownFinish) return shownFinish === "best" ? text.wasShown : text.wasShownUnproved;
    if (optimum === undefined) return text.solved;
    return played.length === optimum ? text.perfect : text.longerBy(played.length - optimum);
  }

  function onTheWay() {
    if (answer.status === "unreachable") return played.length === 0 ? cannotBeSolved : stuck;
    // Beside the goal's sentence, "Try again" would seem to mean the puzzle.
    const isCutOff = answer.status === "failed" || answer.status === "stopped";
    if (hint === HINTS.none) return isCutOff ? whyUnfinished(words, answer) : playGoal;
    if (!answer.route) return whyUnfinished(words, answer);
    const left = (answer.status === "solved" ? text.movesLeft : text.movesLeftAtMost)(answer.route.length);
    return hint === HINTS.nextSlide ? `${left} ${text.nextSlide(describeWay(words, board, answer.route[0]))}` : left;
  }

  // The board's own search may be running beside the one from here.
  const [fromHere, fromStart] = [attempt.solver.value, session.solver].map(searchActions);
  function stop() {
    fromHere.stop?.();
    fromStart.stop?.();
  }

  return {
    figure: text.score(played.length, optimum),
    sentence: attempt.isWon.value ? onWin() : onTheWay(),
    tone: attempt.isWon.value && !shownFinish ? "win" : undefined,
    rules: describeRules(words, board),
    stop: fromHere.stop || fromStart.stop ? stop : undefined,
    retry: fromHere.retry,
  };
}
