// Writes hooks into a JavaScript solution. Each hook tells `recorder.js` of a value, and gives it back.

/** @import { AnyNode, Function as FunctionNode, Program } from "acorn" */
/** @import MagicString from "magic-string" */
import { ancestor, simple } from "acorn-walk";

const ADDS = /^(push|unshift|add|enqueue|offer|insert|append|heappush)$/i;
const TAKES = /^(shift|pop|popleft|dequeue|poll|extractMin|heappop)$/i;
const SEARCHES = /^(has|includes|some|every|findIndex|indexOf)$/;

/** @type {(node: AnyNode) => boolean} */
export const isFunction = (node) => /Function(Declaration|Expression)$/.test(node.type);

/** Later wraps go around earlier ones. @type {(code: MagicString, node: { start: number, end: number }, before: string, after: string) => void} */
export function wrap(code, { start, end }, before, after) {
  code.prependRight(start, before).appendLeft(end, after);
}

/** Puts statements around a function's own. @type {(code: MagicString, node: FunctionNode, before: string, after: string) => void} */
export function wrapBody(code, { body, end }, before, after) {
  if (body.type === "BlockStatement") {
    // "use strict" holds only while it comes first.
    const directive = body.body.findLast((statement) => "directive" in statement);
    code.prependLeft(directive?.end ?? body.start + 1, `;${before}`).appendRight(body.end - 1, after);
  } else {
    // The body's own range leaves out any parentheses around it.
    const start = code.original.lastIndexOf("=>", body.start) + "=>".length;
    code.prependLeft(start, `{${before}return(`).appendLeft(end, `)${after}}`);
  }
}

/** Such as `queue` or `this.items`. @type {(node: any) => string | undefined} */
function nameOf(node) {
  if (node.type === "ThisExpression") return "this";
  if (node.type !== "MemberExpression") return node.name;
  const owner = !node.computed && nameOf(node.object);
  return owner ? `${owner}.${node.property.name}` : undefined;
}

/** `grid[a][b]` as its name and its keys. @type {(node: any) => { name?: string, keys: AnyNode[] }} */
function indexed(node) {
  const keys = [];
  for (; node.type === "MemberExpression" && node.computed; node = node.object) keys.unshift(node.property);
  return { name: nameOf(node), keys };
}

/** `queue.push(…)` as its name and its method. @type {(node: any) => { name?: string, method: string }} */
function methodCall({ callee }) {
  const isMethod = callee.type === "MemberExpression" && !callee.computed;
  return isMethod ? { name: nameOf(callee.object), method: callee.property.name } : { method: "" };
}

/** Whether a write to `target` is the `queue[tail++] = item` of a queue in an array. @param {any} target */
const isAppending = ({ computed, property }) =>
  computed && (property.type === "UpdateExpression" || property.property?.name === "length");

/** @type {(node: any, parent: any) => string | undefined} */
const functionName = (node, parent) => node.id?.name ?? (parent.id ?? parent.key ?? parent.left)?.name;

/** The variables and members that a pattern such as `[a, { b }]` assigns to. @type {(pattern: any) => AnyNode[]} */
function targetsIn(pattern) {
  const parts = pattern.elements ?? pattern.properties ?? [pattern.value ?? pattern.left ?? pattern.argument];
  return /^(Identifier|MemberExpression)$/.test(pattern.type) ? [pattern] : parts.filter(Boolean).flatMap(targetsIn);
}

/** What is done to each variable anywhere in the program, which decides the hooks that it gets. @param {Program} program */
function survey(program) {
  const [added, taken, written, replaced, searched] = Array.from({ length: 5 }, () => new Set());
  /** @type {Set<AnyNode>} */
  const targets = new Set();
  /** @param {any} target */
  function assign(target) {
    targets.add(target);
    const { name, keys } = indexed(target);
    (keys.length === 0 ? replaced : isAppending(target) ? added : written).add(name);
  }
  simple(program, {
    CallExpression(node) {
      const { name, method } = methodCall(node);
      if (ADDS.test(method)) added.add(name);
      if (TAKES.test(method)) taken.add(name);
      if (SEARCHES.test(method)) searched.add(name);
    },
    UpdateExpression: ({ argument }) => assign(argument),
    UnaryExpression: ({ operator, argument }) => void (operator === "delete" && targets.add(argument)),
    AssignmentExpression: ({ left }) => targetsIn(left).forEach(assign),
  });
  /** @param {string} [name] */
  const isList = (name) => name !== undefined && (added.has(name) || taken.has(name) || replaced.has(name));
  return {
    targets,
    isList,
    /** To add a cell to a set, or to a lasting list, that is searched is to mark it. @type {(name?: string, method?: string) => string} */
    adding: (name, method) => (searched.has(name) && (method === "add" || !replaced.has(name)) ? "addAndMark" : "add"),
    /** A heap's array is written to, and what is popped from it is not what the search gets. @param {string} [name] */
    showsTakes: (name) => isList(name) && !written.has(name),
    /** Whether it is a queue only if its items are read in turn. @param {string} [name] */
    isOnlyRead: (name) => isList(name) && !written.has(name) && !taken.has(name),
  };
}

/** The functions that call themselves, even through others. @type {(program: Program) => Set<string | undefined>} */
function recursiveNames(program) {
  /** @type {Map<string | undefined, Set<string>>} */
  const callees = new Map();
  ancestor(program, {
    CallExpression({ callee }, _, ancestors) {
      const names = ancestors.map((node, at) => isFunction(node) && functionName(node, ancestors[at - 1]));
      const [caller, called] = [names.findLast(Boolean), nameOf(callee)?.replace(/^this\./, "")];
      if (caller && called) callees.set(caller, (callees.get(caller) ?? new Set()).add(called));
    },
  });
  for (const reached of callees.values()) {
    for (const name of reached) for (const next of callees.get(name) ?? []) reached.add(next);
  }
  return new Set([...callees.keys()].filter((name) => name && callees.get(name)?.has(name)));
}

/** @type {(code: MagicString, program: Program) => void} */
export function addHooks(code, program) {
  const { targets, isList, adding, showsTakes, isOnlyRead } = survey(program);
  const recursive = recursiveNames(program);
  /** The start of a call to a hook. @type {(hook: string, node: AnyNode, name?: string) => string} */
  const call = (hook, node, name = "-") => ` hook$.${hook}(${node.loc?.start.line},"${name}"`;
  /** @type {(hook: string, value: AnyNode, name?: string, at?: AnyNode) => void} */
  const hookValue = (hook, value, name, at = value) => wrap(code, value, `${call(hook, at, name)},(`, "))");

  /** @type {(hook: string, node: any, name: string) => void} */
  function hookArguments(hook, node, name) {
    const open = code.original.indexOf("(", node.callee.end) + 1;
    code.prependLeft(open, `...${call(hook, node, name)},[`).appendRight(node.end - 1, "])");
  }

  /** The cells of `[...queue, item]` or `push(...next)` were told of when they were first added. @param {any} node */
  const isMoved = (node) => node?.type === "SpreadElement" && isList(nameOf(node.argument));

  /** `[start]` or `new Set([start])`. @type {(name: string | undefined, value: any) => void} */
  function hookFirstContents(name, value) {
    const list = value?.type === "NewExpression" ? value.arguments[0] : value;
    if (!isList(name) || list?.type !== "ArrayExpression") return;
    if (!list.elements.some(isMoved)) return hookValue(adding(name), list, name);
    for (const item of list.elements) if (item && !isMoved(item)) hookValue("addOne", item, name);
  }

  /** @type {(node: AnyNode, _: unknown, ancestors: AnyNode[]) => void} */
  function hookSkip(node, _, ancestors) {
    const target = ancestors.findLast(({ type }) => /^(For|While|DoWhile|Switch)/.test(type));
    const endsCase = node.type === "BreakStatement" && target?.type.startsWith("Switch");
    if (!endsCase)
      wrap(code, node, `{${call("skip", node, node.type === "BreakStatement" ? "break" : "continue")});`, "}");
  }

  ancestor(program, {
    CallExpression(node) {
      const { name, method } = methodCall(node);
      if (!name) return;
      if (node.arguments.some(isMoved)) return;
      if (ADDS.test(method)) hookArguments(adding(name, method), node, name);
      else if (method === "set" || method === "delete") hookArguments(method, node, name);
      else if (TAKES.test(method) && showsTakes(name)) hookValue("take", node, name);
      else if (method === "forEach" && isOnlyRead(name)) hookArguments("forEach", node, name);
    },
    ForOfStatement({ right }) {
      const { name, method } = right.type === "CallExpression" ? methodCall(right) : { name: nameOf(right) };
      if (isOnlyRead(name)) hookValue(method === "entries" ? "takeEntries" : "takeEach", right, name);
    },
    MemberExpression(node, _, ancestors) {
      const parent = /** @type {any} */ (ancestors.at(-2));
      const isGrid = parent.object === node && parent.computed && parent.property.type !== "Literal";
      const name = nameOf(node.object);
      if (node.computed && isOnlyRead(name) && !isGrid && !targets.has(node)) hookValue("take", node, name);
    },
    VariableDeclarator: ({ id, init }) => hookFirstContents(nameOf(id), init),
    AssignmentExpression(node) {
      const { name, keys } = indexed(node.left);
      if (keys.length === 0) hookFirstContents(name, node.right);
      else if (name && isAppending(node.left)) hookValue("addOne", node.right, name, node);
      else if (name) {
        for (const key of keys) wrap(code, key, "hook$.key((", "))");
        wrap(code, node.right, `${call("mark", node, name)},${keys.length},(`, "))");
      }
    },
    BreakStatement: hookSkip,
    ContinueStatement: hookSkip,
    ReturnStatement(node, _, ancestors) {
      // A one-line helper that is called for every cell would drown the search in returns.
      const isHelper = /** @type {any} */ (ancestors.findLast(isFunction)).body.body.length === 1;
      if (node.argument && !isHelper) hookValue("return", node.argument, undefined, node);
    },
    Function(node, _, ancestors) {
      const name = functionName(node, ancestors.at(-2));
      if (!recursive.has(name)) return;
      const at = /** @type {AnyNode} */ (node);
      const enter = `${call("call", at, name)},[${node.params.flatMap(targetsIn).map(nameOf)}]);try{`;
      wrapBody(code, node, enter, `}finally{${call("leave", at, name)})}`);
    },
  });
}
