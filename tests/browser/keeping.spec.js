import { encode } from "ricochet-playground";
import { read } from "../package/support.js";
import { App, EXAMPLE, expect, PAGE, test } from "./app.js";

const PREFIX = "ricochet-playground/1/";

test("the board and settings survive a reload straight after a stroke", async ({ app, page }) => {
  await app.open(["R..", "...", "..G"]);
  await app.choose("Dark");
  await app.choose("한국어");
  await app.stroke([[1, 1]]);
  await app.reload();
  await expect(app.figure).toHaveText("2번 이동");
  expect(await app.rows()).toEqual(["R..", ".D.", "..G"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a link or a second tab leaves earlier work in place", async ({ app, context }) => {
  await app.open();
  await app.stroke([[4, 0]]);
  const work = await app.rows();

  const second = await new App(await context.newPage()).open();
  expect(await second.rows()).toEqual(work);
  await second.stroke([[4, 6]]);
  await second.open(["R.", ".G"]);
  await expect(second.figure).toHaveText("2 moves");
  await second.stroke([[0, 1]]);

  await app.reload();
  await expect(app.answer).toBeVisible();
  expect(await app.rows()).toEqual(work);
  await second.openDialog("library");
  await expect(second.page.locator("#drafts .card")).toHaveCount(3);
  await second.click(second.page.locator("#drafts canvas").last());
  expect(await second.rows()).toEqual(work);
});

test("clearing, hardening and undoing past another board all leave a drawing saved", async ({ app, page }) => {
  await app.open(["R..", "...", "..G"]);
  await app.stroke([[1, 1]]);
  await app.paste("RG");
  await app.click("#undo");
  await app.click("Make it harder");
  await expect(app.figure).not.toHaveText("2 moves");
  await app.click("Play", "tab");
  await expect(page.locator("#stop-hardening")).toBeHidden();
  const hardened = await app.rows();
  await app.click("Solution", "tab");
  await app.click("#size-button");
  await app.click("Clear the board");

  const codes = await page.evaluate(() => Object.values(localStorage).map((entry) => JSON.parse(entry).code));
  expect(codes).toEqual(expect.arrayContaining([["R..", ".D.", "..G"], ["RG"], hardened].map((rows) => encode(rows))));
  const copies = await page.evaluate(() => Object.values(localStorage).filter((entry) => JSON.parse(entry).isCopy));
  expect(copies, "only the pasted board could ever make room").toEqual([expect.stringContaining(encode(["RG"]))]);
});

test("named boards are kept, never overwritten, and their names stay text", async ({ app, page }) => {
  const name = "<img src=x onerror=alert(1)>";
  await app.open();
  for (const pasted of ["RG", "GR"]) {
    await app.paste(pasted);
    await app.keep(name);
  }
  await app.reload();
  await app.openDialog("library");
  await expect(page.locator("#kept .card")).toHaveText([`${name} (2)1×2 · 1 move`, `${name}1×2 · 1 move`]);
  await expect(page.locator("img")).toHaveCount(0);
  await app.click(`Delete: ${name} (2)`);
  await app.click(page.locator("#kept canvas"));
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
  await app.openDialog("library");
  await app.click(page.getByRole("button", { name: /^내 퍼즐/ }));
  const { rows, walls, helpers, rules } = JSON.parse(read("fixtures/v1/saved-file.json"));
  expect(await app.board()).toEqual({ rows, walls, helpers, rules: { ...rules, goalStops: false } });
});

const TROUBLES = {
  blocked: () => {
    for (const area of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, area, { get: () => undefined.blocked });
  },
  full: () => {
    Storage.prototype.setItem = () => undefined.full;
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`with storage ${trouble}, the page works, says that it can't save, and asks before it is left`, async ({
    app,
    page,
  }) => {
    await page.addInitScript(cause);
    await app.open();
    await app.paste("R.G");
    await expect(app.figure).toHaveText("1 move");
    await expect(page.locator(".storage-warning")).toContainText(/can't .*save/);
    await app.click("Step forward");
    const [prompt] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(prompt.type()).toBe("beforeunload");
  });
}

test("damaged storage is named and left alone, and new work is still saved", async ({ app, page }) => {
  const keys = ["draft/a", "board/b"].map((key) => `${PREFIX}${key}`);
  await page.addInitScript(
    (damaged) => Object.assign(localStorage, Object.fromEntries(damaged.map((key) => [key, '{"code":']))),
    [...keys, `${PREFIX}settings`],
  );
  await app.open();
  await app.paste("R.G");
  await app.openDialog("library");
  await expect(page.locator(".card")).toHaveText([/Damaged/, /Damaged/, /1×3 · 1 move/]);
  await app.click(page.locator("#kept canvas"));
  await expect(app.message).toContainText("damaged");
  for (const key of keys) expect(await page.evaluate((name) => localStorage[name], key)).toBe('{"code":');
});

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
