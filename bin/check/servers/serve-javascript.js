// Answers each line `cells width isHooked` with the reply of the page's runner, as JSON.

import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { createInterface } from "node:readline";
import { loadInNode } from "../../../www/engine/runners/in-node.js";

// The learner's own modules lie beside their file.
const require = createRequire(path.join(process.argv[2], "solution.js"));
const solution = loadInNode(fs.readFileSync("solution.txt", "utf8"), undefined, { require, Buffer });
// A promise that the learner's code leaves rejected says nothing about its answer.
process.on("unhandledRejection", () => {});

for await (const line of createInterface({ input: process.stdin })) {
  const [cells, width, isHooked] = line.split(" ");
  const rows = cells.match(new RegExp(`.{${width}}`, "g")) ?? [];
  const reply =
    "kind" in solution ? solution : await (isHooked === "1" ? solution.askHooked(rows) : solution.ask(rows));
  console.log(`\nRICOCHET ${JSON.stringify(reply ?? null)}`);
}
