// Runs every check. `npm test -- browser` runs only the groups that are named.

import fs from "node:fs";
import { fail, outputOf, run, runPackage, STDOUT, setUp, succeeds, WASM_TARGET } from "./tools.js";

/** @type {Record<string, () => void>} */
const GROUPS = {
  lint() {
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
    run("cargo", ["clippy", "--locked", ...forWeb, ...denyWarnings, "-Ctarget-feature=+simd128"]);
    runPackage("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
    runPackage("typescript", "tsc", []);
  },
  rust: () => run("cargo", ["test", "--locked"], STDOUT),
  package() {
    const files = fs.readdirSync("tests/package").filter((file) => file.endsWith(".test.js"));
    run(process.execPath, ["--test", "--test-reporter=spec", ...files.map((file) => `tests/package/${file}`)], STDOUT);
  },
  browser: () => runPackage("@playwright/test", "playwright", ["test", "--config", "tests/browser"]),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (!chosen.every((name) => name in GROUPS)) fail(`The groups are: ${Object.keys(GROUPS).join(", ")}.`);
setUp();
run(process.execPath, ["scripts/build.js"]);
for (const name of chosen) GROUPS[name]();
