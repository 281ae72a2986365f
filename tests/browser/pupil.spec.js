// A pupil alone with a phone.

import { expect, expectAccessible, test } from "./fixtures.js";

/** In pixels. */
const THUMB = 40;

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

async function expectKeysForAThumb(page) {
  for (const key of await page.locator(".play-pad button").all()) {
    await expect(key).toBeInViewport({ ratio: 0.99 });
    expect((await key.boundingBox()).width).toBeGreaterThanOrEqual(THUMB);
  }
}

test("Play opens on today's puzzle, and the next day on the game left unfinished", async ({ page }) => {
  const playOn = async (day) => {
    await page.clock.setFixedTime(new Date(2027, 0, day, 10));
    await page.goto("about:blank");
    await page.goto("index.html");
    await page.locator("#play").tap();
    return page.locator(".figure").getAttribute("aria-label");
  };
  const [first, second] = [await playOn(4), await playOn(5)];
  expect(first).not.toBe(second);
  await expectKeysForAThumb(page);
  await expectAccessible(page);
  await page.locator(".play-pad").getByText("7").tap();
  expect(await playOn(6)).toBe(second);
  await page.goBack();
  await expect(page.locator("#solve")).toHaveAttribute("aria-pressed", "true");
});

test("a square is filled from its pad, signs and fractions included", async ({ page }) => {
  await page.goto(`index.html#p=${encodeURIComponent("magic 1/2 * * | * 1/4 * | * -1 *")}&mode=play`);
  await page.locator("#cell-1").tap();
  for (const key of ["−", "1", "2", "⌫", "/", "2"]) await page.locator(".play-pad").getByText(key).tap();
  await expect(page.locator("#cell-1")).toHaveValue("−1/2");
  await expect(page.locator("#cell-1")).toHaveAttribute("inputmode", "none");
  await expectKeysForAThumb(page);
});

test("a lesson's question, its keys and its reply are all in sight", async ({ page }) => {
  await page.goto("index.html#mode=learn&lesson=carries&lang=fr");
  await expect(page.locator(".counter")).not.toBeEmpty();
  while (!(await page.locator(".quiz-question").count())) await page.locator(".controls .primary").tap();
  await page.locator(".play-pad").getByText("5").tap();
  for (const part of [".quiz .wrong", ".quiz-question"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
  await expectKeysForAThumb(page);
  await page.setViewportSize({ width: 1366, height: 650 });
  await expectAccessible(page);
});
