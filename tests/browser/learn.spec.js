import { expect, expectAccessible, open, test } from "./fixtures.js";

const SCREENS = { "a phone": [390, 720, ""], Present: [1024, 768, "present"] };

for (const [screen, [width, height, view]] of Object.entries(SCREENS)) {
  for (const lang of ["en", "fr"]) {
    test(`on ${screen}, in ${lang}, a clicker walks every lesson to its end`, async ({ page }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      for (const puzzle of ["TO+GO=OUT", "magic 3x3"]) {
        await open(page, puzzle, { mode: "learn", view, lang });
        const count = await page.locator("#lessons li").count();
        expect(count).toBeGreaterThan(2);
        await page.locator("#lessons button").first().click();
        for (let lesson = 1; lesson <= count; lesson++) {
          await expect(page.locator(".lesson-title .rank")).toHaveText(String(lesson));
          await expect(page.locator(".counter")).not.toBeEmpty();
          await expect.soft(page.locator(".idea")).toBeInViewport({ ratio: 0.99, timeout: 1000 });
          for (let press = 0; press < 60 && (await page.locator(".practice").isHidden()); press++) {
            await page.keyboard.press("PageDown");
          }
          await expect(page.locator(".practice")).toBeInViewport();
          await expect(page.locator("#board")).toBeInViewport({ ratio: 0.99 });
          if (lesson < count) await page.locator("#next-lesson").click();
        }
      }
    });
  }
}

test("a lesson opens from its link, in a frame too, and prints whole", async ({ page }) => {
  await page.goto("index.html#mode=learn&lesson=twins&view=embed");
  await expect(page.locator(".idea")).toBeVisible();
  await expectAccessible(page);
  await page.goto("index.html#mode=learn&lesson=twins");
  await expect(page.locator(".practice")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  for (const part of [".idea", "#board", ".sentence", ".exercise"])
    await expect(page.locator(part).last()).toBeVisible();
});

test("why a step works leads to its lesson, and Back to the step", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { step: 1 });
  await page.getByRole("button", { name: "Why this works" }).click();
  await page.getByRole("button", { name: /^Lesson: / }).click();
  await expect(page).toHaveURL(/mode=learn&lesson=/);
  await expect(page.locator(".idea")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#puzzle")).toHaveValue("SEND+MORE=MONEY");
  await expect(page.locator(".counter")).toHaveText(/^1 \//);
});
