import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

test("a pasted problem shows what each sentence was used for, and names the right option", async ({ page }) => {
  await open(page, "Each letter is a different digit.\nAB + BA = AAC\nWhat is B?\n(A) 6 (B) 9 (C) 3");
  await expectState(page, "done", 1);
  await expect(page.locator("#sentences .options-role")).toHaveText(["Set aside", "Used", "Used"]);
  await expect(page.locator("#right-option")).toHaveText("The answer is (B) 9.");
  await expectAccessible(page);
});

test("a sentence that is not understood is left out only on request", async ({ page }) => {
  await open(page, "TWO + TWO = FOUR. The two halves of FOUR are both odd.");
  await expect(page.locator('#sentences [data-role="unknown"]')).toContainText("halves");
  await page.getByRole("button", { name: "TWO + TWO = FOUR", exact: true }).click();
  await expectState(page, "done", 7);
});

test("the sentences around a grid make it a magic square", async ({ page }) => {
  await open(page, "Complete the magic square with the numbers 1 to 9.\n2 _ _\n_ 5 _\n_ 3 _");
  await expectState(page, "done", 1);
});
