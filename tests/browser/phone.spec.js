// The main flows by touch, on a phone's screen.

import { expect, expectState, open, test } from "./fixtures.js";

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
test.afterEach(async ({ page }) => {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("a puzzle is typed and followed", async ({ page }) => {
  await open(page, "");
  await page.locator("#puzzle").tap();
  await page.keyboard.type("SEND+MORE=MONEY");
  await expectState(page, "done", 1);
  await page.getByRole("button", { name: "Next step" }).and(page.locator(":not([aria-disabled])")).tap();
  await expect(page.locator("#steps [aria-current=step]")).toBeInViewport();
});

test("a square completes as its cells are filled", async ({ page }) => {
  await open(page, "magic * * 35 | 50 * * | 25 * *");
  await page.locator("#grid input").first().tap();
  await page.keyboard.type("15");
  await expectState(page, "done", 1);
});

test("on a phone, Show all leaves the first step in sight", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "SEND+MORE=MONEY", { step: 2 });
  await page.locator("#steps [aria-current]").waitFor();
  await page.locator("#show-all").click();
  await expect(page.locator(".sentence").first()).toBeInViewport({ ratio: 0.99 });
});
