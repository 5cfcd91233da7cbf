// Writes dist/package/: the npm package's one module, its types and its licence notices.

/** @import { Component } from "./notices.js" */
import fs from "node:fs";
import { bundle } from "./bundle.js";
import { CORE } from "./core.js";
import { noticesFor } from "./notices.js";

/** @param {Component[]} crates */
export async function buildPackage(crates) {
  const packages = await bundle({
    build: {
      outDir: "dist/package",
      lib: { entry: "www/package/index.js", formats: ["es"], fileName: "index" },
      minify: false,
    },
  });
  fs.writeFileSync("dist/package/core.d.ts", portableTypes());
  fs.copyFileSync("www/package/public.d.ts", "dist/package/index.d.ts");
  fs.writeFileSync("dist/package/NOTICES.txt", noticesFor([...crates, ...packages]));
}

/** The generated types, less those that need more of TypeScript's libraries than a Node project has. */
function portableTypes() {
  // The types for loading the module come last, and need the DOM's.
  const [types] = fs.readFileSync(`${CORE}/core.d.ts`, "utf8").split("export type InitInput");
  // Each of the page's classes has this method, which needs "esnext".
  return types.replaceAll("[Symbol.dispose](): void;", "");
}
