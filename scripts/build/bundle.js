/** @import { InlineConfig, Plugin } from "vite" */
/** @import { Component } from "./notices.js" */
import { npmPackages } from "./notices.js";

/**
 * Runs Vite on each of `configs`, and gives the npm packages that went into the bundles, for their notices.
 * @param {InlineConfig[]} configs
 * @returns {Promise<Component[]>}
 */
export async function bundle(...configs) {
  // The build may only just have installed it.
  const { build } = await import("vite");
  const modules = new Set();
  /** @type {Plugin} */
  const listModules = { name: "list-modules", moduleParsed: ({ id }) => void modules.add(id) };
  for (const { plugins = [], ...config } of configs) {
    const worker = { plugins: () => [listModules] };
    await build({ logLevel: "warn", plugins: [...plugins, listModules], worker, ...config });
  }
  return npmPackages(modules);
}
