// The score, and what there is to say about the position.

/** @import { Verdict } from "../../widgets/verdict.js" */
/** @import { ModeNeeds } from "../mode.js" */
/** @import { Game } from "./game.js" */
import { describeRules, whyUnfinished } from "../../model/answer.js";
import { describeWay } from "../../model/describe.js";
import { variantOf } from "../../model/variant.js";
import * as PLAY from "../../text/play.js";
import { searchActions } from "../../widgets/verdict.js";
import { HINTS } from "./game.js";

/** @type {(needs: Pick<ModeNeeds, "ui" | "session">, game: Game) => Verdict} */
export function gameVerdict({ ui: { words }, session }, game) {
  const text = words(PLAY)();
  const { played, hint, shownFinish } = game.state.value;
  const [board, optimum] = [session.board.value, game.optimum.value];
  const answer = game.solver.value.answer.value;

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
  const [fromHere, fromStart] = [game.solver.value, session.solver].map(searchActions);
  function stop() {
    fromHere.stop?.();
    fromStart.stop?.();
  }

  return {
    figure: text.score(played.length, optimum),
    sentence: game.isWon.value ? onWin() : onTheWay(),
    tone: game.isWon.value && !shownFinish ? "win" : undefined,
    rules: describeRules(words, board),
    stop: fromHere.stop || fromStart.stop ? stop : undefined,
    retry: fromHere.retry,
  };
}
