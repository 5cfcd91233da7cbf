// The licence notices for other people's code that the build bundles.

import fs from "node:fs";
import path from "node:path";
import { fail, outputOf, WASM_TARGET } from "../tools.js";

/** @typedef {{ name: string, licences: string[] }} Component `licences` holds the texts that apply. */

const LICENCE_FILE = /^(licen[cs]e|copying)/i;
const COPYRIGHT_LINE = /^\s*copyright\b(?! (notice|holder|and|owner)).*$/gim;
const TITLE_LINE = /^\W*((the )?MIT licen[cs]e( \(MIT\))?|all rights reserved\.)\s*$/gim;

/** Licences that no installed package brings along. */
const KEPT = path.join(import.meta.dirname, "licences");

/** @param {string[]} names */
const keptLicence = (...names) => fs.readFileSync(path.join(KEPT, ...names), "utf8");

/**
 * Pyodide's npm package has no licence files, so each part of it has a text in licences/python/, which names its source.
 * @param {string} version
 */
export function pythonNotices(version) {
  const preface = `This folder holds Pyodide ${version}, unchanged. Its source is at https://github.com/pyodide/pyodide/tree/${version},
and that of hiwire, which it contains, at https://github.com/pyodide/hiwire.
The licences of its parts follow, but for SQLite and XZ's liblzma, which are in the public domain.
`;
  const licences = fs.readdirSync(path.join(KEPT, "python")).map((file) => keptLicence("python", file));
  return [preface, ...licences].join(`\n${"=".repeat(100)}\n`);
}

/** @returns {Component[]} This crate and all that is linked into its wasm. */
export function crates() {
  const options = ["--locked", "--features", "js"];
  const tree = outputOf("cargo", [
    "tree",
    ...options,
    `--target=${WASM_TARGET}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  ]);
  const metadata = outputOf("cargo", [
    "metadata",
    ...options,
    `--filter-platform=${WASM_TARGET}`,
    "--format-version=1",
  ]);
  if (!tree || !metadata) fail("Cargo could not list the crates for the licence notices.");

  const linked = new Set(tree.split(/\r?\n/).map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ name: string, version: string, license: string, manifest_path: string }[]} */
  const packages = JSON.parse(metadata).packages;
  const components = packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => component(name, license, path.dirname(manifest_path)));
  // From COPYRIGHT-library.html in Rust's docs: the library itself, dlmalloc, hashbrown, and Unicode's tables.
  const licences = [keptLicence("rust.txt"), keptLicence("unicode.txt")];
  return [...components, { name: "Rust's standard library", licences }];
}

/**
 * @param {Iterable<string>} modules The paths of a bundle's modules, as Vite writes them.
 * @returns {Component[]} The npm packages that they come from.
 */
export function npmPackages(modules) {
  const folders = [...modules].flatMap((module) => module.match(/^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].sort().map((folder) => {
    const { name, license } = JSON.parse(fs.readFileSync(`${folder}/package.json`, "utf8"));
    return component(name, license, folder);
  });
}

/**
 * Where there is a choice of licences, takes the MIT licence, which is the shortest.
 * @param {string} name
 * @param {string} expression Such as "MIT OR Apache-2.0".
 * @param {string} folder
 * @returns {Component}
 */
function component(name, expression, folder) {
  const files = fs
    .readdirSync(folder)
    .filter((entry) => LICENCE_FILE.test(entry))
    .map((entry) => path.join(folder, entry))
    .flatMap((entry) =>
      fs.statSync(entry).isFile() ? entry : fs.readdirSync(entry).map((file) => path.join(entry, file)),
    );
  if (files.length === 0) fail(`${name} has no licence file to take its notice from.`);

  const mit = files.filter((file) => /MIT/.test(path.basename(file)));
  const offersMit = mit.length > 0 && !expression.includes(" AND ");
  const chosen = offersMit ? mit : files.filter((file) => mit.length === 0 || !/apache/i.test(path.basename(file)));
  return { name, licences: chosen.map((file) => fs.readFileSync(file, "utf8")) };
}

/**
 * Gives each licence's terms once, after the components and copyright lines that it covers.
 * @param {Component[]} components
 */
export function noticesFor(components) {
  /** @type {Map<string, string[]>} */
  const holdersByTerms = new Map();
  for (const { name, licences } of components) {
    for (const licence of licences) {
      const copyrights = (licence.match(COPYRIGHT_LINE) ?? []).map((line) => line.trim());
      const terms = licence.replace(COPYRIGHT_LINE, "").replace(TITLE_LINE, "").replace(/\s+/g, " ").trim();
      holdersByTerms.set(terms, [...(holdersByTerms.get(terms) ?? []), [name, ...copyrights].join("; ")]);
    }
  }
  const sections = [...holdersByTerms].map(([terms, holders]) => `${holders.join("\n")}\n\n${terms}`);
  return `This includes the following software, each under the licence that follows its name.\n\n${sections.join("\n\n\n")}\n`;
}
