// Prints the tables of docs/performance.md. `npm run bench -- one stroke` prints only those that are named.

import os from "node:os";
import { fail } from "../scripts/tools.js";
import { boardGame } from "./board-game.js";
import { checking } from "./check.js";
import { library } from "./library.js";
import { generating, hardening } from "./making.js";
import { myCode } from "./my-code.js";
import { oneRobot } from "./one-robot.js";
import { openFloors, severalRobots } from "./several-robots.js";
import { startUp } from "./start-up.js";
import { stroke } from "./stroke.js";

const BENCHMARKS = {
  one: oneRobot,
  several: severalRobots,
  open: openFloors,
  game: boardGame,
  generate: generating,
  harden: hardening,
  stroke,
  code: myCode,
  check: checking,
  library,
  "start-up": startUp,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
if (!chosen.every((name) => name in BENCHMARKS)) fail(`The benchmarks are: ${Object.keys(BENCHMARKS).join(", ")}.`);

/** A benchmark gives its rows as objects, whose keys are the headings. */
function asMarkdown(rows) {
  const headings = Object.keys(rows[0]);
  const lines = [headings, headings.map(() => "---"), ...rows.map(Object.values)];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}`);
for (const name of chosen) console.log(`\n## \`${name}\`\n\n${asMarkdown(await BENCHMARKS[name]())}`);
