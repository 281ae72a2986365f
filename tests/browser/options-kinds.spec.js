// Each kind of cryptarithm, as the page sets it out.

import { expect, expectState, open, test } from "./fixtures.js";

const DIVISION = "LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA";

/** Where each sign and each rule of the figure is drawn. */
function marks(page, selector) {
  return page.locator(`.figure ${selector}`).evaluateAll((cells) =>
    cells.map((cell) => {
      const { x, y } = cell.getBoundingClientRect();
      return { x: Math.round(x), y: Math.round(y) };
    }),
  );
}

/** The rows of the unsolved figure, with a dot for an empty cell. */
async function rows(page, puzzle, lang = "en") {
  await open(page, puzzle, { view: "present", lang });
  return page
    .locator(".figure .cells:not(.carries)")
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent.trim() || ".").join("")));
}

test("a subtraction has its borrows above in English, and under the lower row in French", async ({ page }) => {
  for (const [lang, row, borrows] of [
    ["en", 0, "−1−1"],
    ["fr", 2, "+1+1"],
  ]) {
    await open(page, "ANTE-ETNA=NEAT", { lang });
    await expectState(page, "done", 1);
    await expect(page.locator(".figure .cells").nth(row)).toHaveText(borrows);
  }
});

test("the rows of a product are shifted, and their columns line up", async ({ page }) => {
  expect(await rows(page, "ABC*DEC=AFAGCH; rows FGH, IAC, ACAE")).toEqual([
    "....ABC",
    "×...DEC",
    "....FGH",
    "+..IAC.",
    "+ACAE..",
    ".AFAGCH",
  ]);
  const units = await marks(page, ".cells > :last-child");
  expect(new Set(units.map(({ x }) => x)).size).toBe(1);
});

test("a division has its divisor on the left in English, and on the right in French", async ({ page }) => {
  expect((await rows(page, DIVISION)).slice(0, 2)).toEqual(["........KID", "COOKLACKING"]);
  expect((await rows(page, DIVISION, "fr")).slice(0, 2)).toEqual([".LACKINGCOOK", "−LONGD..KID."]);
  const bar = await marks(page, ".rule-left");
  expect([bar.length, new Set(bar.map(({ x }) => x)).size]).toEqual([7, 1]);
});

test("a crossed system is one grid", async ({ page }) => {
  expect(await rows(page, "ABC-DEF=EG; HIE:DAH=H; FBD:HB=DF; ABC+HIE=FBD; DEF-DAH=HB; EG:H=DF")).toEqual([
    "ABC−DEF=EG",
    ".+...−...÷",
    "HIE÷DAH=.H",
    ".=...=...=",
    "FBD÷.HB=DF",
  ]);
});

test("every other kind is solved and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const [puzzle, count] of [
    ["82?+1?9+1?64=1??9", 1],
    ["🍎🍌+🍌🍎=🍇🍇", 32],
    ["STRONG+STRONG=PROBLEM; base 11", 1],
    ["NORTH/SOUTH=EAST/WEST", 1],
    ["A!+B!+C!=ABC", 1],
    ["NINE-TEN=TWO; NINE-ONE=ALL", 1],
    ["??7???????/????7?=??7??; rows ??????, ?????7?, ???????, ?7????, ?7????, ???????, ????7??, ??????, ??????, 0", 1],
  ]) {
    await open(page, puzzle);
    await expectState(page, "done", count);
    await expect(page.locator(".figure .cell").first()).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), puzzle).toBeLessThanOrEqual(360);
  }
});
