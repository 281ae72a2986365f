import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

async function openMake(page) {
  await page.locator("#teachers").click();
  await page.locator("#make").click();
}

test.beforeEach(async ({ page }) => {
  await open(page, "TWO+TWO=FOUR", { lang: "en" });
  await openMake(page);
});

test("puzzles appear as words are typed, and open with one click", async ({ page }) => {
  await page.locator("#make-words").pressSequentially("send, more, money, r2d2");
  await expect(page.locator(".make-note")).toHaveText("Not used (not only letters): r2d2");
  await expect(page.locator("#made .grade")).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("button", { name: "SEND + MORE = MONEY" }).click();
  await expectState(page, "done", 1);
});

test("a file of thousands of words starts at once, and can be stopped", async ({ page }) => {
  const word = (index) => [...String(1000 + 7 * index)].map((digit) => "AEINORSTLM"[digit]).join("");
  const buffer = Buffer.from(Array.from({ length: 5000 }, (_, index) => word(index)).join("\r\n"));
  await page.locator("#make-file").setInputFiles({ name: "words.txt", mimeType: "text/plain", buffer });
  await expect(page.locator("#made li").first()).toBeVisible();
  await page.locator("#make-stop").click();
  await expect(page.locator("#make-count")).toHaveAttribute("data-state", "stopped");
  await expect(page.locator("#make-stop")).toBeFocused();
  await expect(page.locator("#make-words")).toHaveCount(0);
  await page.locator("#make-stop").click();
  await expect(page.locator("#make-count")).toHaveAttribute("data-state", "working");
});

test("a school's export gives its first names, and is still there after a reload", async ({ page }) => {
  const buffer = Buffer.from("NOM;Prénom\r\nMOREAU;Send\r\nPETIT;More\r\nROUX;Money\r\n", "latin1");
  await page.locator("#make-file").setInputFiles({ name: "6B.csv", mimeType: "text/csv", buffer });
  await expect(page.getByRole("button", { name: "Prénom" })).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/mode=make/);
  await page.reload();
  await expect(page.locator(".make-text")).toHaveText(["SEND + MORE = MONEY"]);
});

test("squares and missing digits come by level, and each has one solution", async ({ page }) => {
  for (const [tab, level] of [
    ["Magic squares", "medium"],
    ["Missing digits", "Longer"],
  ]) {
    await page.locator("#maker").getByRole("button", { name: tab }).click();
    await page.getByRole("button", { name: level, exact: true }).click();
    await expect(page.locator("#made li")).toHaveCount(8);
    await page.locator(".make-puzzle").first().click();
    await expectState(page, "done", 1);
    await openMake(page);
  }
});
