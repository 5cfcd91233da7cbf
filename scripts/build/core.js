// Compiles the Rust core to wasm, and writes its bindings. `imports` in package.json names them for the source.

import { createHash } from "node:crypto";
import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { run, runPackage, WASM_TARGET } from "../tools.js";

/** The page, the package and the tests all use this one module. */
export const CORE = "target/core";
/** The same code, gzipped for the page, less the functions that only the package calls. */
export const PACKED_CORE = `${CORE}/page.wasm.gz`;

const CARGO_OPTIONS = ["--locked", "--target-dir", "target"];
/** What the oldest supported browsers can run. wasm-opt may use nothing else. */
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

/**
 * Code that is inlined at the compiler's usual limits makes the module a tenth larger, and no faster: the hot loops
 * say what to inline themselves. Below these limits, iterators and closures in those loops become calls.
 */
const INLINING = ["-Cllvm-args=-inline-threshold=10", "-Cllvm-args=-inlinehint-threshold=80"];
/** For wasm-opt. The lowest kilobyte of memory is the far end of the stack, so no data lies there. */
const OPTIMISE = ["--low-memory-unused", "-Oz", "--gufa", "-Oz"];

export const buildCore = () => bind(compile("web", INLINING), { optimise: OPTIMISE, gzip: smallestGzip });

export const buildQuickCore = () => bind(compile("quick"), { gzip: gzipSync });

/**
 * @param {string} profile A profile of Cargo.toml.
 * @param {string[]} [flags] For rustc.
 * @returns {string} The path of the wasm file.
 */
function compile(profile, flags = []) {
  // Asking for the cdylib here, not in Cargo.toml, lets link-time optimisation apply.
  const forWeb = ["--crate-type", "cdylib", "--features", "js", "--target", WASM_TARGET];
  run("cargo", ["rustc", ...CARGO_OPTIONS, "--profile", profile, ...forWeb, "--", ...flags]);
  return `target/${WASM_TARGET}/${profile}/ricochet_playground.wasm`;
}

/**
 * Fills `CORE` with the bindings and the wasm, unless it was last made from the same wasm in the same way.
 * @param {string} compiled
 * @param {{ optimise?: string[], gzip: (bytes: Buffer) => Buffer | Promise<Buffer> }} steps
 */
async function bind(compiled, { optimise, gzip }) {
  const stamp = `${CORE}/made-from.txt`;
  const digest = createHash("sha256")
    .update(fs.readFileSync(compiled))
    .update(fs.readFileSync(import.meta.filename))
    .digest("hex");
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, "utf8") === digest) return;

  fs.rmSync(CORE, { recursive: true, force: true });
  run("cargo", ["run", ...CARGO_OPTIONS, "--quiet", "--package", "bindgen", "--", compiled, CORE]);
  const wasm = `${CORE}/core_bg.wasm`;
  if (optimise) {
    const features = FEATURES.map((feature) => `--enable-${feature}`);
    runPackage("binaryen", "wasm-opt", [
      wasm,
      ...optimise,
      "--strip-debug",
      "--strip-producers",
      ...features,
      "-o",
      wasm,
    ]);
  }

  const bytes = fs.readFileSync(wasm);
  fs.writeFileSync(PACKED_CORE, await gzip(await withoutPackageExports(bytes)));
  fs.writeFileSync(`${CORE}/base64.js`, `export default "${bytes.toString("base64")}";\n`);
  fs.writeFileSync(`${CORE}/base64.d.ts`, "declare const text: string;\nexport default text;\n");
  fs.writeFileSync(`${CORE}/constants.js`, await constantsOf(bytes));
  fs.writeFileSync(stamp, digest);
}

/**
 * Drops what only the package and the build call, which is a fifteenth of the module. No function is changed.
 * @param {Buffer} wasm
 */
async function withoutPackageExports(wasm) {
  const { default: binaryen } = await import("binaryen");
  const [, names] = fs.readFileSync("www/package/index.js", "utf8").split(/export \{|\} from "#core";\s*$/);
  const module = binaryen.readBinary(wasm);
  for (const name of [...names.split(","), "constants"]) module.removeExport(name.trim());
  module.runPasses(["remove-unused-module-elements"]);
  return Buffer.from(module.emitBinary());
}

/**
 * The source of `#constants`: what src/wasm/page/constants.rs lists, as plain values.
 * @param {Buffer} wasm
 */
async function constantsOf(wasm) {
  const core = await import(pathToFileURL(`${CORE}/core.js`).href);
  core.initSync({ module: wasm });
  return Object.entries(core.constants())
    .map(([name, value]) => `export const ${name} = /** @type {const} */ (${JSON.stringify(value)});\n`)
    .join("");
}

/**
 * Zopfli writes ordinary gzip, about 5% smaller than zlib's.
 * @param {Buffer} bytes
 */
async function smallestGzip(bytes) {
  const { gzipAsync } = await import("@gfx/zopfli");
  return Buffer.from(await gzipAsync(bytes, { blocksplittingmax: 0 }));
}
