// The package as its users get it: from a tarball, in a project of their own.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { build } from "vite";
import { read } from "./support.js";

const root = path.join(import.meta.dirname, "../..");
const project = fs.mkdtempSync(path.join(os.tmpdir(), "installed-"));
const shell = (command, cwd = project) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const write = (file, text) => fs.writeFileSync(path.join(project, file), text);

before(() => {
  // Packing a copy without scripts leaves dist/ alone for the tests that run beside this one.
  const { scripts, ...manifest } = JSON.parse(read("../package.json"));
  for (const file of manifest.files)
    fs.cpSync(path.join(root, file), path.join(project, "source", file), { recursive: true });
  write("source/package.json", JSON.stringify(manifest));
  write("package.json", '{ "type": "module" }');
  const tarball = shell("npm pack --silent ./source").trim();
  shell(`npm install --offline --no-audit ./${tarball}`);
});
after(() => fs.rmSync(project, { recursive: true }));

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
  write(
    "tsconfig.json",
    '{ "compilerOptions": { "strict": true, "noEmit": true, "module": "nodenext", "lib": ["es2022"], "types": [] } }',
  );
  shell(`node "${root}/node_modules/typescript/bin/tsc"`);
});

test("Vite bundles it without configuration", async () => {
  write("index.html", '<script type="module" src="./app.js"></script>');
  write("app.js", 'import { solution } from "ricochet-playground";\nconsole.log(solution(["R.", ".G"]));');
  const { output } = await build({ root: project, logLevel: "silent", build: { modulePreload: false } });
  assert.equal(shell(`node dist/${output[0].fileName}`).trim(), "2");
});

test("its command serves the page", async () => {
  const server = spawn(process.execPath, [path.join(project, "node_modules/.bin/ricochet-playground"), "--port", "0"]);
  try {
    const [address] = String(await once(server.stdout, "data")).match(/http:\S+/);
    assert.equal(await (await fetch(address)).text(), read("../dist/index.html"));
    assert.equal((await fetch(`${address}package.json`)).status, 404);
  } finally {
    server.kill();
  }
});
