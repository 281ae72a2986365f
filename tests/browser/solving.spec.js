import { ENDLESS, expect, expectState, open, test } from "./fixtures.js";

const count = async (page) => Number(await page.locator("#status").getAttribute("data-count"));

test("a newcomer sees a puzzle solved and explained, in the browser's language", async ({ browser, site }) => {
  const page = await browser.newPage({ locale: "fr-CA" });
  await page.goto(site);
  await expectState(page, "done", 1);
  await expect(page.locator("#solutions li")).toHaveText(["81 + 81 + 1987 = 2149"]);
  await expect(page.locator("#steps")).toContainText(/Donc|donc/);
  await page.locator("#language").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("#steps")).toContainText(/So|so/);
  await page.close();
});

test("a hand-typed link works", async ({ page }) => {
  await page.goto("index.html?p=SEND+MORE=MONEY#?secret=abc");
  await expect(page.locator("#solutions li")).toHaveText(["9567 + 1085 = 10652"]);
});

test("solutions stream, Stop keeps them, and a screen reader hears only the end", async ({ page }) => {
  await open(page, ENDLESS);
  await expect.poll(() => count(page)).toBeGreaterThan(0);
  const earlier = await count(page);
  await expect.poll(() => count(page)).toBeGreaterThan(earlier);
  await expectState(page, "working");
  await expect(page.locator("#solutions li")).toHaveCount(50);
  await expect(page.locator("#said-outcome")).toBeEmpty();

  await page.locator("#stop").click();
  await expectState(page, "stopped");
  const final = await count(page);
  await page.waitForTimeout(300);
  expect(await count(page)).toBe(final);
  await expect(page.locator("#said-outcome")).toContainText("so far");

  await page.locator("#resume").click();
  await expectState(page, "working");
  expect(await count(page)).toBeGreaterThanOrEqual(final);
  await expect.poll(() => count(page)).toBeGreaterThan(final);
});

test("Stop stays where it is while the count grows, at any width", async ({ page }) => {
  await open(page, ENDLESS, { lang: "fr" });
  await expect(page.locator("#solutions li")).toHaveCount(50);
  // A real count takes minutes to go through its lengths.
  const places = () => {
    const [headline, stop] = [".headline", "#stop"].map((selector) => document.querySelector(selector));
    const all = Array.from({ length: 7 }, (_, groups) => {
      headline.textContent = `1${"\u202f000".repeat(groups)} solutions pour l’instant`;
      const { x, y } = stop.getBoundingClientRect();
      return `${x},${y}`;
    });
    return [...new Set(all)];
  };
  for (const width of [320, 390, 600, 900, 1100, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    expect.soft(await page.evaluate(places), `at ${width}`).toHaveLength(1);
  }
});

test("typing during a search replaces it, and nothing stale shows", async ({ page }) => {
  await open(page, ENDLESS);
  await expect.poll(() => count(page)).toBeGreaterThan(100);
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  expect(await count(page)).toBeLessThanOrEqual(7);
  await expectState(page, "done", 7);
  await page.waitForTimeout(300);
  await expect(page.locator("#solutions li")).toHaveCount(7);
});

test("each of three million solutions can be reached", async ({ page }) => {
  await open(page, "ABCDEFGHIJ=ABCDEFGHIJ");
  await expectState(page, "done", 3_265_920);
  await page.getByRole("button", { name: "Solutions", exact: true }).click();
  await page.locator("#page-number").fill("999999");
  await page.keyboard.press("Enter");
  await expect(page.locator("#solutions li").last()).toHaveText("9876543210 = 9876543210");
});

test("a digit filters the list, and a solution is set out when it is picked", async ({ page }) => {
  await open(page, "AMOUR+HAINE=NÉANT");
  await expectState(page, "done", 28);
  await page.getByRole("button", { name: "Solutions", exact: true }).click();
  await page.getByRole("button", { name: "U = 9: 6" }).click();
  await expect(page.locator("#solutions[aria-busy=false] li")).toHaveCount(6);
  const last = page.locator("#solutions li button").last();
  await last.click();
  await expect(page.locator(".figure")).toHaveAttribute("aria-label", await last.textContent());
});

test("the sum and the candidates follow the steps, by keyboard", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY");
  const seen = page.locator(".sentence:visible");
  await seen.first().waitFor();
  const all = await seen.count();
  await page.keyboard.press("ArrowRight");
  await expect(seen).toHaveCount(1);
  const digits = await page.locator(".figure .deduced").count();
  expect(digits > 0 && digits < 13).toBe(true);
  await expect(page.locator(".free .struck")).toHaveCount(2);
  await page.locator("#candidates").click();
  await expect(page.locator(".candidates tr.lit .deduced")).toHaveCount(2);
  await expect(page.locator("#said-step")).toHaveText(await seen.textContent());
  await page.getByRole("button", { name: "Show all" }).click();
  await expect(page.locator(".figure .deduced")).toHaveCount(13);
  await page.locator(".key").getByRole("button", { name: "M = 1" }).click();
  await expect(seen.last()).toContainText("M = 1");
  expect(await seen.count()).toBeLessThan(all);
});

test("bad input is underlined and kept, as text, and the caret stays", async ({ page }) => {
  await open(page, "");
  const box = page.locator("#puzzle");
  await box.pressSequentially("AB+CD=");
  await expect(page.locator("#refusal")).toHaveClass("muted");
  await expectState(page, "idle");
  await box.pressSequentially("EF");
  await box.press("Home");
  await box.pressSequentially("A)+");
  await expect(box).toHaveValue("A)+AB+CD=EF");
  await expectState(page, "error");
  await expect(page.locator(".mirror mark")).toHaveText(")");

  await box.fill("<img src=x>+A=B");
  await expect(page.locator(".mirror")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a sum set out in columns can be typed", async ({ page }) => {
  await open(page, "");
  await page.locator("#puzzle").pressSequentially(" TO\n+GO\n---\nOUT");
  await expect(page.locator("#solutions li")).toHaveText(["21 + 81 = 102"]);
});

test("Back and Forward move between puzzles, not keystrokes", async ({ page }) => {
  await open(page, "TO+GO=OUT");
  const box = page.locator("#puzzle");
  await box.selectText();
  await box.pressSequentially("TWO+TWO=FOUR");
  await page.locator("#examples").click();
  await page.getByRole("button", { name: "BASE + BALL = GAMES" }).click();
  await expect(page).toHaveURL(/p=BASE/);
  await page.goBack();
  await expect(box).toHaveValue("TWO+TWO=FOUR");
  await page.goBack();
  await expect(box).toHaveValue("TO+GO=OUT");
  await page.goForward();
  await expectState(page, "done", 7);
});

test("each tab keeps its puzzle", async ({ page }) => {
  await open(page, "TO+GO=OUT");
  await page.getByRole("button", { name: "Magic square" }).click();
  await expect(page.locator("#grid input")).toHaveCount(9);
  await page.getByRole("button", { name: "Cryptarithm" }).click();
  await expect(page.locator("#puzzle")).toHaveValue("TO+GO=OUT");
});
