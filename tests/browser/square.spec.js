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
  await page.getByLabel("Size").selectOption("4");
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
});

test("a family has its general form and a slider", async ({ page }) => {
  await open(page, "magic * 80 * | * * 56 | * * *");
  await press(page, "Solutions");
  await expect(page.locator(".square-family")).toContainText("2M − 68");
  await page.getByRole("slider").fill("10");
  await expect(shown(page)).toHaveText(["−2", "80", "−48", "−36", "10", "56", "68", "−60", "22"]);
  await expectAccessible(page);
});

test("a step lights its cells and opens its proof, and the second method finds M, A and B", async ({ page }) => {
  await open(page, "magic 3 2 7 | * ? * | * * *", { step: 2 });
  await expect(page.locator("#grid .found")).toContainText("4");
  await page.getByRole("button", { name: "why this works" }).click();
  await expect(page.locator("#steps figure")).toHaveCount(5);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Second method" }).click();
  await expect(page.locator("#steps")).toContainText("so M = 4. Then A = −1 and B = 3.");
});

test("the lesson works on the user's own square", async ({ page }) => {
  await open(page, "magic 15 * 35 | 50 * * | * * *", { theme: "dark" });
  await expectState(page, "done", 1);
  const lesson = page.locator("#lesson");
  const picture = (name) => lesson.getByRole("img", { name, exact: true });
  await press(page, "Lesson");
  await expect(lesson.locator("figure")).toHaveCount(12);
  await expectAccessible(page);

  await press(page, "Add and scale");
  await lesson.getByRole("slider").fill("-1");
  await expect(picture("-15 -40 -35 | -50 -30 -10 | -25 -20 -45")).toBeVisible();

  await press(page, "M, A and B");
  await lesson.getByRole("slider").first().fill("6");
  await expect(picture("9 2 7 | 4 6 8 | 5 10 3")).toBeVisible();
  await expectAccessible(page);

  await press(page, "Down to zeros");
  for (let step = 0; step < 3; step++) await press(page, "Subtract");
  await expect(picture("0 0 0 | 0 0 0 | 0 0 0")).toBeVisible();
  await expect(lesson).toContainText("M = 30, A = −15 and B = 5");

  await press(page, "Turn and reflect");
  await expect(picture("25 50 15 | 20 30 40 | 45 10 35")).toBeVisible();

  await press(page, "Your givens");
  await field(page, 0).fill("");
  await expect(picture("★ ★ 35 | 50 ★ ★ | ★ ✓ ★")).toBeVisible();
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
  // Each hint takes four presses: three degrees, then the move. One rubs out, and five fill.
  for (let presses = 1; presses < 24; presses++) await page.locator("#hint").click();
  await expect(page.locator("#said .right")).toBeVisible();
  await expect(shown(page)).toHaveText(["15", "40", "35", "50", "30", "10", "25", "20", "45"]);
  await page.locator("#undo").click();
  await expect(page.locator("#said .right")).toBeHidden();
});
