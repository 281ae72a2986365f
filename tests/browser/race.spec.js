import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

test("the three methods run on the addition on show, and agree", async ({ page }) => {
  await open(page, "DONALD+GERALD=ROBERT", { lang: "en" });
  await expectState(page, "done", 1);
  await page.getByRole("button", { name: "How a computer solves it" }).click();
  await expect(page.locator(".race-verdict")).toHaveText("The three methods agree.");
  await expect(page.locator(".race-tries").first()).toHaveText("3,628,800 tries");
  await expectAccessible(page);
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expect(page.locator(".race-found")).toHaveText(["7 solutions", "7 solutions", "7 solutions"]);
});

test("a race that cannot end is stopped, and gives no verdict", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY; base 36", { lang: "en" });
  await page.getByRole("button", { name: "How a computer solves it" }).click();
  await expect(page.locator(".race-tries").first()).not.toHaveText("0 tries");
  await page.locator("#race").getByRole("button", { name: "Stop" }).click();
  await expect(page.locator(".race-found").first()).toContainText("so far");
  await expect(page.locator(".race-verdict")).toBeEmpty();
});

test("the program on show is the one that is copied, and fits a phone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "SEND+MORE=MONEY", { lang: "fr" });
  await page.getByRole("button", { name: "Comment fait un ordinateur" }).click();
  await expect(page.locator("#program")).toContainText("permutations(range(10), 8)");
  await page.getByRole("button", { name: "Colonne par colonne" }).click();
  await expect(page.locator("#program")).toContainText("# Dizaines");
  await page.locator("#copy-program").click();
  await expect(page.locator("#race")).toContainText("Copié");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await page.locator("#program").textContent());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await expectAccessible(page);
});
