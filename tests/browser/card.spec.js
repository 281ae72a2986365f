// The step card holds the board and the current step whole in sight, at every size.

import { expect, expectState, open, SIGHT, test } from "./fixtures.js";

const PUZZLES = {
  "a long addition": "ZÉRO + NEUF + NEUF + DOUZE = TRENTE",
  "a long multiplication": "ABC × DEC = AFAGCH; rows FGH, IAC, ACAE",
  "a square": "magic 16 3 2 13 | 5 * * 8 | 9 * 7 * | * 15 14 *",
};

const SCREENS = [
  [340, 560, "embed"],
  [680, 560, "embed"],
  [390, 720, ""],
  [750, 340, ""],
  [800, 600, ""],
  [800, 600, "present"],
  [1280, 720, ""],
  [1920, 1080, "present"],
];

/** Runs in the page: presses Next to the end, and says what was cut off or moved on the way. */
function walk() {
  const isWhole = (element) => isInSight(element.getBoundingClientRect(), element);
  const next = document.querySelector(".controls .primary");
  const place = () => [next.getBoundingClientRect().x, next.getBoundingClientRect().y].map(Math.round).join();
  const [start, faults] = [place(), []];
  let steps = 0;
  for (; !next.hasAttribute("aria-disabled"); steps++) {
    next.click();
    const cells = [...document.querySelectorAll("#board :is(.cell, .square-cell)")];
    const current = document.querySelector("#steps [aria-current=step]");
    const step = document.querySelector(".counter").textContent;
    if (!cells.length || !cells.every(isWhole)) faults.push(`${step}: the board is cut`);
    if (!current || !isWhole(current)) faults.push(`${step}: the step is cut`);
    if (place() !== start || !isWhole(next)) faults.push(`${step}: Next went from ${start} to ${place()}`);
  }
  return { steps, faults };
}

test.use({ reducedMotion: "reduce" });

for (const [width, height, view] of SCREENS) {
  test(`at ${width}×${height} ${view}, the board and each step are in sight, and Next stays put`, async ({ page }) => {
    await page.addInitScript({ path: SIGHT });
    await page.setViewportSize({ width, height });
    for (const [name, puzzle] of Object.entries(PUZZLES)) {
      // French is the longer language.
      await open(page, puzzle, { view, mode: "solve", lang: "fr" });
      await expectState(page, "done");
      await page.locator(".controls .primary:not([aria-disabled])").waitFor();
      await page.evaluate(() => document.fonts.ready);
      const { steps, faults } = await page.evaluate(walk);
      expect.soft(steps, name).toBeGreaterThan(2);
      expect.soft(faults, name).toEqual([]);
    }
  });
}

test("pointing at, or tabbing to, a letter in a step lights it on the board", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { step: 1 });
  const mention = page.locator("[aria-current] .mention[tabindex]", { hasText: /^[A-Z]$/ }).first();
  await mention.hover();
  const lit = page.locator("#board .pointed");
  await expect(lit.first()).toContainText(await mention.textContent());
  await page.mouse.move(0, 0);
  await expect(lit).toHaveCount(0);
  await mention.focus();
  await expect(lit.first()).toBeVisible();
});

test("a found digit travels to its places, unless motion is reduced", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { step: 1 });
  const digit = page.locator("#board .place .arrives").first();
  await expect(digit).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(digit).toHaveCSS("animation-name", "digit-arrives");
});

test("a printer gets every step, however few have been followed", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY", { step: 2 });
  const [sentences, seen] = [page.locator(".sentence"), page.locator(".sentence:visible")];
  await sentences.first().waitFor({ state: "attached" });
  expect(await seen.count()).toBeLessThanOrEqual(2);
  await page.emulateMedia({ media: "print" });
  expect(await sentences.count()).toBeGreaterThan(4);
  await expect(seen).toHaveCount(await sentences.count());
});

test("a new puzzle starts at the top of its list", async ({ page }) => {
  await page.setViewportSize({ width: 1000, height: 620 });
  await open(page, "AMOUR+HAINE=NÉANT");
  await page.locator(".sentence").first().waitFor();
  const text = page.locator(".card-text");
  await text.evaluate((element) => element.scrollBy(0, 200));
  await expect(page.locator(".sentence").first()).not.toBeInViewport();
  await page.locator("#puzzle").fill("DONALD+GERALD=ROBERT");
  await expect(page.locator(".sentence").first()).toBeInViewport({ ratio: 0.99 });
});
