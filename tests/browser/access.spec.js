import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./app.js";

async function check(page, place) {
  const hasDialog = await page.getByRole("dialog").isVisible();
  // The page has no frames, and this way axe needs no second page for its results.
  const axe = new AxeBuilder({ page }).setLegacyMode().include(hasDialog ? "dialog" : "html");
  const { violations } = await axe
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    .analyze();
  expect.soft(violations.map(({ id, nodes }) => `${place}: ${id} ${nodes.map((node) => node.target)}`)).toEqual([]);
  expect.soft(await page.locator("body").innerText()).not.toMatch(/undefined|NaN/);
}

/** Presses each control in turn and checks what it brings up. Of a dialog, it checks every tab and then closes it. */
async function visit(app, ...controls) {
  const { page } = app;
  for (const control of controls) {
    await app.click(control);
    const tabs = await page.getByRole("dialog").getByRole("tab").all();
    if (tabs.length === 0) await check(page, control);
    for (const tab of tabs) {
      await app.click(tab);
      await check(page, `${control}, ${await tab.textContent()}`);
    }
    if (await page.getByRole("dialog").isVisible()) await app.press("Escape");
  }
}

for (const [colorScheme, locale, width] of [
  ["light", "en-US", 1280],
  ["dark", "ko-KR", 360],
]) {
  test.describe(`axe finds nothing, ${colorScheme}, ${locale}, ${width} px,`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 }, reducedMotion: "reduce" });
    test.slow();

    test("in any tab", async ({ app, page }) => {
      await app.open();
      await expect(page.locator("html")).toHaveAttribute("lang", locale.slice(0, 2));
      await app.click("#harden-options");
      await visit(app, "#as-text summary", "#search-tab", "#play-tab");
      await app.paste("RG.\n...");
      await check(page, "-1");

      await visit(app, "#code-tab");
      await app.click("#code-samples");
      await app.click(page.locator("#code-samples-menu button").first());
      await app.click("#code-run");
      await app.control("#code-to-wrong").waitFor();
      await check(page, "a wrong solution");
    });

    test("in any dialog", async ({ app }) => {
      await app.open();
      await app.paste("R.G");
      await app.keep("Mine");
      await app.click("#copies .card-tools button:last-child");
      await app.click("#recently-deleted summary");
      await check(app.page, "Recently deleted");
      await app.press("Escape");
      await visit(app, "#size-button", "#open-button", "#new-button", "#share-button", "#more", "#menu-button");
      await app.click("#menu-button");
      await visit(app, "#help-button");
    });

    test("in a set or a board game", async ({ app, page }) => {
      await app.open();
      await app.openDialog("sets");
      await app.click("#sets canvas");
      await check(page, "a set");
      await visit(app, "#course-title");

      await app.click("#new-button");
      await app.click("#game-tab");
      await visit(app, "#set-up-game", "#shuffle", "#start-game", "#open-targets", "#try-claim", "#next-round");
      await app.click("#start-round");
      await app.click("#edit-board");
      await visit(app, "#play-tab");
    });
  });
}

test("the board and its route can be read as text", async ({ app, page }) => {
  await app.open(["R.", ".G"]);
  await app.click("#as-text summary");
  await expect(page.locator("#board-text")).toHaveValue(
    "R.\n.G\n\n1. down to (1, 0)\n2. right to (1, 1)\n\nShortest routes: 2",
  );
});
