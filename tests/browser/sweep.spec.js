// Walks every step and every hint of the gallery, a lesson's exercises and a pasted problem, in both
// languages and on every kind of screen. A seeded share runs by default, and all with SWEEP=all.

import { expect, expectState, link, open, SIGHT, test } from "./fixtures.js";

const IS_WHOLE_SWEEP = process.env.SWEEP === "all";
const PUZZLES_IN_A_SHARE = 3;

/** In pixels. */
const WALL = { leastInStep: 22, leastOnBoard: 14 };

const SCREENS = [
  [320, 560, "embed"],
  [700, 560, "embed"],
  [320, 568, ""],
  [390, 720, ""],
  [1366, 650, ""],
  [1024, 768, "present", WALL],
  [1920, 1080, "present", WALL],
];

const PASTED = {
  en: `Problem 7
Tom wrote this addition on the board.
Each letter stands for a digit.
  FORTY
+   TEN
+   TEN
-------
  SIXTY
Different letters stand for different digits.
No number starts with zero.
What is the value of X?
(A) 1 (B) 2 (C) 4 (D) 6 (E) 8`,
  fr: `Problème 7
Léa a écrit cette addition au tableau.
Chaque lettre représente un chiffre.
  CINQ
+ CINQ
+ VINGT
-------
 TRENTE
Deux lettres différentes représentent deux chiffres différents.
Aucun nombre ne commence par zéro.
Quelle est la valeur de G ?
A) 1 B) 2 C) 4 D) 5 E) 8`,
};

/** The puzzle that each of some buttons opens. */
async function behind(page, selector, goThere) {
  const puzzles = [];
  for (let count = 1; puzzles.length < count; ) {
    await goThere();
    await page.locator(selector).first().waitFor();
    count = await page.locator(selector).count();
    const before = new URL(page.url()).hash;
    await page.locator(selector).nth(puzzles.length).dispatchEvent("click");
    await page.waitForURL((url) => url.hash.startsWith("#p=") && url.hash !== before);
    puzzles.push(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("p"));
  }
  return puzzles;
}

/** Each is a puzzle with the parameters of its link. */
async function gather(page, lang) {
  const puzzles = [PASTED[lang]];
  for (const start of ["A+A=B", "magic * * * | * * * | * * *"]) {
    await open(page, start, { lang });
    puzzles.push(...(await behind(page, ".gallery .chip", () => page.locator("#examples").dispatchEvent("click"))));
  }
  const lesson = "cases";
  const exercises = await behind(page, ".exercise", () =>
    page.goto(`index.html#lesson=${lesson}&step=999&lang=${lang}`),
  );
  return [...puzzles.map((puzzle) => [puzzle, {}]), ...exercises.map((puzzle) => [puzzle, { lesson }])];
}

/** Strides that are prime to the length give each test other puzzles, and the same at each run. */
function share(puzzles, seed) {
  const drawn = Array.from({ length: PUZZLES_IN_A_SHARE }, (_, rank) => (seed * PUZZLES_IN_A_SHARE + rank) * 101);
  return IS_WHOLE_SWEEP ? puzzles : drawn.map((index) => puzzles[index % puzzles.length]);
}

test.use({ reducedMotion: "reduce" });

const gathered = {};
const sweeps = ["en", "fr"].flatMap((lang) => SCREENS.map((screen) => [lang, ...screen]));

for (const [seed, [lang, width, height, view, limits = {}]] of sweeps.entries()) {
  test(`nothing is clipped or covered at ${width}×${height} ${view} in ${lang}`, async ({ page }) => {
    test.setTimeout(IS_WHOLE_SWEEP ? 900_000 : 90_000);
    await page.addInitScript({ path: SIGHT });
    gathered[lang] ??= await gather(page, lang);
    await page.setViewportSize({ width, height });
    const faults = [];
    for (const [puzzle, parameters] of share(gathered[lang], seed)) {
      const visit = (mode) => page.goto(link(puzzle, { ...parameters, view, mode, lang }).replace("?", "#"));
      await visit("solve");
      await expectState(page, "done");
      await page.locator(".controls .primary:not([aria-disabled])").waitFor();
      await page.evaluate(() => document.fonts.ready);
      const steps = await page.evaluate((limits) => walkSteps(limits), limits);
      await visit("play");
      await page.locator("#hint").waitFor();
      const hints = await page.evaluate((limits) => walkHints(limits), limits);
      expect(Math.min(steps.presses, hints.presses), puzzle).toBeGreaterThan(0);
      faults.push(...[...steps.faults, ...hints.faults].map((fault) => `${puzzle.split("\n")[0]}: ${fault}`));
    }
    expect(faults).toEqual([]);
  });
}

test("a long step borrows room from the board, and what it opens comes into sight", async ({ page }) => {
  await page.addInitScript({ path: SIGHT });
  await page.setViewportSize({ width: 320, height: 560 });
  const square = "magic 16/15 1/5 2/15 13/15 | 1/3 * * 8/15 | 3/5 * ? 4/5 | 4/15 1 14/15 1/15";
  await page.goto(link(square, { view: "embed", mode: "solve", lang: "fr" }));
  await page.locator(".controls .primary:not([aria-disabled])").waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect((await page.evaluate(() => walkSteps({}))).faults).toEqual([]);
  await page.goto(link(square, { view: "embed", mode: "solve", lang: "fr", step: 4 }));
  await page.getByRole("button", { name: "Détail du calcul" }).click();
  await expect(page.locator(".calculations")).toBeInViewport({ ratio: 0.99 });
});

test("a long hint leaves a small square its size", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "magic 2n-9 * 3n/2+1 | * n+1/3 * | 5 * ?", { mode: "play", lang: "fr" });
  const width = async () => (await page.locator("#grid").boundingBox()).width;
  const before = await width();
  for (const next of ["Quelle idée", "étape"]) {
    await page.locator("#hint").click();
    await expect(page.locator("#hint")).toContainText(next);
  }
  await page.locator("#hint").click();
  await expect(page.locator(".play-hint.whole")).toBeVisible();
  expect(await width()).toBeGreaterThanOrEqual(Math.min(before, 134));
});

test("a pasted problem leaves the board whole in a frame whose reader may change it", async ({ page }) => {
  await page.addInitScript({ path: SIGHT });
  await page.setViewportSize({ width: 320, height: 620 });
  const visit = (mode) => page.goto(link(PASTED.fr, { view: "embed", edit: 1, mode, lang: "fr" }));
  await visit("solve");
  await page.locator(".controls .primary:not([aria-disabled])").waitFor();
  await page.evaluate(() => document.fonts.ready);
  expect((await page.evaluate(() => walkSteps({}))).faults).toEqual([]);
  await visit("play");
  await page.locator("#hint").waitFor();
  expect((await page.evaluate(() => walkHints({}))).faults).toEqual([]);
});

test("a division typed in columns leaves the steps their room on a laptop", async ({ page }) => {
  await page.addInitScript({ path: SIGHT });
  await page.setViewportSize({ width: 1366, height: 650 });
  const rows = ["    **8**", "   ------", "***)********", "     ***", "    ----", "      ****", "       ***"];
  await open(page, [...rows, "      ----", "        ****", "        ****", "        ----", "           0"].join("\n"));
  await page.locator(".controls .primary:not([aria-disabled])").waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.locator(".controls .primary").focus();
  expect((await page.evaluate(() => walkSteps({}))).faults).toEqual([]);
});
