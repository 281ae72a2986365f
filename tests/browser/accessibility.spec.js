import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

const SQUARE = "magic 15 * 35 | 50 * ? | 25 * *";
/** A theme changes nothing but colours. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];
const click = (selector) => (page) => page.locator(selector).first().click();

/** A puzzle, its parameters, and what to do once it is solved. */
const screens = {
  "the first screen, with its gallery": ["SEND+MORE=MONEY", {}, click("#examples")],
  "a step among cases": ["TWO+TWO=FOUR", { step: 6, lang: "fr" }, click("#candidates")],
  "the solutions": ["AB+CD=EF", {}, click(".panes button:last-child")],
  "a long division": ["LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA", {}, click("#steps button")],
  "bad input": ["TO+GO=OUT", {}, (page) => page.locator("#puzzle").fill("A)+B=C")],
  "an opened row of a table": ["HOMME+FEMME=PARITÉ", {}, click(".case-row")],
  "the teachers' menu": ["TO+GO=OUT", {}, click("#teachers")],
  Share: ["TO+GO=OUT", {}, click("#share")],
  "a square": [SQUARE, {}, click("#steps button")],
  Present: ["DONALD+GERALD=ROBERT", { view: "present", step: 1 }, click(".why")],
  "a square in Present, with its QR code": [SQUARE, { view: "present", step: 1 }, click("#qr")],
  "an embed": ["SEND+MORE=MONEY", { view: "embed" }, click("#hint")],
  "the steps of an embed": ["SEND+MORE=MONEY", { view: "embed", step: 1 }, click(".why")],
};

for (const [name, [puzzle, parameters, act]] of Object.entries(screens)) {
  test(`${name}: axe finds nothing in either theme, and it fits 320 pixels`, async ({ page }) => {
    await open(page, puzzle, parameters);
    await expectState(page, "done");
    await act(page);
    for (const [colorScheme, rules] of [["light"], ["dark", COLOUR_RULES]]) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await expectAccessible(page, rules);
    }
    // As wide as a laptop's window at 400% zoom.
    await page.setViewportSize({ width: 320, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
}

test("the keyboard alone reaches an example and its steps, with the focus in sight", async ({ page }) => {
  await open(page, "SEND+MORE=MONEY");
  const tabTo = async (name) => {
    const target = page.getByRole("button", { name }).first();
    await expect(target).toBeVisible();
    for (let press = 0; press < 40; press++) {
      if (await target.evaluate((element) => element === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await expect(target).toHaveCSS("outline-style", "solid");
    await page.keyboard.press("Enter");
  };
  await tabTo("Examples");
  await tabTo("TO + GO = OUT");
  await tabTo("Next step");
  await expect(page.locator("#said-step")).not.toBeEmpty();
  await tabTo("Show all");
  await expect(page.locator("#said-outcome")).toHaveText("Exactly one solution");
});
