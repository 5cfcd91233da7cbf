// Writes hooks into a copy of Java or C++ code.

/** @import { SyntaxNode, Tree } from "@lezer/common" */
/** @import { Grammar, Site, TextOf } from "./sites.js" */
import { findSites, withoutThis } from "./sites.js";

/** @typedef {[before: string, node: SyntaxNode, after: string]} Wrap */
/**
 * `event("mark")` is a string literal that starts such an event at this site, as src/check/report.rs reads it.
 * @typedef {(site: Site, tools: { event: (kind: string) => string, textOf: TextOf }) => Wrap | undefined} Hook
 */

/**
 * None if the code cannot be hooked.
 * @type {(code: string, tree: Tree, grammar: Grammar, hooks: Record<Site["kind"], Hook>) => string | undefined}
 */
export function insertHooks(code, tree, grammar, hooks) {
  /** @type {TextOf} */
  const textOf = ({ from, to }) => code.slice(from, to);
  const sites = findSites(tree, textOf, grammar);
  if (!sites) return undefined;

  // Variables and functions are written as numbers, which keeps a report short and in ASCII.
  const names = [...new Set(sites.map(({ name }) => withoutThis(name)))];
  const wraps = sites.flatMap((site) => {
    // A body's brace may have a line of its own, below the function's name.
    const { from } = (site.kind === "call" && site.node.prevSibling) || site.node;
    const name = site.kind === "skip" ? site.name : names.indexOf(withoutThis(site.name));
    const place = `${code.slice(0, from).split("\n").length},${name}`;
    const wrap = hooks[site.kind](site, { event: (kind) => `"${kind[0]}${place}"`, textOf });
    return wrap ? [wrap] : [];
  });
  return wrapAll(code, wraps);
}

/** @type {(code: string, wraps: Wrap[]) => string} */
function wrapAll(code, wraps) {
  const outermostFirst = wraps.toSorted(([, a], [, b]) => a.from - b.from || b.to - a.to);
  const openings = outermostFirst.map(([text, { from }]) => ({ at: from, text }));
  const closings = outermostFirst.map(([, { to }, text]) => ({ at: to, text })).reverse();
  // The sort is stable, so where they meet, closings stay before openings.
  const insertions = [...closings, ...openings].sort((a, b) => a.at - b.at);
  const pieces = insertions.map(({ at, text }, index) => code.slice(insertions[index - 1]?.at ?? 0, at) + text);
  return pieces.join("") + code.slice(insertions.at(-1)?.at ?? 0);
}
