// Finds the places in Java or C++ code that need a hook. The two grammars differ only in some names.

/** @import { SyntaxNode, Tree } from "@lezer/common" */
import { closest, contains, partsOf, walk } from "./syntax.js";

/**
 * @typedef {object} Site
 * @property {"add" | "store" | "fill" | "take" | "each" | "mark" | "put" | "insert" | "remove" | "skip" | "return" | "call"} kind
 *   Besides the events' own kinds: `store` is `q[tail++] = item`, `fill` a list's first contents, `each` a loop over
 *   a list, and `put`, `insert` and `remove` are calls on a map or a set.
 * @property {SyntaxNode} node What the hook is about. It gives the line.
 * @property {string} name The variable or the function, as it is written.
 * @property {SyntaxNode[]} parts A call's arguments, a write's indexes, a loop's variable, a function's parameters,
 *   or the integer that is returned.
 */
/** @typedef {{ name: string, body: SyntaxNode, parameters: SyntaxNode[], returnsInteger: boolean }} Routine */
/** @typedef {(node: SyntaxNode) => string} TextOf */
/**
 * What is particular to one language.
 * @typedef {object} Grammar
 * @property {(node: SyntaxNode, textOf: TextOf) => Routine | undefined} routineAt A function or a lambda.
 * @property {(declarator: SyntaxNode, textOf: TextOf) => boolean} hasContents Whether a list is made with items in it.
 */

const CALLS = /^(MethodInvocation|CallExpression)$/;
const SUBSCRIPTS = /^(ArrayAccess|SubscriptExpression)$/;
const WRITES = /^(Assignment|Update)Expression$/;
const DECLARATORS = /^(Variable|Init)Declarator$/;
const LOOPS_OVER = /^(EnhancedForStatement|ForRangeLoop)$/;
const BREAKABLE = /^(For|EnhancedFor|While|Do|Switch)Statement$|^ForRangeLoop$/;

/** A name such as `queue`, `this.queue` or `this->queue`, which can be read again with no effect. */
const VARIABLE = /^(this->)?[\p{L}_$][\p{L}\p{N}_$.]*$/u;
const ADDING = /^((add|offer)(First|Last)?|(push|emplace)(_back|_front)?|insert|enqueue|pb)$/;
const TAKING = /^((poll|remove)(First|Last)?|pop|dequeue)$/;
const LOOKING = /^((peek|get)(First|Last)|peek|element|front|back|top)$/;
/** `a = b`, `a = move(b)`, `swap(a, b)` or `a.swap(b)`. */
const HANDING_OVER = /^(?:std::)?(?:swap\()?(\w+) *(?:=|,|\.swap\() *(?:std::)?(?:move\()?(\w+)\)?$/;
/** A variable that is declared as a set, or searched like one. */
const SET = /[Ss]et *<[^;=(]*>[ &]*([\p{L}\w]+)|([\p{L}\w]+)\.contains\(|\bfind\((\w+)\.begin/gu;

/** Adding to a set marks the item too. @type {(add: Site) => Site} */
const asInsert = (add) => ({ ...add, kind: "insert" });

/** @type {(name: string) => string} */
export const withoutThis = (name) => name.replace(/^this(\.|->)/, "");

/**
 * None if a function has a syntax error, since a search with a hook missing would be misjudged.
 * @type {(tree: Tree, textOf: TextOf, grammar: Grammar) => Site[] | undefined}
 */
export function findSites(tree, textOf, grammar) {
  const routines = [...walk(tree.topNode)].flatMap((node) => grammar.routineAt(node, textOf) ?? []);
  const nodes = routines.map(({ body }) =>
    [...walk(body)].filter((node) => routines.findLast((inner) => contains(inner.body, node))?.body === body),
  );
  if (nodes.flat().some((node) => node.type.isError)) return undefined;

  const lists = listsIn(nodes.flat(), textOf);
  const sets = [...textOf(tree.topNode).matchAll(SET)].map(
    ([, declared, searched, found]) => declared ?? searched ?? found,
  );
  const isList = (/** @type {string} */ name) => lists.has(withoutThis(name));
  return routines.flatMap((routine, index) => {
    const sites = nodes[index].flatMap((node) => [
      ...skipSites(node),
      ...callSites(node, textOf),
      ...writeSites(node, textOf),
      ...listSites(node, textOf, grammar).filter(({ name }) => isList(name)),
    ]);
    const inserts = sites.filter(({ kind, name }) => kind === "add" && sets.includes(withoutThis(name)));
    return [...sites, ...inserts.map(asInsert), ...routineSites(routine, nodes[index], sites, textOf)];
  });
}

/**
 * The variables that are added to, and those that are handed such a list, as in a search by levels.
 * @type {(nodes: SyntaxNode[], textOf: TextOf) => Set<string>}
 */
function listsIn(nodes, textOf) {
  const sites = nodes.flatMap((node) => [...callSites(node, textOf), ...writeSites(node, textOf)]);
  const lists = new Set(sites.filter(({ kind }) => /add|store/.test(kind)).map(({ name }) => withoutThis(name)));
  for (const node of nodes.filter(({ parent }) => parent?.name === "ExpressionStatement")) {
    const [, one, other] = HANDING_OVER.exec(textOf(node)) ?? [];
    if (one && (lists.has(one) || lists.has(other))) lists.add(one).add(other);
  }
  return lists;
}

/** @type {(node: SyntaxNode) => Site[]} */
function skipSites(node) {
  const endsCase = () => closest(node, ({ name }) => BREAKABLE.test(name))?.name === "SwitchStatement";
  if (node.name === "ContinueStatement") return [{ kind: "skip", node, name: "continue", parts: [] }];
  return node.name === "BreakStatement" && !endsCase() ? [{ kind: "skip", node, name: "break", parts: [] }] : [];
}

/** @type {(node: SyntaxNode, textOf: TextOf) => Site[]} */
function callSites(node, textOf) {
  const call = methodCallAt(node, textOf);
  if (!call) return [];
  const { name, method, parts } = call;
  const isStatement = node.parent?.name === "ExpressionStatement";
  /** @type {[Site["kind"], boolean][]} */
  const kinds = [
    ["add", ADDING.test(method) && parts.length > 0],
    ["put", /^put(IfAbsent)?$/.test(method) && parts.length === 2],
    ["remove", /^(remove|erase)$/.test(method) && parts.length === 1 && isStatement],
    ["take", TAKING.test(method) ? !isStatement : LOOKING.test(method) && isKept(node)],
  ];
  return kinds.filter(([, isSo]) => isSo).map(([kind]) => ({ kind, node, name, parts }));
}

/** @type {(node: SyntaxNode, textOf: TextOf) => Site[]} */
function writeSites(node, textOf) {
  if (!WRITES.test(node.name)) return [];
  const indexes = [];
  let [target] = partsOf(node);
  for (; SUBSCRIPTS.test(target.name); [target] = partsOf(target)) indexes.unshift(partsOf(target)[1]);
  const name = textOf(target);
  if (indexes.length === 0 || !VARIABLE.test(name)) return [];
  // A hook reads a mark's indexes again, so they must change nothing.
  const isMoving = indexes.some((index) => [...walk(index)].some((part) => WRITES.test(part.name)));
  if (isMoving) return indexes.length === 1 ? [{ kind: "store", node, name, parts: [] }] : [];
  return [{ kind: "mark", node, name, parts: indexes }];
}

/** What needs a hook only if its variable is a list. @type {(node: SyntaxNode, textOf: TextOf, grammar: Grammar) => Site[]} */
function listSites(node, textOf, grammar) {
  if (LOOPS_OVER.test(node.name)) {
    const heading = node.getChild("ForSpec") ? partsOf(node.getChild("ForSpec")) : partsOf(node).slice(0, -1);
    const [variable, list] = heading.slice(-2);
    return [{ kind: "each", node, name: textOf(list), parts: [variable] }];
  }
  if (DECLARATORS.test(node.name) && grammar.hasContents(node, textOf)) {
    const [variable, ...parts] = partsOf(node);
    return [{ kind: "fill", node, name: textOf(variable), parts }];
  }
  const call = methodCallAt(node, textOf);
  const name = SUBSCRIPTS.test(node.name) ? textOf(partsOf(node)[0]) : call?.method === "get" && call.name;
  return name && isKept(node) ? [{ kind: "take", node, name, parts: [] }] : [];
}

/**
 * A function's entry if it calls itself, and its returns if it is part of the search.
 * @type {(routine: Routine, nodes: SyntaxNode[], sites: Site[], textOf: TextOf) => Site[]}
 */
function routineSites({ name, body, parameters, returnsInteger }, nodes, sites, textOf) {
  const called = nodes.filter((node) => CALLS.test(node.name)).map((node) => withoutThis(calleeOf(node, textOf)));
  // A C++ lambda may be handed itself, as its first argument.
  const isHandedItself = parameters.length > 0 && called.includes(textOf(parameters[0]));
  const isRecursive = isHandedItself || called.includes(name);
  if (!isRecursive && name !== "my_solution" && !sites.some(({ kind }) => /add|store|take/.test(kind))) return [];

  /** @type {(node: SyntaxNode) => Site} */
  const exitAt = (node) => {
    const parts = partsOf(node).filter((part) => returnsInteger && !/^(return|InitializerList)$/.test(part.name));
    return { kind: "return", node, name: "", parts };
  };
  const exits = nodes.filter((node) => node.name === "ReturnStatement").map(exitAt);
  if (!isRecursive) return exits;
  return [{ kind: "call", node: body, name, parts: parameters.slice(isHandedItself ? 1 : 0) }, ...exits];
}

/** What is written before a call's arguments. @type {(call: SyntaxNode, textOf: TextOf) => string} */
function calleeOf(call, textOf) {
  const length = (call.lastChild?.from ?? call.from) - call.from;
  return textOf(call).slice(0, length).replace(/\s/g, "");
}

/** @type {(node: SyntaxNode, textOf: TextOf) => { name: string, method: string, parts: SyntaxNode[] } | undefined} */
function methodCallAt(node, textOf) {
  const [, name, method] = (CALLS.test(node.name) && /^(.+)\.(\w+)$/.exec(calleeOf(node, textOf))) || [];
  return name && VARIABLE.test(name) ? { name, method, parts: partsOf(node.lastChild) } : undefined;
}

/** Whether the value goes into a variable. A look at the next item, in a condition, does not take it. @param {SyntaxNode} node */
function isKept(node) {
  const user = closest(node, ({ name }) => DECLARATORS.test(name) || /^AssignmentExpression$|Statement$/.test(name));
  return user !== undefined && !user.name.endsWith("Statement") && node.from > user.from;
}
