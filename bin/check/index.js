// Checks solution files with the compilers on PATH.

/** @import { Command } from "../command.js" */
/** @import { Result } from "./file.js" */
import { FAILED, Refusal, readText, text, WRONG_CALL } from "../command.js";
import { portNumber } from "../serve.js";
import { plain, showProgress } from "../style.js";
import { checkFile } from "./file.js";
import { asJson, statusOf } from "./json.js";
import { asDetails, asTable } from "./print.js";
import { watch } from "./watch.js";

const MOST_BYTES = 1_000_000;

/** @type {(file: string, source: string, place?: string) => Promise<Result>} */
async function checkWithProgress(file, source, place = "") {
  const result = await checkFile(file, source, (stage) => showProgress(`${place}${file}: ${stage}`));
  showProgress("");
  return result;
}

/** @type {(result: Result, isJson: boolean, watchAddress?: string) => void} */
function print(result, isJson, watchAddress) {
  if (result.lacks) console.error(plain(result.lacks));
  if (isJson) console.log(JSON.stringify(asJson(result)));
  else if (!result.lacks) console.log(asDetails(result, watchAddress));
}

/** @type {Command} */
export const check = {
  options: { json: { type: "boolean" }, watch: { type: "boolean" }, port: { type: "string", short: "p" } },
  mostFiles: Number.POSITIVE_INFINITY,
  async run({ json, watch: isWatching, port }, files) {
    if (files.length === 0) throw new Refusal(text.needsFile);
    if (port !== undefined && !isWatching) throw new Refusal(text.unexpected("--port"));
    const sources = files.map((file) => readText(file, MOST_BYTES));
    const isTable = files.length > 1 && !json;

    // Watching starts first, so that no save is missed.
    const watcher = isWatching ? await watch(files, portNumber(port ?? "0")) : undefined;
    if (watcher) (json ? console.error : console.log)(text.watching(watcher.address));
    const results = [];
    for (const [index, file] of files.entries()) {
      const place = files.length > 1 ? `${index + 1}/${files.length} ` : "";
      const result = await checkWithProgress(file, sources[index], place);
      results.push(result);
      if (!isTable) print(result, json, watcher?.address);
    }
    if (isTable) {
      console.log(asTable(results));
      for (const lack of new Set(results.map(({ lacks }) => lacks))) if (lack) console.error(lack);
    }
    if (!watcher) {
      if (results.some(({ lacks }) => lacks)) return WRONG_CALL;
      return results.every((result) => statusOf(result) === "passed") ? 0 : FAILED;
    }

    watcher.show(results.find((result) => statusOf(result) !== "passed") ?? results[0]);
    for await (const file of watcher.saves) {
      try {
        const result = await checkWithProgress(file, readText(file, MOST_BYTES));
        print(result, json, watcher.address);
        watcher.show(result);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        console.error(plain(error.message));
      }
    }
  },
};
