// The time that `check` takes on a right file, compiling included.

import { execFileSync } from "node:child_process";
import { reasonToSkip } from "../scripts/optional.js";
import { asTime, milliseconds, quantile } from "./support.js";

const ROUNDS = 5;
/** The C++ file includes all of the library, as many learners do. */
const FILES = { Java: "Plain.java", "C++": "plain.cpp", Python: "solution.py", JavaScript: "solution.js.txt" };

function timeCheck(file) {
  const args = ["dist/command/ricochet-playground.js", "check", `tests/learners/${file}`];
  const times = Array.from({ length: ROUNDS }, () => milliseconds(() => execFileSync(process.execPath, args)));
  return asTime(quantile(times, 0.5));
}

export function checking() {
  const present = Object.entries(FILES).filter(([name]) => name === "JavaScript" || !reasonToSkip(name));
  return [Object.fromEntries(present.map(([name, file]) => [name, timeCheck(file)]))];
}
