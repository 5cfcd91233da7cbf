// What the hooks in a JavaScript solution call, as it runs. Each gives back what it was given.

import { MOST_EVENTS } from "./protocol.js";

const MOST_NUMBERS = 8;
/** An argument with more parts than this is a grid or a path, not a cell. */
const MOST_ARGUMENT_PARTS = 5;
const MOST_DEPTH = 3;

/** Thrown to end a run that has all the events that are kept. */
export const FULL = Symbol();

/** @type {(value: unknown) => value is object} */
const isObject = (value) => typeof value === "object" && value !== null;

/**
 * The numbers in an item. Whatever else it holds counts as 0, so that they keep their places from item to item.
 * @type {(value: unknown, depth?: number) => unknown[]}
 */
function numbersIn(value, depth = 0) {
  if (typeof value === "string") return value.slice(0, 99).match(/-?\d+/g) ?? [0];
  if (!isObject(value)) return [typeof value === "number" || value === true ? Number(value) : 0];
  const parts = Array.isArray(value) ? value : Object.values(value);
  return depth > MOST_DEPTH ? [] : parts.slice(0, MOST_NUMBERS).flatMap((part) => numbersIn(part, depth + 1));
}

/** @param {unknown} value */
function mayBeCell(value) {
  if (!isObject(value)) return true;
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.length <= MOST_ARGUMENT_PARTS && parts.every((part) => !isObject(part) && typeof part !== "string");
}

/** @param {unknown} value */
const markValue = (value) => (Number.isInteger(value) ? value : Number(Boolean(value)));

export function createRecorder() {
  /** @type {string[]} */
  const events = [];
  /** The keys of the writes that are under way. @type {unknown[]} */
  const keys = [];
  const isFull = () => events.length >= MOST_EVENTS;

  /** @type {(kind: string, line: number, name: string, item?: unknown, ...more: unknown[]) => void} */
  function note(kind, line, name, item = [], ...more) {
    if (isFull()) throw FULL;
    events.push([kind, line, name, ...numbersIn(item).slice(0, MOST_NUMBERS), ...more].join(" "));
  }

  /** @type {(tell: (line: number, name: string, value: any) => void) => (line: number, name: string, value: any) => any} */
  const passing = (tell) => (line, name, value) => {
    tell(line, name, value);
    return value;
  };
  const take = passing((line, name, item) => note("take", line, name, item));
  /** `push(a, b)` adds two items, but `push(row, column)` and `enqueue(cell, cost)` add one. @param {unknown[]} values */
  const itemsIn = (values) => (values.every(isObject) ? values : [values]);
  const add = passing((line, name, values) => {
    for (const item of itemsIn(values)) note("add", line, name, item);
  });

  const hooks = {
    take,
    add,
    addOne: passing((line, name, item) => note("add", line, name, item)),
    addAndMark: passing((line, name, values) => {
      for (const item of itemsIn(add(line, name, values))) note("mark", line, name, item, 1);
    }),
    set: passing((line, name, [key, value]) => note("mark", line, name, key, markValue(value))),
    delete: passing((line, name, [key]) => note("mark", line, name, key, 0)),
    return: passing((line, name, value) => note("return", line, name, Number.isInteger(value) ? value : [])),
    call: passing((line, name, values) => note("call", line, name, values.filter(mayBeCell))),
    leave: passing((line, name) => note("leave", line, name)),
    skip: passing((line, name) => note("skip", line, name)),
    /** @param {unknown} key */
    key(key) {
      keys.push(key);
      return key;
    },
    /** @type {(line: number, name: string, keyCount: number, value: unknown) => unknown} */
    mark(line, name, keyCount, value) {
      note("mark", line, name, keys.splice(-keyCount), markValue(value));
      return value;
    },
    /** @param {number} line @param {string} name @param {Iterable<unknown>} items */
    *takeEach(line, name, items) {
      for (const item of items) yield take(line, name, item);
    },
    /** @param {number} line @param {string} name @param {Iterable<unknown[]>} entries */
    *takeEntries(line, name, entries) {
      for (const [place, item] of entries) yield [place, take(line, name, item)];
    },
    /** @type {(line: number, name: string, given: [Function]) => [(item: unknown, ...rest: unknown[]) => unknown]} */
    forEach: (line, name, [visit]) => [(item, ...rest) => visit(take(line, name, item), ...rest)],
  };
  return { hooks, events, isFull };
}
