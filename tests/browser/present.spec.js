import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, expectState, open, test } from "./fixtures.js";

test("it opens unsolved, keys and a clicker move one step, and a reload keeps it", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY");
  await page.locator("#steps li").first().click();
  await page.locator("#present").click();
  await expectState(page, "done", 1);
  const steps = page.locator("#steps li");
  await expect(steps).toHaveCount(0);
  await expect(page.locator(".deduced, #solutions li")).toHaveCount(0);
  await expect(page.locator(".candidates td.gone")).toHaveCount(2);
  expect(await page.locator("#root").innerHTML()).not.toMatch(/9567|10652|one solution/);

  const moves = { ArrowRight: 1, Space: 2, PageDown: 3, ArrowDown: 4, PageUp: 3, ArrowLeft: 2, F5: 2 };
  for (const [key, count] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expect(steps).toHaveCount(count);
  }
  await expect(page).toHaveURL(/view=present&step=2/);
  await page.reload();
  await expect(steps).toHaveCount(2);
  await page.keyboard.press("End");
  await expect(page.locator("#status")).toHaveText("Exactly one solution");
  await page.keyboard.press("Escape");
  await expect(page.locator("#present")).toBeFocused();
});

for (const [width, height] of [
  [1024, 768],
  [1920, 1080],
]) {
  for (const puzzle of ["DONALD+GERALD=ROBERT", "magic 15 * 35 | 50 * * | 25 * *"]) {
    test(`every step of ${puzzle} is large and in sight at ${width}×${height}`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      await open(page, puzzle, { view: "present", lang: "fr", step: 1 });
      const current = page.locator("#steps [aria-current]");
      await current.waitFor();
      const total = Number((await page.locator(".counter").textContent()).split("/")[1]);
      for (let step = 1; step <= total; step++) {
        await expect(current).toHaveAttribute("data-number", String(step));
        await expect(current).toBeInViewport({ ratio: 0.99 });
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(height);
        await page.keyboard.press("PageDown");
      }
      await expect(page.locator(".stage")).toBeInViewport({ ratio: 0.99 });
      const size = await current.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
      expect(size).toBeGreaterThan(height / 32);
    });
  }
}

test("the QR code scans as a link to play the puzzle", async ({ page, site }) => {
  await open(page, "ÉTÉ+LE=TÔT", { view: "present", step: 2 });
  await page.locator("#qr").click();
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(data, width, height).data).toBe(`${site}index.html?p=%C3%89T%C3%89%2BLE%3DT%C3%94T&lang=en&mode=play`);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator(".app")).toHaveAttribute("data-view", "present");
});
