// Two tabs edit, save, delete, restore and reload at random, while storage fills up and frees again. A plain list of
// what they made says what must still be there.

import assert from "node:assert/strict";
import { test } from "node:test";
import { memoryStorage, storeOn } from "./support.js";

const [SEEDS, STEPS] = [150, 60];

/** Park and Miller's generator. */
function randomBelow(seed) {
  let state = seed * 7919;
  return (limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
}

/** Every piece of work has a text of its own, such as `work-12.`, so this finds it in any kind of entry. */
function reachable({ boards, solutions, sets, progress, deleted }) {
  const lists = [boards.named(), boards.drafts(), solutions.all(), sets.all(), progress.all(), deleted.all()];
  return new Set(JSON.stringify(lists).match(/work-\d+\./g));
}

function run(seed) {
  const below = randomBelow(seed);
  const pick = (list) => list[below(list.length || 1)];
  const local = memoryStorage();
  let [time, count] = [1e12, 0];
  const open = () => storeOn(local, memoryStorage(), () => time++);
  /** `unstored` is what a tab has made and storage has not taken yet. */
  const tabs = [0, 1].map(() => ({ store: open(), unstored: new Set(), documents: {} }));
  const stored = new Set();
  /** Work that an edit of its own took the place of, or that was deleted for good. */
  const givenUp = new Set();

  function make(tab) {
    const work = `work-${count++}.`;
    tab.unstored.add(work);
    return work + "x".repeat(below(4) === 0 ? below(400) : 0);
  }
  const giveUp = (value) => (JSON.stringify(value ?? "").match(/work-\d+\./g) ?? []).map((work) => givenUp.add(work));

  function edit(tab, kind, keep) {
    const [before, text] = [tab.documents[kind], make(tab)];
    giveUp(before?.text);
    tab.documents[kind] = { text, key: keep(text, before?.key) };
  }
  const withAny = (list, use) => list.length > 0 && use(pick(list));

  const actions = {
    draw: (tab, { boards }) => edit(tab, "drawing", (code, key) => boards.keepDraft({ code }, key)),
    type: (tab, { solutions }) => edit(tab, "code", (source, key) => solutions.keep({ source, language: "" }, key)),
    startOthers: (tab) => Object.assign(tab, { documents: {} }),
    duplicateTab: (tab) => Object.assign(tab, { documents: { ...pick(tabs).documents } }),
    paste: (_, { boards }) => boards.keepCopy({ code: "copy".repeat(1 + below(60)) }),
    save: (tab, { boards }) => boards.keepNamed(pick(["Hw", "Maze"]), { code: make(tab) }),
    rename: (_, { boards }) => withAny([...boards.named(), ...boards.drafts()], (entry) => boards.rename(entry, "Hw")),
    replace: (tab, { boards }) => withAny(boards.named(), (entry) => boards.replace(entry, { code: make(tab) })),
    deleteBoard: (_, { boards }) => withAny([...boards.named(), ...boards.drafts()], boards.remove),
    deleteCode: (_, { solutions }) => withAny(solutions.all(), solutions.remove),
    addPuzzle(tab, { sets }) {
      const set = pick([...sets.all(), { id: sets.newId(), name: "Week", puzzles: [] }]);
      sets.put({ ...set, puzzles: [...set.puzzles, { code: make(tab) }] });
    },
    deletePuzzle: (_, { sets }) =>
      withAny(sets.all(), (set) => set.puzzles.length > 0 && sets.removePuzzle(set, below(set.puzzles.length))),
    deleteSet: (_, { sets }) => withAny(sets.all(), sets.remove),
    solve: (tab, { progress }) => progress.record([{ code: make(tab), moves: 3 }]),
    clearProgress: (_, { progress }) => withAny(progress.all(), ({ code }) => progress.clear("Week", [code])),
    restore: (_, { deleted }) => withAny(deleted.all(), ({ key }) => deleted.restore(key)),
    deleteForGood: (_, { deleted }) => withAny(deleted.all(), (entry) => giveUp(entry) && deleted.forget([entry])),
    fillUp: () => Object.assign(local, { room: [...local.items.values()].join("").length + below(200) }),
    makeRoom: () => Object.assign(local, { room: Infinity }),
    reload(tab, { isUnsaved }) {
      assert.ok(isUnsaved.value || [...tab.unstored].every((work) => givenUp.has(work)), "there was no warning");
      Object.assign(tab, { store: open(), unstored: new Set() });
    },
  };

  let failedWrites = 0;
  for (let step = 0; step < STEPS; step++) {
    const [tab, name] = [pick(tabs), pick(Object.keys(actions))];
    actions[name](tab, tab.store);
    failedWrites += tab.store.isUnsaved.value;

    const missing = (expected, found) => [...expected].filter((work) => !found.has(work) && !givenUp.has(work));
    const onNextVisit = reachable(open());
    assert.deepEqual(missing(stored, onNextVisit), [], `seed ${seed}, step ${step}, ${name}: lost from storage`);
    for (const work of onNextVisit) stored.add(work);
    for (const { store, unstored } of tabs) {
      store.refresh();
      for (const work of onNextVisit) unstored.delete(work);
      const lost = missing([...stored, ...unstored], reachable(store));
      assert.deepEqual(lost, [], `seed ${seed}, step ${step}, ${name}: lost from a tab`);
    }
  }

  local.room = Infinity;
  for (const { store } of tabs) store.retry();
  const atLast = reachable(open());
  for (const work of tabs.flatMap(({ unstored }) => [...unstored])) assert.ok(atLast.has(work) || givenUp.has(work));
  return failedWrites;
}

test("everything that two tabs made is still reachable", () => {
  let failedWrites = 0;
  for (let seed = 1; seed <= SEEDS; seed++) failedWrites += run(seed);
  assert.ok(failedWrites > (SEEDS * STEPS) / 10, `only ${failedWrites} steps met full storage`);
});
