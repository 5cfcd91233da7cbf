// The import rule of www/. A comment's `@import` brings only types, and is free of it.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path/posix";
import { test } from "node:test";

const WWW = new URL("../../www/", import.meta.url);
/** Each imports only from itself and from those after it. */
const LAYERS = ["app", "features", "modes", "widgets", "store", "session", "render", "engine", "model", "text"];
/** Their folders can each be deleted, so nothing else in the layer imports from one. */
const REMOVABLE = ["features", "modes"];
/** They put the page and the npm package together. */
const ENTRY_POINTS = /^main\.js$|^package\//;

/** Why `file` may not import `specifier`, or nothing if it may. */
function objection(file, specifier) {
  const [layer, part] = file.split("/");
  if (!LAYERS.includes(layer)) return `${layer} is not a layer`;
  if (specifier.startsWith("#core")) return layer === "engine" ? undefined : "only engine imports the wasm";
  if (!specifier.startsWith(".")) return undefined;

  const [toLayer, toPart, ...inPart] = path.join(path.dirname(file), specifier).split("/");
  if (LAYERS.indexOf(toLayer) < LAYERS.indexOf(layer)) return `${toLayer} is not below ${layer}`;
  const isSibling = toLayer === layer && REMOVABLE.includes(layer) && inPart.length > 0 && toPart !== part;
  return isSibling ? `${toPart} must stay removable` : undefined;
}

function importsOf(source) {
  const code = source.replace(/\/\*\*.*?\*\//gs, "");
  const imports = code.matchAll(/^(?:import|(?:import|export)\s[\w\s,{}*]+from) "(.+?)"|\bimport\("(.+?)"\)/gm);
  return [...imports].map(([, statement, call]) => statement ?? call);
}

test("every module imports only from the layers below it", () => {
  const files = fs.readdirSync(WWW, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const modules = files.filter((file) => file.endsWith(".js") && !ENTRY_POINTS.test(file));
  const faults = modules.flatMap((file) =>
    importsOf(fs.readFileSync(new URL(file, WWW), "utf8")).flatMap((specifier) => {
      const why = objection(file, specifier);
      return why ? `${file} imports ${specifier}, but ${why}` : [];
    }),
  );
  assert.deepEqual(faults, []);
});

test("the rule sees each kind of import, and each way to break it", () => {
  const source = `/** @import { A } from "a" */\nimport "b";\nimport {\n  c,\n} from "c";\nexport * from "d";\nimport("e");`;
  assert.deepEqual(importsOf(source), ["b", "c", "d", "e"]);
  assert.ok(objection("model/board.js", "../render/pen.js"));
  assert.ok(objection("features/new/index.js", "../sets/index.js"));
  assert.ok(objection("modes/modes.js", "./play/index.js"));
  assert.ok(objection("widgets/dom.js", "#core"));
  assert.ok(!objection("modes/new/deep/index.js", "../../mode.js"));
});
