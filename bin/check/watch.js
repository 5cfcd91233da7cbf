// Serves the page, and sends it each result.
//
// Data goes one way. The only request beyond the site's files is for the stream of results, and
// nothing in it is read. Other sites cannot reach either: they do not know the secret in the address,
// and a name of theirs that leads to this machine has the wrong `Host`.

/** @import { RequestListener, ServerResponse } from "node:http" */
/** @import { Result } from "./file.js" */
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { toMessage, WATCH_PATH, WATCH_STREAM } from "../../www/modes/code/watch-message.js";
import { listen, SITE } from "../serve.js";
import { serveSite } from "../site.js";

const POLL_MS = 150;
const LOOPBACK_HOST = /^(localhost|127\.0\.0\.1)(:\d+)?$/;

/** @type {(files: string[], port: number) => Promise<{ address: string, show: (result: Result) => void, saves: AsyncIterable<string> }>} */
export async function watch(files, port) {
  const base = `${WATCH_PATH}${randomBytes(16).toString("hex")}/`;
  const site = serveSite(SITE, base);
  /** @type {Set<ServerResponse>} */
  const pages = new Set();
  let latest = ":\n\n";

  /** @type {RequestListener} */
  function answer(request, response) {
    if (!LOOPBACK_HOST.test(request.headers.host ?? "")) return void response.writeHead(403).end();
    if (request.method !== "GET" && request.method !== "HEAD") return void response.writeHead(405).end();
    response.setHeader("referrer-policy", "no-referrer");
    if (request.url !== base + WATCH_STREAM) return site(request, response);
    response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" }).write(latest);
    pages.add(response.on("close", () => pages.delete(response)));
  }

  /** @param {Result} result */
  function show(result) {
    latest = `data: ${toMessage(result)}\n\n`;
    for (const page of pages) page.write(latest);
  }

  const address = `http://localhost:${await listen(answer, port)}${base}`;
  return { address, show, saves: saves(files, files.map(versionOf)) };
}

/** None while the file is missing, as it is for a moment when some editors save. @param {string} file */
function versionOf(file) {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.mtimeMs} ${stats.size} ${stats.ino}`;
}

/**
 * Each file as it is saved. Polling also sees editors that replace the file, and shared folders.
 * Saves during a check count as one.
 * @param {string[]} files
 * @param {(string | undefined)[]} versions
 */
async function* saves(files, versions) {
  for (;;) {
    await sleep(POLL_MS);
    for (const [index, file] of files.entries()) {
      const version = versionOf(file);
      if (!version || version === versions[index]) continue;
      versions[index] = version;
      yield file;
    }
  }
}
