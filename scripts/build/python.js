// Copies Pyodide, which is CPython compiled to wasm, into a folder beside the page.

import fs from "node:fs";
import { pythonNotices } from "./notices.js";

const SOURCE = "node_modules/pyodide";
const FOLDER = "dist/python";
/** What `loadPyodide` fetches. The rest of the npm package is types, source maps and demos. */
const FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
/** `imports` in package.json names this `#python-files`. */
const LIST = "target/python-files.js";

export function buildPython() {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  fs.mkdirSync(FOLDER, { recursive: true });
  for (const file of FILES) fs.writeFileSync(`${FOLDER}/${file}`, fs.readFileSync(`${SOURCE}/${file}`));
  const { version } = JSON.parse(fs.readFileSync(`${SOURCE}/package.json`, "utf8"));
  fs.writeFileSync(`${FOLDER}/NOTICES.txt`, pythonNotices(version));

  // A progress bar needs the sizes from here: a host that compresses the files does not send them.
  const sizes = Object.fromEntries(FILES.map((file) => [file, fs.statSync(`${FOLDER}/${file}`).size]));
  fs.writeFileSync(LIST, `export default ${JSON.stringify(sizes)};\n`);
}
