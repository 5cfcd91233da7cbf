// Finds a Chromium for the tests and benchmarks, installing one if need be.

import fs from "node:fs";
import path from "node:path";
import { fail, succeeds } from "./tools.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** @returns {Promise<import("@playwright/test").LaunchOptions>} */
export async function launchOptions() {
  const { chromium } = await import("@playwright/test");
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const find = () =>
    [process.env.CHROMIUM ?? "", ...onPath, chromium.executablePath()].find((file) => fs.existsSync(file));

  if (!find()) succeeds(process.execPath, ["node_modules/@playwright/test/cli.js", "install", "chromium"]);
  return {
    executablePath: find() ?? fail("The tests need Chromium: put it on PATH, or set CHROMIUM to its path."),
    args: ["--disable-quic"],
  };
}
