import { expect, expectAccessible, expectState, open, test } from "./fixtures.js";

const EMPTY = "magic * * * | * * * | * * *";
const emptySquare = (side) => `magic ${Array(side).fill("* ".repeat(side).trim()).join(" | ")}`;

const field = (page, cell) => page.locator("#grid input").nth(cell);
const shown = (page) => page.locator("#grid .square-cell > span");
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

test("the square completes as cells are clicked and typed, and arrows move between them", async ({ page }) => {
  await open(page, EMPTY);
  await expectAccessible(page);
  await field(page, 0).click();
  await page.keyboard.type("15");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Tab");
  await page.keyboard.type("35");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("?");
  await field(page, 3).fill("50");
  await expectState(page, "done", 1);
  await expect(page.locator("#puzzle")).toHaveValue("magic 15 * 35 | 50 * ? | * * *");
  await expect(shown(page)).toHaveText(["15", "40", "35", "50", "30", "10", "25", "20", "45"]);
  await expect(page.locator("#status")).toContainText("? = 10");
  await expectAccessible(page);
});

test("a half-typed cell is not scolded, and a wrong one is marked while the others stay", async ({ page }) => {
  await open(page, "magic 8 * 6 | * 5 * | * * *");
  await field(page, 1).fill("3/");
  await expectState(page, "idle");
  await field(page, 1).fill("3/0");
  await expectState(page, "error");
  await expect(field(page, 1)).toHaveAttribute("aria-invalid", "true");
  await expect(field(page, 1)).toBeFocused();
  await expect(page.locator("#refusal")).toContainText("divides by zero");
  await expect(field(page, 2)).toHaveValue("6");
  await expectAccessible(page);
});

test("a grid pasted from a spreadsheet lands in its cells", async ({ page }) => {
  await open(page, EMPTY, { lang: "fr" });
  await field(page, 4).evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1,6\t\t\t1,3\r\n\t\t1,1\t0,8\r\n0,9\t0,6\t\t\r\n0,4\t\t\t\r\n");
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(page.locator("#puzzle")).toHaveValue("magique 1,6 * * 1,3 | * * 1,1 0,8 | 0,9 0,6 * * | 0,4 * * *");
  await expect(shown(page).nth(10)).toHaveText("0,7");
});

test("the controls write the clauses, and solutions come grouped by symmetry", async ({ page }) => {
  await open(page, EMPTY);
  await page.locator("#size").selectOption("4");
  await press(page, "Conditions");
  await page.getByLabel("Numbers to place").fill("1..16");
  await expectState(page, "done", 7040);
  await expect(page.locator("main")).toContainText("7,040 = 880 × 8");
  await press(page, "Solutions");
  await expect(page.locator("#solutions > li")).toHaveCount(48);
  await expect(page.locator("#solutions > li.first")).toHaveCount(6);
  await page.getByLabel("No diagonals").check();
  await expect(page.locator("#puzzle")).toHaveValue(`${emptySquare(4)}; numbers 1..16; semi`);
});

test("an endless search streams, and stops on request", async ({ page }) => {
  await open(page, `${emptySquare(5)}; numbers 1..25`);
  await expect(page.locator("#solutions > li")).toHaveCount(48);
  await expectState(page, "working");
  await page.locator("#stop").click();
  await expectState(page, "stopped");
  await expect(page.locator("#status")).toContainText("so far");
  await page.locator("#resume").click();
  await expectState(page, "working");
});

test("a family has its general form and a slider", async ({ page }) => {
  await open(page, "magic * 80 * | * * 56 | * * *");
  await press(page, "Solutions");
  await expect(page.locator(".square-family")).toContainText("M is the centre.");
  await expect(page.locator(".square-family")).toContainText("2M − 68");
  const centre = Number(await shown(page).nth(4).textContent());
  await page.getByRole("slider").fill("10");
  await expect(shown(page).nth(4)).toHaveText(String(centre + 10));
  await expect(shown(page).nth(6)).toHaveText("68");
  await expectAccessible(page);
});

test("the general form of an 8×8 can be read", async ({ page }) => {
  await open(page, emptySquare(8), { pane: "solutions" });
  await expect(page.locator(".square-formulas > li")).toHaveCount(16);
  const sizes = await page
    .locator(".square-family .square-cell > span, .square-formulas > li")
    .evaluateAll((all) => all.map((text) => Number.parseFloat(getComputedStyle(text).fontSize)));
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
});

test("a step lights its cells, and so does pointing at a number in it", async ({ page }) => {
  await open(page, "magic 3 2 7 | * ? * | * * *", { step: 2 });
  await expect(page.locator("#grid .found")).toContainText("4");
  await page.locator('[aria-current="step"] .mention').first().hover();
  await expect(page.locator("#grid .pointed")).toContainText("4");
  await expectAccessible(page);
});

test("the second method is in the address, and a reload at its first step gives nothing away", async ({ page }) => {
  await open(page, "magic 3 2 7 | * ? * | * * *");
  await page.locator("#second-method").click();
  await expect(page.locator("#steps")).toContainText("so M = 4. Then A = −1 and B = 3.");
  await press(page, "Next step");
  await expect(page).toHaveURL(/step=1/);
  await page.reload();
  await expect(shown(page).nth(4)).toHaveText("M");
});

test("arrowing into a filled cell replaces it, and Ctrl+Z brings it back", async ({ page }) => {
  await open(page, "magic 8 15 * | * * * | * * *");
  await field(page, 0).click();
  await page.keyboard.press("End");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("16");
  await expect(field(page, 1)).toHaveValue("16");
  await page.keyboard.press("Control+z");
  await expect(field(page, 1)).toHaveValue("15");
});

for (const viewport of [
  { width: 390, height: 720 },
  { width: 1280, height: 720 },
]) {
  test(`at a width of ${viewport.width}, the grid stays put while -2,5 is typed`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await open(page, "magic 8 * * | * 5 * | * * *; sum 15");
    await field(page, 1).click();
    const before = await page.locator("#grid").boundingBox();
    for (const [key, state] of [..."-2,5"].map((key) => [key, key === "," ? "idle" : "done"])) {
      await page.keyboard.type(key);
      await expectState(page, state);
      expect(await page.locator("#grid").boundingBox()).toEqual(before);
    }
  });
}

test("sliders and a clicker drive the main grid through a lesson", async ({ page }) => {
  await page.goto("index.html#mode=learn&lesson=square-general-form&view=present");
  await page.getByRole("slider").first().fill("5");
  await expect(shown(page)).toHaveText(["8", "1", "6", "3", "5", "7", "4", "9", "2"]);
  await expectAccessible(page);
  await page.keyboard.press("PageDown");
  await expect(shown(page)).toHaveText(Array(9).fill("1"));
});

test("the four lines through the centre light up one by one", async ({ page }) => {
  await page.goto("index.html#mode=learn&lesson=square-centre&lang=fr&theme=dark");
  for (const lines of [1, 2, 3, 4]) {
    await press(page, "Étape suivante");
    await expect(page.locator("#grid path")).toHaveCount(lines);
  }
  await expectAccessible(page);
});

for (const view of ["present", "embed"]) {
  test(`the ${view} view stays unsolved until each step`, async ({ page }) => {
    await page.setViewportSize(view === "embed" ? { width: 320, height: 640 } : { width: 1024, height: 768 });
    await open(page, "magic * * 7 | 13 * * | * ? *", { view, mode: "solve" });
    await expectState(page, "done");
    await expect(shown(page)).toHaveText(["", "", "7", "13", "", "", "", "?", ""]);
    await press(page, "Next step");
    await expect(shown(page)).toHaveText(["", "", "7", "13", "", "", "", "1", ""]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
    await expectAccessible(page);
  });
}

test("a square is played to the end by hints alone, after a mistake and a reload", async ({ page }) => {
  await open(page, "magic 15 * 35 | 50 * * | 25 * *", { mode: "play" });
  await field(page, 1).fill("41");
  await page.locator("#check").click();
  await expect(page.locator("#said")).toContainText("Row 1 adds up to 91, not 90.");
  await expectAccessible(page);
  await page.reload();
  await expect(field(page, 1)).toHaveValue("41");
  await page.locator("#hint").click();
  await expect(page.locator("#said")).toContainText("the top middle cell");
  await expect(async () => {
    await page.locator("#hint").click({ force: true });
    await expect(page.locator("#said .right")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(shown(page)).toHaveText(["15", "40", "35", "50", "30", "10", "25", "20", "45"]);
  await page.locator("#undo").click();
  await expect(page.locator("#said .right")).toBeHidden();
});

test("a number typed after Hint goes to the cell that the hint is about", async ({ page }) => {
  await open(page, "magic 15 * 35 | 50 * * | 25 * *", { mode: "play" });
  await page.locator("#hint").click();
  for (const said of ["Look at column 1.", "Column 1 is full.", "15 + 50 + 25 = 90"]) {
    await expect(page.locator("#said")).toContainText(said);
    await page.locator("#hint").click();
  }
  await expect(page.locator("#said")).toContainText("Look at row 1.");
  await page.keyboard.type("40", { delay: 50 });
  await expect(field(page, 1)).toHaveValue("40");
});

test("an empty 8×8 has a hint", async ({ page }) => {
  await open(page, `${emptySquare(8)}; numbers 1..64`, { mode: "play" });
  await page.locator("#hint").click();
  await expect(page.locator("#said")).toContainText("Look at the numbers to place", { timeout: 30_000 });
});

test("twelfths are stacked, legible on a phone and copied as typed, and a calculation opens", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, "magic 1/2 * * * | * 11/12 5/6 * | * 7/12 A 1 | 1/3 * 5/4 ?; sum 17/6", { step: 1 });
  await press(page, "Line by line");
  const line = page.locator(".calculation > p").nth(1);
  const copied = await line.evaluate((element) => {
    getSelection().selectAllChildren(element);
    return getSelection().toString().trim();
  });
  expect(copied).toMatch(/^= 34\/12( − \d+\/12){3}$/);
  const [above, below] = await shown(page)
    .nth(5)
    .locator(".fraction > span")
    .evaluateAll((sides) => sides.map((side) => side.getBoundingClientRect().toJSON()));
  expect(below.top).toBeGreaterThanOrEqual(above.bottom - 1);
  expect(above.height).toBeGreaterThanOrEqual(13);
  await page.setViewportSize({ width: 1366, height: 650 });
  await expectAccessible(page);
});

test("a mixed number stays on one line, and a wrapped cell does not look like a fraction", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await open(page, "magic (1 1/3) 1/4 * (1 1/12) | 5/12 * 11/12 * | * 1/2 * 1 | 1/3 5/4 7/6 ?", { step: 5 });
  await expect(
    page
      .locator(".step.current .tied")
      .filter({ hasText: /^1\s1\/3$/ })
      .first(),
  ).toBeVisible();
  await open(page, "magic a+b * 2c-a * | * 3b-1 * c | 2a * * b+c | * a-c ? *", { step: 11 });
  const wrapped = page.locator("#grid .supposed").filter({ hasText: "5b" }).first();
  await expect(wrapped).toHaveCSS("text-decoration-line", "none");
  expect(await wrapped.textContent()).not.toMatch(/[−+] /);
});
