// For each language: how a learner's code goes into its program, and how that is run.

/** @import { CodeLanguage } from "../languages.js" */
/** @import { Constants } from "./template.js" */
import { main_swift, Solution_java, solution_cjs, solution_cs, solution_kt, solution_py } from "#programs";
import { interruptible, replaceInCode, withoutExports } from "../../../engine/runners/source.js";
import { writeCpp } from "./cpp.js";
import { findEntry } from "./entry.js";
import { fill } from "./template.js";

/** @typedef {typeof import("./hooks/index.js")} Hooks */
/** @typedef {{ constants: Constants, hooks?: Hooks }} Parts Without `hooks`, a program records nothing. */
/**
 * @typedef {object} Program
 * @property {string} file What to save it as.
 * @property {(isWindows: boolean) => string[]} commands How to run it.
 * @property {(source: string, parts: Parts) => string | undefined} write None if there is no `solution`.
 */

/** @type {Record<CodeLanguage, Program>} */
export const PROGRAMS = {
  python: {
    file: "solution.py",
    commands: (isWindows) => [`${isWindows ? "py" : "python3"} solution.py`],
    write: writePython,
  },
  javascript: { file: "solution.cjs", commands: () => ["node solution.cjs"], write: writeJavaScript },
  java: {
    file: "Solution.java",
    commands: () => ["javac -encoding UTF-8 Solution.java", "java -cp . Solution"],
    write: writeJava,
  },
  cpp: {
    file: "solution.cpp",
    commands: (isWindows) => [
      "g++ -std=c++17 -O2 -DRICOCHET_MAIN solution.cpp -o solution",
      isWindows ? ".\\solution.exe" : "./solution",
    ],
    write: writeCpp,
  },
  kotlin: {
    file: "solution.kt",
    commands: () => ["kotlinc solution.kt -include-runtime -d solution.jar", "java -cp solution.jar Solution"],
    write: writeKotlin,
  },
  swift: {
    file: "main.swift",
    commands: (isWindows) => [`${isWindows ? "wsl " : ""}swift -suppress-warnings main.swift`],
    write: writeSwift,
  },
  csharp: {
    file: "solution.cs",
    commands: () => ["dotnet run solution.cs -p:DefineConstants=RICOCHET_MAIN -p:PublishAot=false -p:WarningLevel=0"],
    write: writeCSharp,
  },
};

/** The code is kept as text, to be run afresh for each board. @type {Program["write"]} */
function writePython(source, { constants }) {
  if (!/^(def +)?solution\b/m.test(source)) return undefined;
  const escaped = interruptible(source).replace(/\\|"(?="")|(?<="")"/g, "\\$&");
  return fill(solution_py, { constants, code: `YOURS = """${escaped}\n"""` });
}

/** @type {Program["write"]} */
function writeJavaScript(source, { constants }) {
  if (!/\bsolution\b/.test(source)) return undefined;
  const found = `typeof solution === "function" ? solution : module.exports.solution || module.exports`;
  return fill(solution_cjs, { constants, code: `function yours() { ${withoutExports(source)}\n; return ${found} }` });
}

/** @type {Program["write"]} */
function writeJava(source, { constants, hooks }) {
  const entry = findEntry(source);
  if (!entry) return undefined;
  // A file may have only one public class.
  const publicType = /\bpublic +(?=(?:final +|abstract +)?(?:class|interface|enum|record)\b)/g;
  const code = replaceInCode(entry.code, publicType, "");
  const call = entry.call({ construct: "new ", inner: /^(?!.*\bstatic\b)/s });
  const recorder = hooks?.recordJava(code, call, constants);
  return fill(Solution_java, { constants, call, code }).replace(
    /^.*The recorder goes here\.$/m,
    (none) => recorder ?? none,
  );
}

/** @type {Program["write"]} */
function writeKotlin(source, { constants }) {
  // A name such as `리코쳇 로봇` needs its backticks only for spaces and signs.
  const plain = source.replace(/`(?![a-z]+`)([^`\n]+)`/g, (_, name) => `my_${name.replace(/[^\p{L}\p{N}]/gu, "_")}`);
  const entry = findEntry(plain);
  return entry && fill(solution_kt, { constants, call: entry.call({ inner: /\binner\s*$/ }), code: entry.code });
}

/** @type {Program["write"]} */
function writeSwift(source, { constants }) {
  const entry = findEntry(source);
  if (!entry) return undefined;
  const label = /func +my_solution *\( *(?!_\s)(\w+)/.exec(entry.code)?.[1];
  const call = entry.call({}) + (label ? `(${label}:)` : "");
  const code = `import Foundation; let ricochetOutput = Ricochet.silence(); ${entry.code}`;
  return fill(main_swift, { constants, call, code });
}

/** @type {Program["write"]} */
function writeCSharp(source, { constants }) {
  const entry = findEntry(source);
  if (!entry) return undefined;
  // A method with no modifier is private in C#.
  const code = entry.code.replace(/^([ \t]*)(?!return)((?:static +)?\w+ +my_solution *\(string)/m, "$1public $2");
  return fill(solution_cs, { constants, call: entry.call({ construct: "new " }), code });
}
