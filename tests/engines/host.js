// A static host for the tests, which serves dist/ under a sub-path as GitHub Pages does.

import { once } from "node:events";
import http from "node:http";
import { fileURLToPath } from "node:url";
import { serveSite } from "../../bin/site.js";

const BASE = "/some/project/";

/** Gives the page's `url`, the `requests` so far, and `close`. */
export async function startHost(folder = fileURLToPath(new URL("../../dist", import.meta.url))) {
  const server = http.createServer(serveSite(folder, BASE)).listen(0, "127.0.0.1");
  const requests = [];
  server.on("request", (request) => requests.push(request.url));
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    requests,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
