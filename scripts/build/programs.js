// Gathers the source files that are not the page's own JavaScript, so that modules can import them as text.

import fs from "node:fs";
import path from "node:path";

const FOLDERS = ["bin", "www"];
const SOURCE_FILE = /\.(py|java|cpp|hpp|kt|cs|csproj|swift|cjs)$/;
/** The programs that the page carries inside itself. */
const IN_PAGE = /programs.sources./;
/** A comment on a line of its own, unless it introduces the program or marks a place in it. */
const REMARK = /^ *(\/\/|\/\*\*|# )(?!.*(Ricochet Playground|go here)).*\n/gm;
/** `imports` in package.json names this `#programs`. */
const MODULE = "target/programs.js";

/** The remarks are for whoever maintains a program. Without them the page is lighter. @param {string} text */
const lightened = (text) => text.replace(REMARK, "");

/** `Solution.java` becomes the export `Solution_java`. A bundle takes only the exports that it uses. */
export function buildPrograms() {
  const files = FOLDERS.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file)),
  );
  const exports = files
    .filter((file) => SOURCE_FILE.test(file))
    .map((file) => {
      const name = path.basename(file).replace(/\W/g, "_");
      const text = fs.readFileSync(file, "utf8");
      return `export const ${name} = ${JSON.stringify(IN_PAGE.test(file) ? lightened(text) : text)};\n`;
    });
  fs.writeFileSync(MODULE, exports.join(""));
}
