// What commit 3484271 wrote into links and storage, recorded from its page. All of it must keep
// working: mend the product, never these recordings.

import { expect, expectState, test } from "../fixtures.js";

const LINKS = {
  worksheet:
    "#p=HOMME%20%2B%20FEMME%20%3D%20PARIT%C3%89&lang=fr&mode=worksheet&sheet=2-key-reasoning-guided%1EVendredi%206%E1%B5%89%20B%1EHOMME%20%2B%20FEMME%20%3D%20PARIT%C3%89%1Emagique%2020%2014%20%2A%20%7C%206%2015%20%2A%20%7C%20%2A%20%2A%2010",
  pupils:
    "#lang=fr&mode=worksheet&role=pupil&sheet=2-guided%1EVendredi%206%E1%B5%89%20B%1EHOMME%20%2B%20FEMME%20%3D%20PARIT%C3%89%1Emagique%2020%2014%20%2A%20%7C%206%2015%20%2A%20%7C%20%2A%20%2A%2010",
  game: "#p=TO%2BGO%3DOUT&lang=en&mode=play",
  lesson: "#lang=en&mode=learn&step=2&lesson=carries",
  present:
    "#p=magic%2015%20%2A%2035%20%7C%2050%20%2A%20%3F%20%7C%2025%20%2A%20%2A&lang=en&view=present&step=2&theme=dark&method=general&beats=1",
  solutions: "#p=TWO%2BTWO%3DFOUR&lang=en&pane=solutions",
};

const STORAGE = {
  "retenue.progress": "1\neasy\tTO+GO=OUT",
  "retenue.sheet":
    "2-key-reasoning-guided\u001eVendredi 6ᵉ B\u001eHOMME + FEMME = PARITÉ\u001emagique 20 14 * | 6 15 * | * * 10",
  "retenue.play:TO+GO=OUT": "1\nT\t2\nO\t1\nG\t8\nU\t0",
  "retenue.words": "1\nLéa\nHugo\nZoé, Jean-Luc",
};

async function expectTheSheet(page) {
  await expect(page.locator("#print")).toBeEnabled();
  await expect(page.locator("#sheet")).toContainText("Vendredi 6ᵉ B");
  await expect(page.locator("#sheet .figure, #sheet .square")).toHaveCount(2);
  await expect(page.locator("#sheet .sheet-questions")).toHaveCount(2);
}

test("a link opens as it was written", async ({ page }) => {
  for (const [link, onShow] of [
    [LINKS.lesson, ".app[data-mode=learn] #steps [aria-current=step]"],
    [LINKS.present, "html[data-theme=dark] .app[data-view=present] #steps [aria-current=step]"],
    [LINKS.solutions, "#solutions li:nth-child(7)"],
  ]) {
    await page.goto(link);
    await expect(page.locator(onShow)).toBeVisible();
    expect(new URL(page.url()).hash).toBe(link);
  }
  await expectState(page, "done", 7);
});

test("a worksheet's link keeps its title, questions and key, and the pupils' has no key", async ({ page }) => {
  await page.goto(LINKS.worksheet);
  await expectTheSheet(page);
  await expect(page.locator("#key .reasoned")).toBeVisible();
  await page.goto(LINKS.pupils);
  await expectTheSheet(page);
  await expect(page.locator("#key")).toHaveCount(0);
});

test("the stored sheet, list of words, game and progress open whole", async ({ page }) => {
  await page.addInitScript((stored) => Object.assign(localStorage, stored), STORAGE);
  await page.goto("#mode=worksheet");
  await expectTheSheet(page);
  await expect(page.locator("#key .reasoned")).toBeVisible();
  await page.goto("#mode=make");
  await expect(page.locator("#make-words")).toHaveValue("Léa\nHugo\nZoé, Jean-Luc");
  await page.goto(LINKS.game);
  await expect(page.getByRole("textbox", { name: "G", exact: true }).first()).toHaveValue("8");
  await expect(page.locator(".play-panel")).toContainText("1 easy");
});
