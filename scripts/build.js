// Writes dist/index.html and dist/package/.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { modified, run, runPackage, setUp, WASM_TARGET } from "./tools.js";

/** The bindings and the wasm. `imports` in package.json names them for the source. */
const CORE = "target/core";
/** These keep the page within its budget. Hot code asks to be inlined by attribute. */
const CODE_FLAGS = [
  "-Ctarget-feature=+simd128",
  "-Cllvm-args=-inline-threshold=40",
  "-Cllvm-args=-inlinehint-threshold=200",
  "-Cllvm-args=-unroll-runtime=false",
];
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

async function buildCore() {
  const target = ["--locked", "--target-dir", "target"];
  // Asking for the cdylib here, not in Cargo.toml, lets link-time optimisation apply.
  const forWeb = ["--release", "--crate-type", "cdylib", "--features", "js", "--target", WASM_TARGET];
  run("cargo", ["rustc", ...target, ...forWeb, "--", ...CODE_FLAGS]);
  const compiled = `target/${WASM_TARGET}/release/ricochet_playground.wasm`;
  if (modified(`${CORE}/lzma.js`) > Math.max(modified(compiled), modified(import.meta.filename))) return;

  run("cargo", ["run", ...target, "--quiet", "--package", "bindgen", "--", compiled, CORE]);
  const wasm = `${CORE}/core_bg.wasm`;
  const features = FEATURES.map((feature) => `--enable-${feature}`);
  runPackage("binaryen", "wasm-opt", [
    wasm,
    "-Os",
    "--skip-pass=inlining-optimizing",
    "--strip-debug",
    "--strip-producers",
    ...features,
    "-o",
    wasm,
  ]);

  const bytes = fs.readFileSync(wasm);
  // Base64 hides repeats from a server's gzip, so the page's copy is compressed first. LZMA saves
  // a fifth over gzip, for a 3 kB decoder.
  const { compress } = await import("lzma1");
  for (const [name, content] of Object.entries({ base64: bytes, lzma: Buffer.from(compress(bytes, 7)) })) {
    fs.writeFileSync(`${CORE}/${name}.d.ts`, "declare const text: string;\nexport default text;\n");
    fs.writeFileSync(`${CORE}/${name}.js`, `export default "${content.toString("base64")}";\n`);
  }
}

async function buildPackage() {
  const { build } = await import("vite");
  await build({
    logLevel: "warn",
    build: {
      outDir: "dist/package",
      lib: { entry: "www/package/index.js", formats: ["es"], fileName: "index" },
      minify: false,
    },
  });
  // The types for loading the module come last. They need the DOM's, which a Node project lacks.
  const [types] = fs.readFileSync(`${CORE}/core.d.ts`, "utf8").split("export type InitInput");
  fs.writeFileSync("dist/package/core.d.ts", types);
  fs.copyFileSync("www/package/public.d.ts", "dist/package/index.d.ts");
}

async function buildPage() {
  const [{ build }, { viteSingleFile }] = await Promise.all([import("vite"), import("vite-plugin-singlefile")]);
  await build({
    logLevel: "warn",
    plugins: [viteSingleFile()],
    // The package's entry point would bring its encoder along.
    resolve: { alias: { "lzma1/lib": path.resolve("node_modules/lzma1/lib") } },
    build: { emptyOutDir: false, modulePreload: false },
  });
  const page = withPolicy(withoutLayout(fs.readFileSync("dist/index.html", "utf8")));
  fs.writeFileSync("dist/index.html", page);
  console.error(`dist/index.html: ${(gzipSync(page).length / 1000).toFixed(1)} kB gzipped`);
}

/**
 * Drops the markup's comments and indentation. The script and styles are in the head, and stay as they are.
 * @param {string} page
 */
function withoutLayout(page) {
  return page.replace(/<\/head>.*/s, (body) => body.replace(/<!--.*?-->|(?<=\n) +/gs, ""));
}

/**
 * Allows the page its own inline code, by hash, and nothing from the network.
 * @param {string} page
 */
function withPolicy(page) {
  /** @param {string} tag */
  const hashes = (tag) =>
    [...page.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      .map(([, code]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`)
      .join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${hashes("script")} 'wasm-unsafe-eval'`,
    `style-src ${hashes("style")}`,
    "worker-src blob:",
    "img-src data: blob:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  return page.replace(/<meta charset[^>]*>/, `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`);
}

setUp();
await buildCore();
await buildPackage();
await buildPage();
