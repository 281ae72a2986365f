import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, expectState, open, test } from "./fixtures.js";

test("it opens unsolved, keys and a clicker move one step, and a reload keeps it", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY");
  await page.locator(".sentence").first().click();
  await page.locator("#present").click();
  await expectState(page, "done", 1);
  const steps = page.locator(".sentence");
  await expect(steps).toHaveCount(0);
  await expect(page.locator(".deduced, #solutions li")).toHaveCount(0);
  expect(await page.locator("#root").innerHTML()).not.toMatch(/9567|10652|one solution/);

  const moves = { ArrowRight: 1, Space: 2, PageDown: 3, ArrowDown: 4, PageUp: 3, ArrowLeft: 2, F5: 2 };
  for (const [key, count] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expect(steps).toHaveCount(count);
  }
  await expect(page).toHaveURL(/view=present&step=2/);
  await page.reload();
  await expect(steps).toHaveCount(2);
  await page.keyboard.press("Escape");
  await expect(page.locator("#present")).toBeFocused();
  await expect(page.locator(".counter")).toHaveText(/^2 \//);
  await expect(page.locator("#board")).not.toContainText("5");
  await page.keyboard.press("Enter");
  await page.keyboard.press("End");
  await expect(page.locator("#status")).toHaveText("Exactly one solution");
});

test("with Ask first, Space shows where to look and then the step, even after a click on a button", async ({
  page,
}) => {
  await open(page, "SEND+MORE=MONEY", { view: "present" });
  await expect(page.locator(".counter")).not.toBeEmpty();
  await page.locator("#beats").click();
  await page.keyboard.press("Space");
  await expect(page.locator(".sentence.asked")).toBeVisible();
  await expect(page.locator("#board .lit").first()).toBeVisible();
  await expect(page.locator("#board .deduced")).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(page.locator("#board .deduced").first()).toBeVisible();
  await expect(page.locator("#beats")).toHaveAttribute("aria-pressed", "true");
});

test("the current step is large enough for the back of the room", async ({ page }) => {
  await open(page, "DONALD+GERALD=ROBERT", { view: "present", step: 1 });
  for (const [width, height] of [
    [800, 600],
    [1024, 768],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    const size = await page.locator("[aria-current]").evaluate((step) => getComputedStyle(step).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(height / 34);
  }
});

test("the QR code scans as a link to play the puzzle", async ({ page, site }) => {
  await open(page, "ÉTÉ+LE=TÔT", { view: "present", step: 2 });
  await page.locator("#qr").click();
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").screenshot());
  expect(jsQR(data, width, height).data).toBe(`${site}index.html#p=%C3%89T%C3%89%2BLE%3DT%C3%94T&lang=en&role=pupil`);
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await expect(page.locator(".app")).toHaveAttribute("data-view", "present");
});
