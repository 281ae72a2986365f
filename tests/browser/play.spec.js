import { expect, expectAccessible, open, test } from "./fixtures.js";

const fields = (page, letter) => page.getByRole("textbox", { name: letter, exact: true });

const KINDS = {
  addition: "SEND+MORE=MONEY",
  subtraction: "COUNT-COIN=SNUB",
  product: "ABCD*4=DCBA",
  "missing digits": "4?7+?8?=1?23",
  "long multiplication": "ABC*DEC=AFAGCH; rows FGH, IAC, ACAE",
  "long division": "LACKING/COOK=KID; rows LONGD, OKALN, OOADN, LGABG, LGCKK, LDA",
  "crossed system": "in+o=sa; e+i=a; cc+se=pi; in+i=se; e+o=cc; sa+a=pi",
  factorials: "A!+B!+C!=ABC",
  shapes: "🍎🍐+🍐=🍐🍎",
  "another base": "TO+GO=OUT; base 6",
  question: "TWO+TWO=FOUR; T=7; O even; find W",
  maximum: "TWO+TWO=FOUR; max FOUR",
};

for (const [kind, puzzle] of Object.entries(KINDS)) {
  test(`hints alone finish a puzzle: ${kind}`, async ({ page }) => {
    await open(page, puzzle, { mode: "play" });
    const clickUntilSolved = () => {
      if (document.querySelector("#said .wrong")) throw new Error("a hint had to be taken back");
      document.querySelector("#hint").click();
      return document.querySelector("#said .right");
    };
    await page.waitForFunction(clickUntilSolved);
    await expect(page.locator("#said")).toContainText("Solved");
    const isAsked = /find|max/.test(puzzle);
    if (isAsked) await expect(page.locator("#said")).toContainText(/W = 3|1876/);
    else await expect(page.locator(".place input:placeholder-shown")).toHaveCount(0);
  });
}

test("the keyboard alone plays, and progress survives a reload", async ({ page }) => {
  await open(page, "TO+GO=OUT", { mode: "play" });
  await fields(page, "T").first().focus();
  for (const key of ["2", "Tab", "3", "1"]) await page.keyboard.press(key);
  for (const field of await fields(page, "O").all()) await expect(field).toHaveValue("1");
  for (const key of ["ArrowUp", "0", "Control+z", "1"]) await page.keyboard.press(key);
  await page.keyboard.press("Enter");
  await expect(page.locator("#said")).toHaveText("In the units, 1 + 1 makes 2: the carry is 0, not 1.");
  await expectAccessible(page);

  await page.reload();
  await expect(fields(page, "T").last()).toHaveValue("2");
  await expect(fields(page, "Carry in the tens")).toHaveValue("1");
  await fields(page, "G").focus();
  for (const key of ["8", "Tab", "x"]) await page.keyboard.press(key);
  await expect(page.locator("#said")).toHaveText("Type a digit from 0 to 9.");
  await page.keyboard.press("0");
  await expect(page.locator("#said .right")).toContainText("21 + 81 = 102");
});

test("an embed 320 px wide is played with the pad", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "SEND+MORE=MONEY", { view: "embed", lang: "fr" });
  await fields(page, "M").first().click();
  await page.locator(".play-pad").getByText("2").click();
  await expect(fields(page, "M").last()).toHaveValue("2");
  await page.locator("#strikes summary").click();
  await page.getByLabel("S ne vaut pas 3").click();
  await expect(page.getByLabel("S ne vaut pas 3")).toHaveAttribute("aria-pressed", "true");
  await page.locator("#hint").click();
  await expect(page.locator("#said .wrong")).toContainText("ne peut pas convenir");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await expectAccessible(page);
});

test("digits and Ctrl+Z still work after Hint and the pad, and a solved puzzle leads on", async ({ page }) => {
  await open(page, "TO+GO=OUT", { mode: "play" });
  await page.locator("#hint").click();
  await expect(page.locator("#said")).toContainText("you can find O");
  await page.keyboard.press("1");
  await expect(fields(page, "O").first()).toHaveValue("1");
  await page.locator(".play-pad").getByText("5").click();
  await page.keyboard.press("Control+z");
  await expect(fields(page, "O").first()).toHaveValue("1");
  for (const [letter, digit] of ["T2", "G8", "U0"]) await fields(page, letter).first().press(digit);
  await page.locator("#next-puzzle").click();
  await expect(page.locator("#puzzle")).toHaveCount(0);
  await expect(page.locator("#hint")).toBeFocused();
});

test("two tabs on one game keep each other's digits", async ({ page, context }) => {
  await open(page, "SEND+MORE=MONEY", { mode: "play" });
  await expect(fields(page, "M").first()).toBeVisible();
  const other = await context.newPage();
  await other.goto(page.url());
  await fields(other, "M").first().press("1");
  await expect(fields(page, "M").first()).toHaveValue("1");
  await fields(page, "S").press("9");
  await expect(fields(other, "S")).toHaveValue("9");
  await expect(fields(other, "M").first()).toHaveValue("1");
});

test("a pupil's answer is told what is wrong with it", async ({ page }) => {
  await open(page, "TWO+TWO=FOUR", { mode: "play" });
  await page.locator("#marking").click();
  await page.locator("#answer").fill("Ada 540+540=1080");
  await page.locator("#judge").click();
  await page.getByRole("button", { name: "Ada, Puzzle 1, wrong" }).click();
  await expect(page.locator("#verdict")).toContainText("O and R are both 0");
  await expect(page.locator(".place.lit")).toHaveCount(4);
  await expectAccessible(page);
});
