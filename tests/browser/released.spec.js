// The forms of link that released docs show. tests/fixtures pins what each key of a view does.

import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { read } from "../package/support.js";
import { expect, PAGE, test } from "./app.js";

async function expectView({ page }, address, { link, tab, says, hides }) {
  // An address that differs only after the # would not load the page afresh.
  await page.goto("about:blank");
  await page.goto(address);
  const body = page.locator("body[data-ready]");
  await expect(body, link).toContainText(says ?? /./, { useInnerText: true });
  if (hides) await expect(body, link).not.toContainText(hides, { useInnerText: true });
  if (tab) await expect(page.getByRole("tab", { name: tab, selected: true }), link).toBeVisible();
}

const VIEWS = JSON.parse(read("released/links.json"));

test("each released form of link opens its view", async ({ app }) => {
  for (const view of VIEWS) await expectView(app, PAGE + view.link, view);
});

test("a copy of the page opens the link in its data-link attribute", async ({ app }, testInfo) => {
  const view = VIEWS.find(({ tab }) => tab === "Search");
  const file = testInfo.outputPath("saved.html");
  const attribute = `data-link="${view.link.replaceAll("&", "&amp;")}"`;
  fs.writeFileSync(file, read("../dist/index.html").replace("<html", `<html ${attribute}`));
  await expectView(app, pathToFileURL(file).href, view);
});
