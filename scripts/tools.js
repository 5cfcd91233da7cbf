// Runs programs, and installs or names what is missing.

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const STDERR = 2;
export const WASM_TARGET = "wasm32-unknown-unknown";

/**
 * @param {string} sentence
 * @returns {never}
 */
export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/**
 * Runs a program with its output on stderr, since `npm pack` keeps stdout for its own.
 * @param {string} program
 * @param {string[]} args
 */
export function succeeds(program, args) {
  // On Windows npm is a batch file, which only a shell runs.
  const needsShell = program === "npm" && process.platform === "win32";
  const command = needsShell ? ["cmd", "/c", program, ...args] : [program, ...args];
  return spawnSync(command[0], command.slice(1), { stdio: ["ignore", STDERR, STDERR] }).status === 0;
}

/** @param {Parameters<typeof succeeds>} command */
export function run(...command) {
  if (!succeeds(...command)) fail(`Failed: ${command[0]} ${command[1].join(" ")}`);
}

/**
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined} What it printed, if it ran well.
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });
  return status === 0 ? stdout.trim() : undefined;
}

/**
 * @param {string[]} names The names that a program goes by, the most wanted first.
 * @returns {string | undefined} Where it is on PATH.
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const extension = process.platform === "win32" ? ".exe" : "";
  const files = names.flatMap((name) => folders.map((folder) => path.join(folder, name + extension)));
  return files.find((file) => fs.existsSync(file));
}

/**
 * @param {string} name An npm package.
 * @param {string} program One of its programs.
 * @returns {string} The script that Node runs for it.
 */
export function scriptOf(name, program) {
  const folder = path.join("node_modules", name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8"));
  return path.join(folder, bin[program]);
}

/**
 * Runs the program of an npm package.
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 */
export function runPackage(name, program, args) {
  run(process.execPath, [scriptOf(name, program), ...args]);
}

/** @param {string} file */
function modified(file) {
  return fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Moves to the project's root, and makes sure of everything that a build needs. */
export function setUp() {
  process.chdir(path.join(import.meta.dirname, ".."));

  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (!libraries) fail("Rust is missing: install it from https://rustup.rs, then run this again.");
  if (!fs.existsSync(libraries) && !succeeds("rustup", ["target", "add", WASM_TARGET])) {
    fail(`Rust's WebAssembly target is missing: install it with "rustup target add ${WASM_TARGET}".`);
  }

  // As `prepare`, this runs inside an install, which must not start another.
  const isInstalling = process.env.npm_lifecycle_event === "prepare" && fs.existsSync("node_modules/vite");
  if (!isInstalling && modified("node_modules/.package-lock.json") < modified("package-lock.json")) {
    run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund", "--no-dry-run"]);
  }
}
