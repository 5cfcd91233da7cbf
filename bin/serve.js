// Serves the built page on localhost.

/** @import { BoardInput } from "#core" */
/** @import { Command } from "./command.js" */
import { once } from "node:events";
import http from "node:http";
import { fileURLToPath } from "node:url";
import { encode } from "#core";
import { writeLink } from "../www/model/link.js";
import { Refusal, text, wholeNumber } from "./command.js";
import { serveSite } from "./site.js";

/** Browser storage belongs to a port, so the same one is used whenever it is free. */
const USUAL_PORT = 8169;

/** The command runs from dist/command/, so the site is one folder up. */
export const SITE = fileURLToPath(new URL(/* @vite-ignore */ "..", import.meta.url));

/** A link that opens while the page is served on its usual port. @param {BoardInput} board */
export const linkTo = (board) =>
  `http://localhost:${USUAL_PORT}/${writeLink({ kind: "board", code: encode(board), view: {} })}`;

/** @param {string} given */
export const portNumber = (given) => wholeNumber("--port", given, 0, 65_535);

/**
 * Listens on loopback only, and gives the port. With 0 the system picks it.
 * @type {(listener: http.RequestListener, port: number) => Promise<number>}
 */
export async function listen(listener, port) {
  const server = http.createServer(listener).listen(port, "127.0.0.1");
  try {
    await once(server, "listening");
  } catch (error) {
    throw new Refusal(text.cannotServe(port, /** @type {Error} */ (error).message));
  }
  return /** @type {import("node:net").AddressInfo} */ (server.address()).port;
}

/** @type {Command} */
export const serve = {
  options: { port: { type: "string", short: "p" } },
  async run({ port = process.env.PORT }) {
    const site = serveSite(SITE);
    const listening = port ? listen(site, portNumber(port)) : listen(site, USUAL_PORT).catch(() => listen(site, 0));
    console.log(text.serving(`http://localhost:${await listening}/`));
    return undefined;
  },
};
