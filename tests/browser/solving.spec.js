import { expect, open, test } from "./fixtures.js";

test("the address holds the puzzle", async ({ page }) => {
  await open(page, "TO+GO=OUT");
  await page.locator("#puzzle").fill("A+B=C");
  await expect(page).toHaveURL(/p=A%2BB%3DC/);
});
