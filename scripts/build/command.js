// Writes dist/command/: the terminal command with all that it imports, so that the package needs no other.

/** @import { Component } from "./notices.js" */
import fs from "node:fs";
import { bundle } from "./bundle.js";
import { noticesFor } from "./notices.js";

const FOLDER = "dist/command";
const ENTRIES = ["bin/ricochet-playground.js", "bin/check/servers/serve-javascript.js"];

/** @param {Component[]} crates */
export async function buildCommand(crates) {
  const packages = await bundle({
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: FOLDER,
      rolldownOptions: { input: ENTRIES, output: { chunkFileNames: "shared.js" } },
    },
  });
  fs.chmodSync(`${FOLDER}/ricochet-playground.js`, 0o755);
  fs.writeFileSync(`${FOLDER}/NOTICES.txt`, noticesFor([...crates, ...packages]));
}
