// Starts the command in each way that released docs show. tests/package/install.test.js runs it beside the package.

import { equal, match } from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";

const PACKAGE = "node_modules/ricochet-playground";
// The script itself, since on Windows npm's link to it is a shell script.
const command = `${PACKAGE}/${JSON.parse(fs.readFileSync(`${PACKAGE}/package.json`, "utf8")).bin["ricochet-playground"]}`;

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `${port}`;
}

/** Gives the port that the command served the page on. */
async function serve(args, PORT) {
  const server = spawn(process.execPath, [command, ...args], { env: { ...process.env, PORT } });
  try {
    const printed = await once(server.stdout, "data", { signal: AbortSignal.timeout(30_000) });
    const address = new URL(String(printed).match(/http:\/\/localhost:\d+\//)[0]);
    match(await (await fetch(address)).text(), /<title>Ricochet Playground/);
    return address.port;
  } finally {
    server.kill();
  }
}

const [byOption, byVariable] = [await freePort(), await freePort()];
equal(await serve(["--port", byOption]), byOption);
equal(await serve([], byVariable), byVariable);
// With neither, it takes its usual port, or any other if that is busy.
await serve([]);
