// Writes dist/index.html: the whole playground in one file.

/** @import { Component } from "./notices.js" */
import fs from "node:fs";
import { gzipSync } from "node:zlib";
import { PACKED_CORE } from "./core.js";
import { noticesFor, npmPackages } from "./notices.js";
import { policyFor } from "./policy.js";

const PAGE = "dist/index.html";

/** @param {Component[]} crates */
export async function buildPage(crates) {
  const modules = await bundle();
  const bundled = fs.readFileSync(PAGE, "utf8");
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(bundled)}">`;
  const notices = `<!--\n${noticesFor([...crates, ...npmPackages(modules)])}-->`;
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

/** @returns {Promise<Set<string>>} The modules that went into the page and its workers. */
async function bundle() {
  const { build } = await import("vite");
  const { viteSingleFile } = await import("vite-plugin-singlefile");
  const modules = new Set();
  /** @type {import("vite").Plugin} */
  const listModules = { name: "list-modules", moduleParsed: ({ id }) => void modules.add(id) };
  await build({
    logLevel: "warn",
    plugins: [viteSingleFile(), listModules],
    worker: { plugins: () => [listModules] },
    build: { emptyOutDir: false, modulePreload: false },
  });
  return modules;
}
