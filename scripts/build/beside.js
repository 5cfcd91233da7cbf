// Writes dist/code/: the parts that only My code needs. The page loads each on first use, by www/engine/beside.js.

import fs from "node:fs";
import { noticesFor, npmPackages } from "./notices.js";

const FOLDER = "dist/code";
const ENTRIES = {
  editor: "www/modes/code/editor.js",
  hooks: "www/modes/code/programs/hooks/index.js",
  instrument: "www/engine/runners/instrument.js",
};

export async function buildBeside() {
  const { build } = await import("vite");
  const modules = new Set();
  fs.rmSync(FOLDER, { recursive: true, force: true });
  for (const [name, entry] of Object.entries(ENTRIES)) {
    await build({
      logLevel: "warn",
      plugins: [{ name: "list-modules", moduleParsed: ({ id }) => void modules.add(id) }],
      build: {
        outDir: FOLDER,
        emptyOutDir: false,
        lib: { entry, formats: ["iife"], name: `ricochet_${name}`, fileName: () => `${name}.js` },
      },
    });
  }
  fs.writeFileSync(`${FOLDER}/NOTICES.txt`, noticesFor(npmPackages(modules)));
}
