// A learner's solution in each language and its own style. Each has every known mistake, behind a switch.

import fs from "node:fs";
import { en } from "../../www/text/code.js";

export const MISTAKES = Object.keys(en.mistakes);

const FILES = {
  python: "solution.py",
  javascript: "solution.js.txt",
  java: "Solution.java",
  cpp: "solution.cpp",
  kotlin: "solution.kt",
  csharp: "solution.cs",
  swift: "solution.swift",
};

/** The compiled ones read the switch from the variable `FAULT` instead, so that one build serves for all. */
export const learner = (language, fault = "none") =>
  fs.readFileSync(new URL(FILES[language], import.meta.url), "utf8").replace('FAULT = "none"', `FAULT = "${fault}"`);

/** A small solution that was once given an untrue verdict. */
export const oddity = (name) => fs.readFileSync(new URL(`oddities/${name}.txt`, import.meta.url), "utf8");
