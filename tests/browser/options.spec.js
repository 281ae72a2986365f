import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

const box = (page) => page.locator("#puzzle");

test("every clause can be set without typing the notation", async ({ page }) => {
  await open(page, "TWO+TWO=FOUR");
  await expect(page.locator(".options-panel")).toHaveCount(0);
  await page.locator("#options").click();

  await page.getByLabel("A word may start with 0").check();
  await expectState(page, "done", 19);
  await page.getByLabel("A word may start with 0").uncheck();
  await page.getByRole("group", { name: "Digits allowed" }).getByRole("button", { name: "0" }).click();
  await expectState(page, "done", 6);

  await page.getByLabel("Letter, word or expression").fill("O");
  await page.getByLabel("Kind of condition").selectOption({ label: "is even" });
  await page.getByLabel("Letter, word or expression").press("Enter");
  await page.getByLabel("What is asked for").pressSequentially("T + W");
  await expect(box(page)).toHaveValue("TWO+TWO=FOUR; O even; no zero; find T + W");
  await expect(page.getByLabel("What is asked for")).toBeFocused();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Remove O even" }).click();
  await page.getByLabel("Base").selectOption("12");
  await expect(box(page)).toHaveValue("TWO+TWO=FOUR; base 12; no zero; find T + W");
});

test("on a phone, every option stays inside its panel, in French", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "TWO+TWO=FOUR", { lang: "fr" });
  await page.locator("#options").click();
  const excess = (lines) => Math.max(...lines.map((line) => line.scrollWidth - line.clientWidth));
  expect(await page.locator(".options-panel fieldset").evaluateAll(excess)).toBe(0);
});

test("a text with two readings asks, and a click settles it", async ({ page }) => {
  await open(page, "SOLVE: SEND+MORE=MONEY");
  await expectState(page, "error");
  await expect(page.locator(".options-choices button")).toHaveCount(2);
  await expectAccessible(page);
  await page.getByRole("button", { name: "SEND + MORE = MONEY", exact: true }).last().click();
  await expectState(page, "done", 1);
});

test("no solution offers a rule under which there is one, in French", async ({ page }) => {
  await open(page, "AMOUR+HAINE=NÉANT; lettres exactes", { lang: "fr" });
  await expectState(page, "done", 0);
  await page.getByRole("button", { name: /sans la condition/ }).click();
  await expect(box(page)).toHaveValue("AMOUR + HAINE = NÉANT");
  await expectState(page, "done", 28);
});

test("a pasted layout stays as it is, and the page says how it was read", async ({ page }) => {
  const layout = "   ABC\n x DEC\n------\n   FGH\n  IAC\nACAE\n------\nAFAGCH";
  await open(page, "");
  await box(page).fill(layout);
  await expectState(page, "done", 1);
  await expect(box(page)).toHaveValue(layout);
  await expect(page.locator(".options-read")).toHaveText("Read as ABC × DEC = AFAGCH; rows FGH, IAC, ACAE");
});
