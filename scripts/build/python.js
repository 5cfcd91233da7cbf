// Copies Pyodide, which is CPython compiled to wasm, into a folder beside the page.

import fs from "node:fs";
import { pythonNotices } from "./notices.js";

const SOURCE = "node_modules/pyodide";
const FOLDER = "dist/python";
/** What `loadPyodide` fetches. The rest of the npm package is types, source maps and demos. */
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const HARNESS = ["harness.py", "hooks.py"];
/** `imports` in package.json names this `#python-files`. */
const LIST = "target/python-files.js";

export function buildPython() {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  fs.mkdirSync(FOLDER, { recursive: true });
  for (const file of FILES) fs.writeFileSync(`${FOLDER}/${file}`, fs.readFileSync(`${SOURCE}/${file}`));
  // As JSON, since some hosts would run a .py file, or refuse it.
  const harness = HARNESS.map((file) => [file, fs.readFileSync(`www/engine/runners/${file}`, "utf8")]);
  fs.writeFileSync(`${FOLDER}/harness.json`, JSON.stringify(Object.fromEntries(harness)));
  const { version } = JSON.parse(fs.readFileSync(`${SOURCE}/package.json`, "utf8"));
  fs.writeFileSync(`${FOLDER}/NOTICES.txt`, pythonNotices(version));

  // A progress bar needs the sizes from here: a host that compresses the files does not send them.
  const sizes = Object.fromEntries(
    [...FILES, "harness.json"].map((file) => [file, fs.statSync(`${FOLDER}/${file}`).size]),
  );
  fs.writeFileSync(LIST, `export default ${JSON.stringify(sizes)};\n`);
}
