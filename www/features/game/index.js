// A referee for the board game. It lives in New, and beside the answer while the board is a game's.

/** @import { App, Feature } from "../../app/app.js" */
import { play } from "../../modes/play/index.js";
import { onChange, watch } from "../../session/scope.js";
import * as TABLE from "../../text/table.js";
import { copy } from "../../widgets/clipboard.js";
import { button, note, row } from "../../widgets/controls.js";
import { roundBar } from "./round-bar.js";
import { setUpSection } from "./set-up.js";
import { nextRoundDialog } from "./targets.js";

/** @type {(app: App) => Feature} */
export function createTable(app) {
  const { ui, session } = app;
  let hasOffered = false;

  session.spoilers.keepSecret(({ table }) => table !== undefined && ui.settings.hideAnswers.value);
  onChange(ui.settings.hideAnswers, () => session.spoilers.reveal("nothing"));

  watch(() => {
    const { table } = session.board.value;
    if (table && !hasOffered) {
      hasOffered = true;
      app.modes.get(play).next.addOffer(() => afterWin(app), true);
    }
  });

  return { inNew: setUpSection(app), besideAnswer: () => [roundBar(app)], inShare: () => idRow(app) };
}

/** What Play offers once a round is won. @param {App} app */
function afterWin(app) {
  const { ui, session } = app;
  const { board, lineage, isEdited } = session.version.value;
  const isPractice = lineage.source === "made" && !isEdited;
  if (!board.table || isPractice) return undefined;
  function run() {
    ui.dialog.value = nextRoundDialog(app);
  }
  return { label: () => ui.words(TABLE)().nextRound, run };
}

/** @param {App} app */
function idRow({ ui, engine, session }) {
  const text = ui.words(TABLE);
  const board = session.board.peek();
  const given = engine.core.gameId(board);
  const id = given && "id" in given && given.id;
  if (!id) return [];
  return [
    row(
      button(
        () => text().copyId,
        () => copy(ui, id),
        { id: "copy-game-id" },
      ),
      note(() => id, "game-id"),
    ),
  ];
}
