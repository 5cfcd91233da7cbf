// What lets a Java or C++ program record the learner's search. With its two parsers it lies beside
// the page, and is loaded on first use.

export { recordCpp } from "./cpp.js";
export { recordJava } from "./java.js";
