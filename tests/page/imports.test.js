import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";

const WWW = new URL("../../www/", import.meta.url);
const files = fs.readdirSync(WWW, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
/** Entry points, which exist to do something. */
const STARTS = /^main\.js$|^package\/|worker\.js$/;

test("every module loads without a browser, so importing it does nothing to the page", async () => {
  const needBundler = [];
  for (const file of files.filter((name) => name.endsWith(".js") && !STARTS.test(name))) {
    // Only the bundler can inline a worker or a text file. What imports those stays at the very top.
    if (/from "[^"]+\?/.test(fs.readFileSync(new URL(file, WWW), "utf8"))) needBundler.push(file);
    else await assert.doesNotReject(import(new URL(file, WWW)), file);
  }
  assert.deepEqual(
    needBundler.filter((file) => !file.startsWith("engine/")),
    [],
  );
});

function shapeOf(value) {
  return typeof value === "object"
    ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]))
    : "words";
}

test("everything that the page says in English, it can say in Korean", async () => {
  const hasWords = (file) => fs.readFileSync(new URL(file, WWW), "utf8").includes("export const en =");
  for (const file of files.filter((name) => name.endsWith(".js") && hasWords(name))) {
    const { en, ko } = await import(new URL(file, WWW));
    assert.deepEqual(shapeOf(ko), shapeOf(en), file);
    assert.match(
      Object.values(ko)
        .map((words) => JSON.stringify(words) ?? String(words))
        .join(),
      /[가-힣]/,
      file,
    );
  }
});
