// Writes dist/index.html: the whole playground in one file.

/** @import { Component } from "./notices.js" */
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { PACKED_CORE } from "./core.js";
import { noticesFor } from "./notices.js";
import { policyFor } from "./policy.js";

const PAGE = "dist/index.html";

/** @param {Component[]} crates */
export async function buildPage(crates) {
  const { viteSingleFile } = await import("vite-plugin-singlefile");
  const packages = await bundle({ plugins: [viteSingleFile()], build: { emptyOutDir: false, modulePreload: false } });
  const bundled = fs.readFileSync(PAGE, "utf8");
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(bundled)}">`;
  const notices = `<!--\n${noticesFor([...crates, ...packages])}-->`;
  // The encoding must be named in the first kilobyte, and the policy before any script.
  // Link previews read only the start of a page, so what is long comes after the title.
  const page = bundled
    .replace(/<meta charset[^>]*>/, (charset) => `${charset}\n${policy}`)
    .replace("</title>", (title) => [title, packedCore(), notices].join("\n"));
  fs.writeFileSync(PAGE, page);
  console.error(`${PAGE}: ${(gzipSync(page).length / 1000).toFixed(1)} kB gzipped`);
}

/**
 * The wasm, for www/engine/load.js. A browser reads it faster as plain text than as a string in the script.
 * Base64 hides repeats from a server's gzip, so it is compressed first.
 */
function packedCore() {
  return `<template id="core">${fs.readFileSync(PACKED_CORE, "base64")}</template>`;
}
