// A set as a link and as a file. Neither holds anyone's progress. The core reads both.

/** @import { Engine } from "../engine/engine.js" */
/** @import { PuzzleSet } from "./set.js" */
import { SET_FORMAT } from "#constants";
import { formatOf } from "./file-format.js";
import { codesOf, MAX_NAME_LENGTH, withPuzzles } from "./set.js";

/** @typedef {{ text: string, isFile: boolean }} Sent A file's text, or a link's code. */

/** @param {string} text */
export const isFile = (text) => formatOf(text) === SET_FORMAT;

/** @type {(core: Engine["core"], sent: Sent) => PuzzleSet} */
export function readSet(core, { text, isFile }) {
  const { name, codes, notes } = isFile ? core.setOfFile(text) : core.setOfCode(text);
  function* puzzles() {
    for (const [index, code] of codes.entries()) yield { board: core.boardOfCode(code), note: notes[index] };
  }
  return withPuzzles(core, { name: name.slice(0, MAX_NAME_LENGTH), puzzles: [] }, puzzles());
}

/** @param {PuzzleSet} set */
const notesOf = (set) => set.puzzles.map(({ note = "" }) => note);

/** What follows `#set=`. @type {(core: Engine["core"], set: PuzzleSet) => string} */
export const writeCode = (core, set) => core.codeOfSet(set.name, codesOf(set), notesOf(set));

/** Each puzzle is a whole saved file. Version 2 added the notes. @type {(core: Engine["core"], set: PuzzleSet) => string} */
export function writeFile(core, set) {
  const hasNotes = set.puzzles.some(({ note }) => note);
  const puzzles = codesOf(set).map((code) => core.savedFile(core.boardOfCode(code)).trim());
  // The saved files go in as they are, since `JSON.stringify` would give each number of a wall a line of its own.
  const fields = [
    `"format": "${SET_FORMAT}"`,
    `"version": ${hasNotes ? 2 : 1}`,
    `"name": ${JSON.stringify(set.name)}`,
    ...(hasNotes ? [`"notes": ${JSON.stringify(notesOf(set))}`] : []),
    `"puzzles": [\n${puzzles.join(",\n").replaceAll(/^/gm, "    ")}\n  ]`,
  ];
  return `{\n  ${fields.join(",\n  ")}\n}\n`;
}
