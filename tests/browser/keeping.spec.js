import { encode } from "ricochet-playground";
import { read } from "../package/support.js";
import { App, EXAMPLE, expect, PAGE, test } from "./app.js";

test("the board and settings survive a reload straight after a stroke", async ({ app, page }) => {
  await app.open(["R..", "...", "..G"]);
  await app.click("Dark theme");
  await app.click("한국어");
  await app.stroke([[1, 1]]);
  await page.reload();
  await expect(app.answer).toHaveText("2번 이동");
  expect(await app.rows()).toEqual(["R..", ".D.", "..G"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link or a second tab leaves earlier work in place", async ({ app, page, context }) => {
  await app.open();
  await app.stroke([[4, 0]]);
  const work = await app.rows();

  const second = await new App(await context.newPage()).open();
  expect(await second.rows()).toEqual(work);
  await second.stroke([[4, 6]]);
  await second.open(["R.", ".G"]);
  await expect(second.answer).toHaveText("2 moves");
  await second.stroke([[0, 1]]);

  await page.reload();
  await expect(app.answer).toBeVisible();
  expect(await app.rows()).toEqual(work);
  await second.click("My boards");
  await expect(second.page.locator("#drafts .card")).toHaveCount(3);
  await second.page.locator("#drafts canvas").last().click();
  expect(await second.rows()).toEqual(work);
});

test("clearing, hardening and undoing past another board all leave a drawing saved", async ({ app, page }) => {
  await app.open(["R..", "...", "..G"]);
  await app.stroke([[1, 1]]);
  await app.paste("RG");
  await app.click("Undo");
  await app.click("Make it harder");
  await expect(app.figure).not.toHaveText("2 moves");
  await app.click("Play", "tab");
  await expect(page.locator("#stop-hardening")).toBeHidden();
  const hardened = await app.rows();
  await app.click("Solution", "tab");
  await page.click("#size-button");
  await app.click("Clear the board");

  const codes = await page.evaluate(() => Object.values(localStorage).map((entry) => JSON.parse(entry).code));
  expect(codes).toEqual(expect.arrayContaining([["R..", ".D.", "..G"], ["RG"], hardened].map((rows) => encode(rows))));
});

test("named boards are kept, never overwritten, and their names stay text", async ({ app, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await app.open();
  for (const pasted of ["RG", "GR"]) {
    await app.paste(pasted);
    await app.click("My boards");
    await page.fill("#keep-name", name);
    await app.click("Save");
  }
  await page.reload();
  await app.click("My boards");
  await expect(page.locator("#kept .card")).toHaveText([`${name} (2)1×2`, `${name}1×2`]);
  await expect(page.locator("img")).toHaveCount(0);
  await app.click(`Remove: ${name} (2)`);
  await page.locator("#kept canvas").click();
  expect(await app.rows()).toEqual(["RG"]);
});

test("storage of version 1 opens", async ({ app, page }) => {
  await page.addInitScript(
    (stored) => Object.assign(localStorage, stored),
    JSON.parse(read("fixtures/v1/storage.json")),
  );
  await app.open();
  expect(await app.rows()).toEqual(["R.D", "..G"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.click("보관함");
  await page.getByRole("button", { name: /^내 퍼즐/ }).click();
  const { rows, walls, helpers, rules } = JSON.parse(read("fixtures/v1/saved-file.json"));
  expect(await app.board()).toEqual({ rows, walls, helpers, rules });
});

const TROUBLES = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get: () => undefined.blocked });
  },
  full: () => {
    Storage.prototype.setItem = () => undefined.full;
  },
  corrupt: () => {
    for (const key of ["settings", "draft/a", "board/b"]) localStorage[`ricochet-playground/1/${key}`] = '{"code":';
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble}, the page works and says that it can't save`, async ({ app, page }) => {
    await page.addInitScript(cause);
    await app.open();
    await app.paste("R.G");
    await expect(app.answer).toHaveText("1 move");
    await expect(page.locator("#storage-note")).toContainText(/can't .*save/);
  });
}

test("if the wasm cannot load, the page says why", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(PAGE);
  await expect(page.getByRole("alert")).toContainText("WebAssembly is missing or switched off");
});

for (const [fate, script] of Object.entries({
  "cannot start": undefined,
  dies: "onmessage = () => { throw new Error() }",
})) {
  test(`a worker that ${fate} is reported, and the page recovers`, async ({ app, page }) => {
    await page.addInitScript((code) => {
      const Real = Worker;
      window.mend = () => Object.assign(window, { Worker: Real });
      window.Worker = class extends Real {
        constructor() {
          super(URL.createObjectURL(new Blob([code.toString()])));
        }
      };
    }, script);
    await app.open({ rows: EXAMPLE, helpers: [[4, 0]] });
    await expect(app.answer).toContainText("The background worker stopped or could not start");
    await page.evaluate(() => void window.mend());
    await app.click("Try again");
    await expect(app.figure).toHaveText(/^\d moves/);
  });
}

test("the page's policy forbids the network", async ({ page }) => {
  await page.goto(PAGE);
  const refused = await page.evaluate(() => {
    fetch("data:,").catch(() => {});
    return new Promise((resolve) =>
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective)),
    );
  });
  expect(refused).toBe("connect-src");
});
