// Runs every check. `npm test -- browser` runs only the groups that are named.
// `--quick` runs them on a quick build, and `--no-skips` fails if a check had to be skipped, `--except` one.

/** @import { Check } from "./optional.js" */
import fs from "node:fs";
import { parseArgs } from "node:util";
import { reasonToSkip } from "./optional.js";
import { fail, outputOf, run, runPackage, STDOUT, setUp, succeeds, WASM_TARGET } from "./tools.js";

/** @type {Record<string, { run: () => void, optional?: Check[] }>} */
const GROUPS = {
  lint: { run: lint, optional: ["the Pages workflow"] },
  rust: { run: () => run("cargo", ["test", "--locked"], STDOUT) },
  package: { run: () => runNodeTests("tests/package") },
  page: {
    run: () => runNodeTests("tests/page"),
    optional: ["Python programs", "Java programs", "C++ programs", "Kotlin programs", "C# programs", "Swift programs"],
  },
  browser: { run: () => runPackage("@playwright/test", "playwright", ["test", "--config", "tests/browser"]) },
  engines: { run: () => runNodeTests("tests/engines"), optional: ["Firefox", "WebKit"] },
};

function lint() {
  for (const [command, component] of Object.entries({ fmt: "rustfmt", clippy: "clippy" })) {
    if (!outputOf("cargo", [command, "--version"]) && !succeeds("rustup", ["component", "add", component])) {
      fail(`${component} is missing: install it with "rustup component add ${component}".`);
    }
  }
  const denyWarnings = ["--", "--deny", "warnings"];
  run("cargo", ["fmt", "--all", "--check"]);
  run("cargo", ["fmt", "--check", "--manifest-path", "fuzz/Cargo.toml"]);
  run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...denyWarnings]);
  const forWeb = ["--features", "js", "--target", WASM_TARGET];
  run("cargo", ["clippy", "--locked", ...forWeb, ...denyWarnings]);
  runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
  runPackage("typescript", "tsc", []);
  if (!reasonToSkip("the Pages workflow")) run("actionlint", [".github/workflows/pages.yml"]);
}

/** @param {string} folder */
function runNodeTests(folder) {
  const files = fs.readdirSync(folder).filter((file) => file.endsWith(".test.js"));
  run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((file) => `${folder}/${file}`)], STDOUT);
}

const { values, positionals } = parseArgs({
  options: { quick: { type: "boolean" }, "no-skips": { type: "boolean" }, except: { type: "string" } },
  allowPositionals: true,
});
const chosen = positionals.length > 0 ? positionals : Object.keys(GROUPS);
if (!chosen.every((name) => name in GROUPS)) fail(`The groups are: ${Object.keys(GROUPS).join(", ")}.`);

setUp();
run(process.execPath, ["scripts/build.js", ...(values.quick ? ["--quick"] : [])]);
if (values.quick) process.env.QUICK_BUILD = "yes";

const summary = [];
for (const name of chosen) {
  const start = performance.now();
  GROUPS[name].run();
  summary.push(`The ${name} group passed in ${Math.round((performance.now() - start) / 1000)} s.`);
}
const skipped = chosen.flatMap((name) => GROUPS[name].optional ?? []).filter(reasonToSkip);
console.log(["", ...summary, ...skipped.map((check) => `Skipped ${check}: ${reasonToSkip(check)}.`)].join("\n"));
if (values["no-skips"] && skipped.some((check) => check !== values.except)) fail("With --no-skips, that is a failure.");
