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

test("no control is cut at the side of the narrowest screen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const isCut = (control) => {
    const [own, frame] = [control, control.closest(".card-paper") ?? document.body].map((it) =>
      it.getBoundingClientRect(),
    );
    return own.width > 0 && (own.left < frame.left - 1 || own.right > frame.right + 1);
  };
  for (const puzzle of ["magic 8 * 6 | * 5 * | * * *", "HOMME+FEMME=PARITE"]) {
    for (const settings of [{}, { mode: "play" }, { view: "embed", mode: "solve", edit: "1" }]) {
      await open(page, puzzle, { lang: "fr", ...settings });
      await page.locator(".card-controls button").first().waitFor();
      for (const control of await page.locator("header :is(button, a), .card-paper :is(button, select)").all()) {
        expect(await control.evaluate(isCut), await control.textContent()).toBe(false);
      }
    }
  }
});
