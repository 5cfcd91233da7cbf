// Gathers the source files that are not the page's own JavaScript, so that modules can import them as text.

import fs from "node:fs";
import path from "node:path";

const FOLDERS = ["bin", "www"];
const SOURCE_FILE = /\.(py|java|cpp|hpp|kt|cs|csproj|swift|cjs)$/;
/** `imports` in package.json names this `#programs`. */
const MODULE = "target/programs.js";

/** `Solution.java` becomes the export `Solution_java`. A bundle takes only the exports that it uses. */
export function buildPrograms() {
  const files = FOLDERS.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file)),
  );
  const exports = files
    .filter((file) => SOURCE_FILE.test(file))
    .map((file) => {
      const name = path.basename(file).replace(/\W/g, "_");
      return `export const ${name} = ${JSON.stringify(fs.readFileSync(file, "utf8"))};\n`;
    });
  fs.writeFileSync(MODULE, exports.join(""));
}
