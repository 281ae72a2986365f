import { expect, expectAccessible, open, test } from "./fixtures.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("a sheet is made by kind and level, and its link gives it back", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { mode: "worksheet" });
  await page.locator(".sheet-add").click();
  for (const [index, label] of ["Word sums", "Missing digits: products", "Squares: fractions"].entries()) {
    await page.locator("#sheet-kind").selectOption({ label });
    await page.locator("#sheet-count").selectOption({ label: "1" });
    await page.locator("#sheet-make").click();
    await expect(page.locator("#sheet > ol > li")).toHaveCount(index + 2);
  }
  await expect(page.locator("#print")).toBeEnabled();
  await expect(page.locator("#sheet .sheet-letters").first()).toHaveText("DEMNORSY");
  await expect(page.locator("#key .sheet-letters").first()).toHaveText("D7E5M1N6O0R8S9Y2");
  await expectAccessible(page);

  const puzzles = await page.locator("#sheet").textContent();
  await expect.poll(() => page.url().split("%1E").length).toBe(6);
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

test("a double click removes one puzzle, and Back and a new visit drop none", async ({ page }) => {
  const puzzles = page.locator("#sheet > ol > li:not(.removed)");
  await open(page, "TO+GO=OUT", { mode: "worksheet", sheet: ["1", "A+A=B", "AB+B=BA", "I+BB=ILL"].join("\u001e") });
  await page.getByRole("button", { name: "Remove puzzle 1" }).dblclick();
  await expect(puzzles).toHaveCount(2);
  await page.locator("#solve").click();
  await page.locator("#teachers").click();
  await page.locator("#export").click();
  await page.locator(".sheet-add").click();
  await page.keyboard.press("Escape");
  await page.goBack();
  await expect(puzzles).toHaveCount(3);
  await open(page, "", { mode: "worksheet" });
  await expect(puzzles).toHaveCount(3);
});

test("guided questions have their answers in the key, which the pupils' link lacks", async ({ page }) => {
  await open(page, "", { mode: "worksheet", sheet: "1-key\u001eSEND+MORE=MONEY" });
  await page.locator("#sheet-title").fill("Friday");
  await page.locator("#sheet-guided").check();
  await expect(page.locator("#print")).toBeEnabled();
  const questions = await page.locator(".sheet-questions li").allTextContents();
  expect(questions.length).toBeGreaterThan(0);
  for (const question of questions) await expect(page.locator("#key")).toContainText(question);
  await expectAccessible(page);

  await page.locator("#share").click();
  await page.goto(await page.locator("#pupils").inputValue());
  await page.reload();
  await expect(page.locator("#sheet h2")).toHaveText("Friday");
  await expect(page.locator(".sheet-questions li")).toHaveText(questions);
  await expect(page.locator("#key, #sheet-key, #share")).toHaveCount(0);
});
