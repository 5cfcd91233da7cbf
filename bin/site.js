// Answers requests for the built site: the page, and the folders that it loads from.

import fs from "node:fs";
import path from "node:path";

/** Browsers refuse a module or wasm file that is sent under another type. @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".zip": "application/zip",
};

/**
 * @param {string} folder
 * @param {string} [base] The path that the site is served under.
 * @returns {import("node:http").RequestListener}
 */
export function serveSite(folder, base = "/") {
  const files = siteFiles(folder);
  return (request, response) => {
    const [address] = (request.url ?? "").split("?");
    // Only listed files are served, so no address can lead outside the folder.
    const name = address === base ? "index.html" : files.find((file) => base + file === address);
    const file = name && path.join(folder, name);
    const stats = file && fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) {
      response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found");
      return;
    }

    // The browser asks each time, but takes Python's 13 MB again only if they have changed.
    const headers = { "cache-control": "no-cache", etag: `"${stats.size}-${stats.mtimeMs}"` };
    if (request.headers["if-none-match"] === headers.etag) {
      response.writeHead(304, headers).end();
      return;
    }
    const content = fs.readFileSync(file);
    response.writeHead(200, {
      ...headers,
      "content-type": TYPES[path.extname(file)],
      "content-length": content.length,
    });
    response.end(content);
  };
}

/** @param {string} folder */
function siteFiles(folder) {
  const beside = ["code", "python"].filter((name) => fs.existsSync(path.join(folder, name)));
  const files = beside.flatMap((name) => fs.readdirSync(path.join(folder, name)).map((file) => `${name}/${file}`));
  return ["index.html", ...files].filter((file) => path.extname(file) in TYPES);
}
