// What a pasted report comes to.

/** @import { ReportProblem } from "#core" */
/** @import { Core } from "../../../engine/examine.js" */
/** @import { Outcome } from "../checker.js" */
import { withRecording } from "../../../engine/examine.js";
import { checksumOf } from "./index.js";
import { noteIn } from "./output.js";

/**
 * None if there is no report. `sources` are the versions of the code that it may be about, the present
 * one first. The outcome's `source` is empty if it is about none of them.
 * @type {(core: Core, pasted: string, ...sources: string[]) => Promise<Outcome | ReportProblem | undefined>}
 */
export async function readReport(core, pasted, ...sources) {
  const report = core.readCodeReport(pasted);
  if (typeof report !== "object") return report;
  const { verdict, runs, checksum } = report;
  const finding = await withRecording(core, { verdict, reply: noteIn(pasted) }, async () => runs.shift());
  const source = sources.find((code) => checksum === undefined || checksum === checksumOf(code)) ?? "";
  return { ...finding, source };
}
