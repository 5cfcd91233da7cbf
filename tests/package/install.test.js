// The package as its users get it: from a tarball, in a project of their own.

import assert from "node:assert/strict";
import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { build } from "vite";
import pythonFiles from "#python-files";
import { read } from "./support.js";

const root = path.join(import.meta.dirname, "../..");
const project = fs.mkdtempSync(path.join(os.tmpdir(), "installed-"));
const installed = path.join(project, "node_modules/ricochet-playground");
const { scripts, ...manifest } = JSON.parse(read("../package.json"));
const shell = (command) => execSync(command, { cwd: project, encoding: "utf8", stdio: "pipe" });
const write = (file, text) => fs.writeFileSync(path.join(project, file), text);

function checkTypes(sources, options) {
  const compilerOptions = { strict: true, noEmit: true, module: "nodenext", lib: ["es2022"], types: [], ...options };
  write("tsconfig.json", JSON.stringify({ ...sources, compilerOptions }));
  const tsc = path.join(root, "node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc], { cwd: project, encoding: "utf8" });
  assert.equal(status, 0, stdout);
}

before(() => {
  // Packing a copy without scripts leaves dist/ alone for the tests that run beside this one.
  for (const file of manifest.files)
    fs.cpSync(path.join(root, file), path.join(project, "source", file), { recursive: true });
  write("source/package.json", JSON.stringify(manifest));
  write("package.json", '{ "type": "module" }');
  const tarball = shell("npm pack --silent ./source").trim();
  shell(`npm install --offline --no-audit ./${tarball}`);
});
after(() => fs.rmSync(project, { recursive: true, maxRetries: 5 }));

test("the examples in the docs run and pass strict type checks", () => {
  const examples = ["../README.md", "../docs/javascript.md"].flatMap((doc) => [
    ...read(doc).matchAll(/```js\n(.*?)```/gs),
  ]);
  assert.ok(examples.length > 2);
  examples.forEach(([, code], i) => {
    write(`example${i}.ts`, code);
    // A comment with an arrow gives the value of its line.
    write(
      `example${i}.js`,
      `import { deepStrictEqual } from "node:assert";\n${code.replace(/^(.*); \/\/ → (.*)$/gm, "deepStrictEqual($1, $2);")}`,
    );
    shell(`node example${i}.js`);
  });
  write(
    "misuse.ts",
    'import { solve } from "ricochet-playground";\n// @ts-expect-error\nsolve(["RG"]).slides;\n// @ts-expect-error\nsolve(5);',
  );
  checkTypes({ include: ["*.ts"] });
});

test("Vite bundles it without configuration", async () => {
  write("index.html", '<script type="module" src="./app.js"></script>');
  write("app.js", 'import { solution } from "ricochet-playground";\nconsole.log(solution(["R.", ".G"]));');
  const { output } = await build({ root: project, logLevel: "silent", build: { modulePreload: false } });
  assert.equal(shell(`node dist/${output[0].fileName}`).trim(), "2");
});

test("programs that follow the docs of earlier releases run and pass strict type checks", () => {
  const files = ["ef5ecb0.js", "6706e35.js"];
  for (const file of [...files, "serving.js"]) {
    write(file, read(`released/${file}`));
    shell(`node ${file}`);
  }
  const typeRoots = [path.join(root, "node_modules/@types")];
  checkTypes({ files }, { checkJs: true, skipLibCheck: true, types: ["node"], typeRoots });
});

test("the package, the page, the editor and Python carry their licence notices", () => {
  const textOf = (file) => fs.readFileSync(path.join(installed, "dist", file), "utf8");
  for (const file of ["package/NOTICES.txt", "command/NOTICES.txt", "index.html"]) {
    assert.match(textOf(file), /^wasm-bindgen; Copyright \(c\) 2014 Alex Crichton$/m);
    assert.match(textOf(file), /^Permission is hereby granted, free of charge/m);
  }
  assert.match(textOf("index.html"), /^@preact\/signals-core; Copyright/m);
  assert.match(textOf("index.html"), /^gifenc; Copyright/m);
  // Only its encoder is bundled. Its `quantize` derives from code whose terms are unclear.
  assert.doesNotMatch(textOf("index.html"), /quantize\(\) expected/);
  for (const name of ["@codemirror/view", "@lezer/python", "acorn"]) {
    assert.match(textOf("code/NOTICES.txt"), new RegExp(`^${name}; Copyright`, "m"));
  }
  for (const part of "Pyodide CPython Emscripten musl libffi Expat Zstandard libmpdec hiwire".split(" ")) {
    assert.match(textOf("python/NOTICES.txt"), new RegExp(`${part}.*\\nThe text is from`));
  }
});

test("npx finds its command, which needs no other package", () => {
  assert.match(shell("npx --offline ricochet-playground --help"), /^Usage: ricochet-playground/);
  write("solution.js", "const solution = (board) => -1;");
  const { stdout } = spawnSync("npx --offline ricochet-playground check solution.js --json", {
    cwd: project,
    shell: true,
  });
  assert.equal(JSON.parse(stdout).status, "wrong");
});

test("its command serves the page and Python, and nothing else", async (t) => {
  // The script itself, since on Windows npm's link to it is a shell script.
  const server = spawn(process.execPath, [path.join(installed, manifest.bin["ricochet-playground"]), "--port", "0"]);
  t.after(() => server.kill());
  const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
  assert.equal(await (await fetch(`${address}?from=blog`)).text(), read("../dist/index.html"));

  for (const [file, size] of Object.entries(pythonFiles)) {
    assert.equal((await (await fetch(`${address}python/${file}`)).arrayBuffer()).byteLength, size);
  }
  const headersOf = async (file) => (await fetch(address + file, { method: "HEAD" })).headers;
  assert.match((await headersOf("python/pyodide.mjs")).get("content-type"), /^text\/javascript/);
  const wasm = await headersOf("python/pyodide.asm.wasm");
  assert.equal(wasm.get("content-type"), "application/wasm");
  const again = await fetch(`${address}python/pyodide.asm.wasm`, { headers: { "if-none-match": wasm.get("etag") } });
  assert.equal(again.status, 304);

  for (const file of ["package.json", "package/index.js", "python/", "python/..%2f..%2fpackage.json"]) {
    assert.equal((await fetch(address + file)).status, 404, file);
  }
});
