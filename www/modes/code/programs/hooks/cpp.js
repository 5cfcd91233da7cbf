// The copy of a learner's C++ that records its search. hooks.hpp has what the hooks call.

/** @import { SyntaxNode, Tree } from "@lezer/common" */
/** @import { Hook } from "./insert.js" */
/** @import { Grammar, Site } from "./sites.js" */
import { parser } from "@lezer/cpp";
import { hooks_hpp } from "#programs";
import { codeOf } from "../../../../engine/runners/source.js";
import { insertHooks } from "./insert.js";
import { partsOf, walk } from "./syntax.js";

/** The library's functions that learners add overloads to. In a namespace, theirs would hide the others. */
const OVERLOADED = /\b(abs|min|max|swap|to_string)\s*\(\s*(?:const\s+)?(?!int|long|ll\b)\w+[\s&]+\w+[^;{}]*\{/g;

/** @param {SyntaxNode} node */
const isDeclarator = ({ name }) => /^Identifier$|Declarator$/.test(name);

/** The variable or the function that a declarator names. @type {(node: SyntaxNode | null | undefined) => SyntaxNode | undefined} */
const nameIn = (node) => (node ? [...walk(node)].find(({ name }) => /^(Field)?Identifier$/.test(name)) : undefined);

/** @type {Grammar} */
const GRAMMAR = {
  routineAt(node, textOf) {
    const isLambda = node.name === "LambdaExpression";
    const body = (isLambda || node.name === "FunctionDefinition") && node.getChild("CompoundStatement");
    // A hook would keep a constant expression from compiling.
    if (!body || node.getChild("constexpr")) return undefined;
    const list = [...walk(node)].find(({ name, to }) => name === "ParameterList" && to <= body.from);
    const name = isLambda ? node.parent?.name === "InitDeclarator" && nameIn(node.parent) : nameIn(list?.parent);
    const type = node.getChild("PrimitiveType");
    return {
      name: name ? textOf(name) : "",
      body,
      parameters: partsOf(list).flatMap((parameter) => nameIn(partsOf(parameter).find(isDeclarator)) ?? []),
      returnsInteger: type !== null && textOf(type) === "int" && type.nextSibling?.name === "FunctionDeclarator",
    };
  },
  hasContents: (declarator, textOf) =>
    declarator.parent?.parent?.name === "CompoundStatement" && /^\w+[\s=(]*\{/.test(textOf(declarator)),
};

/** `a, b` for `[a, b]` or `{a, b}`, and `a` for `&a`. @type {(text: string) => string} */
const listed = (text) => text.replace(/^[&\s]*[[{](.*)[\]}]$|^[&\s]+(.*)/s, "$1$2");

/** @type {(kind: string) => Hook} */
const changeAs =
  (kind) =>
  ({ node, name }, { event }) => [`((void)ricochet::Change(${event(kind)}, ${name}), `, node, ")"];

/** @type {Record<Site["kind"], Hook>} */
const HOOKS = {
  add: changeAs("add"),
  insert: changeAs("mark"),
  remove: changeAs("mark"),
  put: () => undefined,
  store: ({ node }, { event }) => [`ricochet::item(${event("add")}, `, node, ")"],
  fill: ({ node, name }, { event }) => ["", node.parent ?? node, ` ricochet::items(${event("add")}, ${name});`],
  take: ({ node }, { event }) => [`ricochet::item(${event("take")}, `, node, ")"],
  each: ({ node, parts }, { event, textOf }) => [
    `{ ricochet::parts(${event("take")}, ${listed(textOf(parts[0]))}); `,
    node.lastChild ?? node,
    " }",
  ],
  mark({ node, parts }, { event, textOf }) {
    // The hook comes after the write, so the write's value must not be in use.
    if (!/^(ExpressionStatement|CommaExpression)$/.test(node.parent?.name ?? "")) return undefined;
    const values = [partsOf(node)[0], ...parts].map((part) => listed(textOf(part)));
    return ["(", node, `, ricochet::mark(${event("mark")}, ${values.join(", ")}))`];
  },
  skip: ({ node }, { event }) => [`{ ricochet::write(${event("skip")}); `, node, " }"],
  return: ({ node, parts: [value] }, { event }) =>
    value
      ? [`ricochet::item(${event("return")}, (int)(`, value, "))"]
      : [`{ ricochet::write(${event("return")}); `, node, " }"],
  call: ({ node, parts }, { event, textOf }) => [
    `{ ricochet::Call ricochetCall(${[event("call"), event("leave"), ...parts.map(textOf)].join(", ")}); `,
    node,
    " }",
  ],
};

/**
 * The code, with what the parser would misread written in another way of the same length.
 * @param {string} code
 */
function forParser(code) {
  const loopMacros = [...code.matchAll(/#\s*define +(\w+)\(.*?\)\s*for\b/g)].map(([, name]) => name);
  const signs = /** @type {Record<string, string>} */ ({ and: "&& ", or: "||", not: "!  " });
  return (
    code
      .replace(/[^\0-~]/g, "x")
      .replace(/\b(and|or|not)\b/g, (word) => signs[word])
      .replace(/(?<!define +)\b(\w+) *\((?:[^()\n]|\([^()\n]*\))*\)/g, (call, name) =>
        loopMacros.includes(name) && call.length >= "for(;;)".length ? "for(;;)".padEnd(call.length) : call,
      )
      // `seen[x]` could be a type and a structured binding, but `seen[0]` could not.
      .replace(/(?<=\w\[ *)\w+(?= *\])/g, (index) => "0".repeat(index.length))
      .replace(/\[\{([^\]]*)\}\]/g, "[($1)]")
  );
}

/** The names that the code declares at its top level. @type {(tree: Tree, code: string) => string[]} */
const globalsIn = (tree, code) =>
  partsOf(tree.topNode)
    .flatMap((declaration) => partsOf(declaration).filter(isDeclarator))
    .flatMap((declarator) => nameIn(declarator) ?? [])
    .map(({ from, to }) => code.slice(from, to));

/**
 * What goes at the end of the program: the hooks, and the copy in a namespace of its own.
 * @type {(code: string, call: string) => string | undefined}
 */
export function recordCpp(code, call) {
  // What adds to `std` cannot stand in another namespace.
  if (/namespace +std *\{|struct +(std::)?hash *</.test(codeOf(code))) return undefined;
  const tree = parser.parse(forParser(code));
  const hooked = insertHooks(code, tree, GRAMMAR, HOOKS);
  if (!hooked) return undefined;
  const globals = globalsIn(tree, code);
  const copy = hooked.replace(/(?<![\w>])::(\w+)/g, (whole, name) =>
    globals.includes(name) ? `ricochetCopy${whole}` : whole,
  );
  const overloaded = new Set([...codeOf(code).matchAll(OVERLOADED)].map(([, name]) => `using std::${name};`));
  return `#if __cplusplus >= 201703L
${hooks_hpp.slice(hooks_hpp.indexOf("\n") + 1)}
namespace ricochetCopy { ${[...overloaded].join(" ")}
${copy}
}
bool ricochetIsHooked = (ricochet::hooked = [](std::vector<std::string> rows) -> long long { return ricochetCopy::${call}(rows); });
#endif
`;
}
