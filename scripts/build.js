// Writes dist/. With `--quick` the wasm is hardly optimised, which suits work on the source.

import { parseArgs } from "node:util";
import { buildBeside } from "./build/beside.js";
import { buildCommand } from "./build/command.js";
import { buildCore, buildQuickCore } from "./build/core.js";
import { crates } from "./build/notices.js";
import { buildPackage } from "./build/package.js";
import { buildPage } from "./build/page.js";
import { buildPrograms } from "./build/programs.js";
import { buildPython } from "./build/python.js";
import { setUp } from "./tools.js";

const { values } = parseArgs({ options: { quick: { type: "boolean" } } });

setUp();
await (values.quick ? buildQuickCore() : buildCore());
buildPython();
buildPrograms();
await buildBeside();
const linkedCrates = crates();
await buildPackage(linkedCrates);
await buildCommand(linkedCrates);
await buildPage(linkedCrates);
