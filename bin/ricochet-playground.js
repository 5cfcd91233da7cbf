#!/usr/bin/env node
// The terminal command. scripts/build/command.js bundles it into dist/command/.

/** @import { Command } from "./command.js" */
import { parseArgs } from "node:util";
import { version } from "../package.json";
// Importing the package starts the wasm.
import "../www/package/index.js";
import { cases } from "./cases.js";
import { check } from "./check/index.js";
import { Refusal, text, WRONG_CALL } from "./command.js";
import { serve } from "./serve.js";
import { solve } from "./solve.js";

/** @type {Record<string, Command>} */
const COMMANDS = { check, solve, cases };

/** @param {string[]} args */
async function main(args) {
  const isNamed = Object.hasOwn(COMMANDS, args[0]);
  const { options, mostFiles = 0, run } = isNamed ? COMMANDS[args[0]] : serve;
  const { values, positionals } = parseArgs({
    args: args.slice(isNamed ? 1 : 0),
    options: { ...options, help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
    allowPositionals: true,
  });
  if (values.help) return console.log(text.help);
  if (values.version) return console.log(version);
  if (positionals.length > mostFiles) throw new Refusal(text.unexpected(positionals[mostFiles]));
  process.exitCode = await run(values, positionals);
}

// A reader such as `head` may stop early.
process.stdout.on("error", () => process.exit());
// Exiting, unlike dying of the signal, removes temporary folders and stops the learner's code.
for (const [signal, number] of Object.entries({ SIGHUP: 1, SIGINT: 2, SIGTERM: 15 })) {
  process.on(signal, () => process.exit(128 + number));
}

main(process.argv.slice(2)).catch((error) => {
  if (!(error instanceof Refusal) && !error.code?.startsWith?.("ERR_PARSE_ARGS")) throw error;
  // After its first sentence, Node's message is about positional arguments.
  console.error(`${error instanceof Refusal ? error.message : `${error.message.split(/\.\s/)[0]}.`} ${text.seeHelp}`);
  process.exitCode = WRONG_CALL;
});
