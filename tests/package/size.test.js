import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { read } from "./support.js";

/** The most that a visitor should have to fetch before the first answer. */
const CEILING_KB = 330;

const skip = process.env.QUICK_BUILD && "a quick build's size means nothing";

test("the gzipped page stays under its ceiling", { skip }, () => {
  const kilobytes = gzipSync(read("../dist/index.html")).length / 1000;
  assert.ok(kilobytes <= CEILING_KB, `dist/index.html is ${kilobytes} kB gzipped`);
});
