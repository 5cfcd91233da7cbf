// Reading a Lezer syntax tree.

/** @import { SyntaxNode } from "@lezer/common" */

const PUNCTUATION = /^\W+$|Comment$|Op$/;

/** The children that are not brackets, operators or comments. @param {SyntaxNode | null | undefined} node */
export function partsOf(node) {
  const parts = [];
  for (let part = node?.firstChild; part; part = part.nextSibling) if (!PUNCTUATION.test(part.name)) parts.push(part);
  return parts;
}

/**
 * `node` and all that is in it, outermost first.
 * @param {SyntaxNode} node
 * @returns {Generator<SyntaxNode>}
 */
export function* walk(node) {
  yield node;
  for (let child = node.firstChild; child; child = child.nextSibling) yield* walk(child);
}

/** @type {(node: SyntaxNode, isIt: (ancestor: SyntaxNode) => boolean) => SyntaxNode | undefined} */
export function closest(node, isIt) {
  for (let ancestor = node.parent; ancestor; ancestor = ancestor.parent) if (isIt(ancestor)) return ancestor;
}

/** @type {(outer: SyntaxNode, inner: SyntaxNode) => boolean} */
export const contains = (outer, inner) => outer.from <= inner.from && inner.to <= outer.to;
