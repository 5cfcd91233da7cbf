// Builds, and runs every check. `npm test -- browser` runs only the groups that are named.
// `--quick` runs them on a quick build. `--no-skips` fails if a check had to be skipped,
// unless `--except` names it and its program is not installed.

/** @import { Check } from "./optional.js" */
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { problemWith, reasonToSkip } from "./optional.js";
import { fail, outputOf, scriptOf, setUp, succeeds, WASM_TARGET } from "./tools.js";

/** A command that takes this long has hung. It is the only deadline that Rust's tests have. */
const COMMAND_DEADLINE_MS = 20 * 60_000;
const NODE_TEST_DEADLINE_MS = 8 * 60_000;
/** No group keeps two cores busy all the time, so two run side by side. */
const GROUPS_AT_ONCE = 2;
const NODE = process.execPath;
/** @type {Check[]} */
const COMPILERS = ["Python", "Java", "C++", "Kotlin", "Mono", "dotnet", "Swift"];

/**
 * In the order that they start: the one that needs no build, and then the longest first.
 * @type {Record<string, { commands: () => string[][], optional?: Check[], needsNoBuild?: true }>}
 */
const GROUPS = {
  rust: { commands: () => [["cargo", "test", "--locked"]], needsNoBuild: true },
  browser: { commands: () => [[NODE, scriptOf("@playwright/test", "playwright"), "test", "--config=tests/browser"]] },
  page: { commands: () => nodeTests("tests/page"), optional: COMPILERS },
  package: { commands: () => nodeTests("tests/package"), optional: COMPILERS },
  engines: { commands: () => nodeTests("tests/engines"), optional: ["Firefox", "WebKit"] },
  lint: { commands: linters, optional: ["workflows"] },
};

function linters() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (!outputOf("cargo", [command, "--version"]) && !succeeds("rustup", ["component", "add", component])) {
      fail(`${component} is missing: install it with "rustup component add ${component}".`);
    }
  }
  const denyWarnings = ["--", "--deny", "warnings"];
  return [
    ["cargo", "fmt", "--all", "--check"],
    ["cargo", "fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"],
    ["cargo", "clippy", "--locked", "--workspace", "--all-targets", ...denyWarnings],
    ["cargo", "clippy", "--locked", "--features", "js", "--target", WASM_TARGET, ...denyWarnings],
    [NODE, scriptOf("@biomejs/biome", "biome"), "ci", "--error-on-warnings"],
    [NODE, scriptOf("typescript", "tsc")],
    ...(reasonToSkip("workflows") ? [] : [["actionlint"]]),
  ];
}

/** @param {string} folder */
function nodeTests(folder) {
  const files = fs.readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  const options = ["--test", "--test-reporter=spec", `--test-timeout=${NODE_TEST_DEADLINE_MS}`];
  return [[NODE, ...options, ...files.map((file) => `${folder}/${file}`)]];
}

/**
 * Runs commands until one fails, with `name` before each line that they print.
 * @param {string} name
 * @param {string[][]} commands
 * @returns {Promise<{ hasPassed: boolean, summary: string }>}
 */
async function runAll(name, commands) {
  const start = performance.now();
  for (const [program, ...args] of commands) {
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], timeout: COMMAND_DEADLINE_MS });
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on("line", (line) => console.log(`${name.padEnd(7)} | ${line}`));
    }
    const [status] = await once(child, "exit");
    // What a hung command started may still hold its output open.
    if (child.killed) fail(`${name}: "${program} ${args.join(" ")}" has hung.`);
    if (status !== 0) return { hasPassed: false, summary: `${name}: FAILED in "${program} ${args.join(" ")}"` };
  }
  return { hasPassed: true, summary: `${name}: passed in ${secondsSince(start)} s` };
}

/** @param {number} start */
function secondsSince(start) {
  return Math.round((performance.now() - start) / 1000);
}

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" }, "no-skips": { type: "boolean" }, except: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(GROUPS);
if (!chosen.every((name) => name in GROUPS)) fail(`The groups are: ${Object.keys(GROUPS).join(", ")}.`);

setUp();
if (values.quick) process.env.QUICK_BUILD = "yes";
const build = runAll("build", [[NODE, "scripts/build.js", ...(values.quick ? ["--quick"] : [])]]);
const results = [build];
const waiting = [...chosen];

async function runWaitingGroups() {
  for (let name = waiting.shift(); name; name = waiting.shift()) {
    if (!GROUPS[name].needsNoBuild && !(await build).hasPassed) return;
    results.push(runAll(name, GROUPS[name].commands()));
    await results.at(-1);
  }
}
await Promise.all(Array.from({ length: GROUPS_AT_ONCE }, runWaitingGroups));

const ended = await Promise.all(results);
console.log(["", ...ended.map(({ summary }) => summary), `In all: ${secondsSince(0)} s`].join("\n"));
if (!ended.every(({ hasPassed }) => hasPassed)) process.exitCode = 1;

for (const check of new Set(chosen.flatMap((name) => GROUPS[name].optional ?? []))) {
  const problem = problemWith(check);
  if (!problem) continue;
  const isExcused = !problem.isInstalled && values.except?.split(",").includes(check);
  const isFailure = values["no-skips"] && !isExcused;
  console.log(`Skipped ${check}: ${problem.reason}.${isFailure ? " With --no-skips, that is a failure." : ""}`);
  if (isFailure) process.exitCode = 1;
}
