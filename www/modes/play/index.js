// The Play tab: the user slides the robots, and the answer stays hidden.

/** @import { ModeKind, ModeNeeds } from "../mode.js" */
import { describeSlide } from "../../model/describe.js";
import { onChange } from "../../session/scope.js";
import * as PLAY from "../../text/play.js";
import { createAttempt } from "./attempt.js";
import { mountAttemptBar, mountHelp } from "./controls.js";
import { createInput } from "./input.js";
import { createNext } from "./next.js";
import { createScene } from "./scene.js";
import { attemptVerdict } from "./verdict.js";

/** @satisfies {ModeKind} */
export const play = { name: "play", label: (words) => words(PLAY)().play, hidesAnswer: true, create: createPlay };

/** @param {ModeNeeds} needs */
function createPlay(needs) {
  const { ui, session } = needs;
  const attempt = createAttempt(needs);
  const next = createNext(needs);
  const { input, pageKey } = createInput(needs, attempt);

  onChange(attempt.played, (moves) => {
    const last = moves.at(-1);
    if (last) ui.announce(describeSlide(ui.words, session.board.peek(), last));
  });

  return {
    attempt,
    next,
    scene: createScene(needs, attempt),
    route: attempt.played,
    verdict: () => attemptVerdict(needs, attempt),
    input: () => input,
    pageKey,
    /** @param {Element} root */
    mountControls: (root) => mountAttemptBar(root, { ...needs, attempt, next }),
    /** @param {Element} root */
    mountPanel: (root) => mountHelp(root, ui),
    restore: attempt.restore,
  };
}
