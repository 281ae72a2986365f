import { expect, expectAccessible, open, test } from "./fixtures.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a sheet is made by kind and level, and its link gives it back", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { mode: "worksheet" });
  await page.locator(".sheet-add").click();
  for (const [index, label] of ["Word sums", "Missing digits", "Magic squares: fractions"].entries()) {
    await page.locator("#sheet-kind").selectOption({ label });
    await page.locator("#sheet-count").selectOption({ label: "1" });
    await page.locator("#sheet-make").click();
    await expect(page.locator("#sheet li")).toHaveCount(index + 2);
  }
  await expect(page.locator("#print")).toBeEnabled();
  await expect(page.locator("#sheet .sheet-letters").first()).toHaveText("DEMNORSY");
  await expect(page.locator("#key .sheet-letters").first()).toHaveText("D7E5M1N6O0R8S9Y2");
  await expectAccessible(page);

  const puzzles = await page.locator("#sheet").textContent();
  await expect.poll(() => page.url().split("%1E").length).toBe(5);
  await page.reload();
  await expect(page.locator("#sheet")).toHaveText(puzzles);
});

test("four puzzles fill one page of A4 or Letter, and the key has its own", async ({ page }) => {
  const puzzles = ["SEND+MORE=MONEY", "FORTY+TEN+TEN=SIXTY", "4?7+?8?=1?23", "magic 15 * 35 | 50 * * | 25 * *"];
  for (const [options, pages] of [
    ["1", 1],
    ["1-key", 2],
  ]) {
    await open(page, "", { mode: "worksheet", lang: "fr", sheet: [options, ...puzzles].join("\u001e") });
    await expect(page.locator("#print")).toBeEnabled();
    for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(pages);
  }
});
