// The programs that some checks need, and that a machine may well lack.

import { findProgram, outputOf } from "./tools.js";

/** For each check, its programs. `a|b` is one program with two names, and an option after it must succeed. */
const NEEDS = {
  Firefox: ["firefox|firefox-esr", "geckodriver"],
  WebKit: ["WebKitWebDriver", "Xvfb"],
  workflows: ["actionlint"],
  Python: ["python3 --version"],
  Java: ["javac -version", "java -version"],
  "C++": ["g++ --version"],
  Kotlin: ["kotlinc -version"],
  Mono: ["mcs --version", "mono --version"],
  dotnet: ["dotnet --version"],
  Swift: ["swift --version"],
};

/** @typedef {keyof typeof NEEDS} Check */

/**
 * @param {Check} check
 * @returns {{ reason: string, isInstalled: boolean } | undefined} Why it cannot run here, if so.
 */
export function problemWith(check) {
  for (const need of NEEDS[check]) {
    const [names, option] = need.split(" ");
    const program = findProgram(...names.split("|"));
    if (!program) return { reason: `it needs ${names.replace("|", " or ")} on PATH`, isInstalled: false };
    if (option && outputOf(program, [option]) === undefined) return { reason: `"${need}" fails`, isInstalled: true };
  }
}

/**
 * For a test's `skip` option. scripts/test.js lists every skip, and `--no-skips` makes them failures.
 * @param {Check} check
 */
export function reasonToSkip(check) {
  return problemWith(check)?.reason;
}
