// Writes dist/code/: the parts that only My code needs. The page loads each on first use, by www/engine/beside.js.

import fs from "node:fs";
import { bundle } from "./bundle.js";
import { noticesFor } from "./notices.js";

const FOLDER = "dist/code";
const ENTRIES = {
  editor: "www/modes/code/editor.js",
  hooks: "www/modes/code/programs/hooks/index.js",
  instrument: "www/engine/runners/instrument.js",
};

export async function buildBeside() {
  fs.rmSync(FOLDER, { recursive: true, force: true });
  const packages = await bundle(
    ...Object.entries(ENTRIES).map(([name, entry]) => ({
      build: {
        outDir: FOLDER,
        emptyOutDir: false,
        lib: {
          entry,
          formats: [/** @type {const} */ ("iife")],
          name: `ricochet_${name}`,
          fileName: () => `${name}.js`,
        },
      },
    })),
  );
  fs.writeFileSync(`${FOLDER}/NOTICES.txt`, noticesFor(packages));
}
