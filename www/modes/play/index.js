// The Play tab: the user slides the robots, and the answer stays hidden.

/** @import { ModeKind, ModeNeeds } from "../mode.js" */
import { describeSlide } from "../../model/describe.js";
import { onChange } from "../../session/scope.js";
import * as PLAY from "../../text/play.js";
import { mountGameBar, mountHelp } from "./controls.js";
import { createGame } from "./game.js";
import { createInput } from "./input.js";
import { createNext } from "./next.js";
import { createScene } from "./scene.js";
import { gameVerdict } from "./verdict.js";

/** @satisfies {ModeKind} */
export const play = { name: "play", label: (words) => words(PLAY)().play, hidesAnswer: true, create: createPlay };

/** @param {ModeNeeds} needs */
function createPlay(needs) {
  const { ui, session } = needs;
  const game = createGame(needs);
  const next = createNext(needs);
  const { input, pageKey } = createInput(needs, game);

  onChange(game.played, (moves) => {
    const last = moves.at(-1);
    if (last) ui.announce(describeSlide(ui.words, session.board.peek(), last));
  });

  return {
    game,
    next,
    scene: createScene(needs, game),
    route: game.played,
    verdict: () => gameVerdict(needs, game),
    input: () => input,
    pageKey,
    /** @param {Element} root */
    mountControls: (root) => mountGameBar(root, { ...needs, game, next }),
    /** @param {Element} root */
    mountPanel: (root) => mountHelp(root, ui),
    restore: game.restore,
  };
}
