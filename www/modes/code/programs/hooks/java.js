// The copy of a learner's Java that records its search. RicochetHooks.java has what the hooks call.

/** @import { Constants } from "../template.js" */
/** @import { Hook } from "./insert.js" */
/** @import { Grammar, Site } from "./sites.js" */
import { parser } from "@lezer/java";
import { RicochetHooks_java, RicochetRecorder_java } from "#programs";
import { fill } from "../template.js";
import { insertHooks } from "./insert.js";
import { partsOf, walk } from "./syntax.js";

/** The program holds this copy as one string constant, and Java allows those 65,535 bytes. */
const MOST_BYTES = 65_000;
/** The parser takes these for keywords, but outside a module's declaration they are ordinary names. */
const MODULE_WORDS = /\b(to|with|uses|provides|requires|exports|opens|transitive)\b/g;

/** @type {Grammar} */
const GRAMMAR = {
  routineAt(node, textOf) {
    const body = node.getChild("Block") ?? node.getChild("ConstructorBody");
    if (!body || !/^(Method|Constructor)Declaration$|^LambdaExpression$/.test(node.name)) return undefined;
    const [name, list] = [node.getChild("Definition"), node.getChild("FormalParameters")];
    return {
      name: name ? textOf(name) : "",
      body,
      parameters: list ? [...walk(list)].filter((part) => part.name === "Definition") : [],
      returnsInteger: /^(int|long|Integer)$/.test(name?.prevSibling ? textOf(name.prevSibling) : ""),
    };
  },
  hasContents: (declarator, textOf) => /\b(of|asList|singleton\w*)\(/.test(textOf(declarator)),
};

/** @param {string[]} items */
const array = (items) => `new Object[] {${items.join(", ")}}`;

/** @type {Record<Site["kind"], Hook>} */
const HOOKS = {
  // `add(0, item)` has the item last.
  add: ({ parts }, { event }) => [`RicochetHooks.item(${event("add")}, `, parts[parts.length - 1], ")"],
  store: ({ node }, { event }) => [`RicochetHooks.item(${event("add")}, `, node, ")"],
  fill: ({ parts }, { event }) => [`RicochetHooks.items(${event("add")}, `, parts[0], ")"],
  take: ({ node }, { event }) => [`RicochetHooks.item(${event("take")}, `, node, ")"],
  each: ({ node, parts }, { event, textOf }) => [
    `{ RicochetHooks.item(${event("take")}, ${textOf(parts[0])}); `,
    partsOf(node)[2],
    " }",
  ],
  mark: ({ node, parts }, { event, textOf }) => [
    `RicochetHooks.mark(${event("mark")}, `,
    node,
    `, ${array(parts.map(textOf))})`,
  ],
  put: ({ parts: [key, value] }, { event, textOf }) => [
    `RicochetHooks.mark(${event("mark")}, `,
    value,
    `, ${array([textOf(key)])})`,
  ],
  insert: ({ parts }, { event }) => [`RicochetHooks.insert(${event("mark")}, `, parts[parts.length - 1], ")"],
  remove: ({ node, parts }, { event, textOf }) => [
    `RicochetHooks.unmark(${event("mark")}, `,
    node,
    `, ${textOf(parts[0])})`,
  ],
  skip: ({ node }, { event }) => [`{ RicochetHooks.write(${event("skip")}); `, node, " }"],
  return: ({ node, parts: [value] }, { event }) =>
    value
      ? [`RicochetHooks.item(${event("return")}, `, value, ")"]
      : [`{ RicochetHooks.write(${event("return")}); `, node, " }"],
  call: ({ node, parts }, { event, textOf }) => [
    `{ RicochetHooks.enter(${event("call")}, ${array(parts.map(textOf))}); try `,
    node,
    ` finally { RicochetHooks.write(${event("leave")}); } }`,
  ],
};

/**
 * The class that records. It holds the copy as text, and compiles that when it is needed.
 * @type {(code: string, call: string, constants: Constants) => string | undefined}
 */
export function recordJava(code, call, constants) {
  const tree = parser.parse(code.replace(MODULE_WORDS, (word) => word.toUpperCase()));
  const hooked = insertHooks(code, tree, GRAMMAR, HOOKS);
  const file = hooked && fill(RicochetHooks_java, { constants, call, code: hooked });
  return file && new Blob([file]).size <= MOST_BYTES
    ? fill(RicochetRecorder_java, { constants: { ...constants, HOOKED: file } })
    : undefined;
}
