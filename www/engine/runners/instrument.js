// Rewrites a JavaScript solution so that it can be stopped, and so that it can be watched.
// Nothing that is inserted holds a line end, so every line keeps its number.

/** @import { AnyNode, Program } from "acorn" */
/** @import { JavaScriptCode } from "./javascript.js" */
/** @import { Problem } from "./protocol.js" */
import { parser as lezer } from "@lezer/javascript";
import { parse } from "acorn";
import { full } from "acorn-walk";
import MagicString from "magic-string";
import { addHooks, isFunction, wrap, wrapBody } from "./hooks.js";
import { blank } from "./source.js";

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** @type {(source: string) => JavaScriptCode | Problem} */
export function instrument(source) {
  let guarded;
  try {
    guarded = rewrite(source, addGuards);
  } catch (error) {
    return syntaxProblem(source, /** @type {any} */ (error));
  }
  try {
    return { guarded, hooked: rewrite(rewrite(source, addHooks), addGuards) };
  } catch {
    // The verdict does not need hooks.
    return { guarded };
  }
}

/** @type {(source: string, edit: (code: MagicString, program: Program) => void) => string} */
function rewrite(source, edit) {
  const code = new MagicString(source);
  edit(code, parse(source, { ecmaVersion: "latest", locations: true, allowImportExportEverywhere: true }));
  return code.toString();
}

/** @type {(source: string, error: SyntaxError & { pos: number, loc?: { line: number } }) => Problem} */
function syntaxProblem(source, { message, pos, loc }) {
  if (isTypeScript(source)) return { kind: "unsupported", message: "TypeScript", line: loc?.line };
  const reason = message.replace(/ \(\d+:\d+\)$/, "");
  const token = source.slice(pos).match(/^(?:\w+|\S)/)?.[0];
  const words = reason !== "Unexpected token" ? reason : token ? `${reason} '${token}'` : "Unexpected end of input";
  return { kind: "syntax", message: `SyntaxError: ${words}`, line: Math.min(loc?.line ?? 1, lastLine(source)) };
}

/** @param {string} source */
const lastLine = (source) => source.trimEnd().split("\n").length;

/** Whether code that is no JavaScript has types, and parses with them. @param {string} source */
function isTypeScript(source) {
  let [hasTypes, hasErrors] = [false, false];
  const tree = lezer.configure({ dialect: "ts" }).parse(source);
  tree.iterate({
    enter({ type }) {
      hasTypes ||= /^Type[A-Z]/.test(type.name);
      hasErrors ||= type.isError;
    },
  });
  return hasTypes && !hasErrors;
}

/** A check of the clock in every turn of a loop, and in every call. @type {(code: MagicString, program: Program) => void} */
function addGuards(code, program) {
  full(program, (/** @type {any} */ node) => {
    if (LOOP.test(node.type)) wrap(code, node.body, "{run$.guard();", "}");
    else if (isFunction(node)) wrapBody(code, node, "run$.guard();", "");
  });
  for (const statement of program.body) adaptTopLevel(code, statement);
}

/** Makes a statement of a file into one of a function's body. @type {(code: MagicString, statement: AnyNode) => void} */
function adaptTopLevel(code, statement) {
  const { type, start, end } = statement;
  /** @type {(until: number, text?: string) => void} */
  const replace = (until, text = "") => void code.update(start, until, text + blank(code.original.slice(start, until)));
  if (type === "ImportDeclaration") replace(end, `require(${statement.source.raw});`);
  else if (type === "ExportNamedDeclaration") replace(statement.declaration?.start ?? end);
  else if (type === "ExportDefaultDeclaration") {
    const { declaration } = statement;
    replace(declaration.start, "id" in declaration && declaration.id ? "" : "module.exports =");
  } else if (type === "VariableDeclaration") {
    for (const { id, init } of statement.declarations) {
      if (id.type !== "Identifier" || init?.type !== "CallExpression") continue;
      wrap(code, init, "(()=>{try{return ", `}catch(error){run$.passOver(error,${init.loc?.start.line})}})()`);
    }
  } else if (type === "IfStatement" || (type === "ExpressionStatement" && !statement.directive)) {
    // Such a line is usually a test of their own, and may need what only their computer has.
    wrap(code, statement, "try{", `}catch(error){run$.passOver(error,${statement.loc?.start.line})}`);
  }
}
