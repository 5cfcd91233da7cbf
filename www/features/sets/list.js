// The sets under Open: "Learn to slide", then those that were made or opened here.

/** @import { KeptSet } from "../../store/sets.js" */
/** @import { Sets } from "./index.js" */
import { LEARN } from "../../model/set.js";
import { cardList } from "../../widgets/card-list.js";
import { button, iconButton, note, row } from "../../widgets/controls.js";
import { sayDeleted } from "../../widgets/keeping.js";
import { createPreviews } from "../../widgets/previews.js";
import { describeProgress, nameOf, progressIn } from "./result.js";
import * as SETS from "./text.js";

/** @param {Sets} sets */
export function setList({ app, shelf, course, show, make }) {
  const { ui, store } = app;
  const text = ui.words(SETS);
  const previews = createPreviews(app);

  /** A press goes on with the first puzzle that is still to be done, or shows the set if there is none. @param {KeptSet & { key: string }} set */
  function setCard(set) {
    const name = () => nameOf(ui.words, set);
    const details = button(
      () => text().details,
      () => show(set.id),
      { "aria-label": () => `${text().details}: ${name()}` },
    );
    const remove = () => sayDeleted(ui, store, store.sets.remove(set), () => text().removedSet(name()));
    const remover = set.id !== LEARN && iconButton("remove", () => `${text().remove}: ${name()}`, remove);
    const detail = () => describeProgress(ui.words, progressIn(store, set));
    const onOpen = () => (shelf.nextToDo(set) === undefined ? show(set.id) : course.start(set));
    return previews.card(set.puzzles.at(-1) ?? { code: "" }, { name, detail, onOpen }, details, remover);
  }

  return [
    cardList(ui, "sets", () => [{ ...shelf.learn.value, key: LEARN }, ...store.sets.all()], setCard),
    row(
      button(
        () => text().newSet,
        () => make([]),
        { id: "new-set" },
      ),
    ),
    note(() => text().setsHelp),
  ];
}
