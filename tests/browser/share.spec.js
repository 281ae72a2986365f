import { PNG } from "pngjs";
import { downloaded, expect, expectState, open, test } from "./fixtures.js";

async function openShare(page, puzzle) {
  await open(page, puzzle);
  await expectState(page, "done");
  await page.locator("#steps li").first().waitFor();
  await page.locator("#share").click();
}

async function openExport(page, puzzle) {
  await openShare(page, puzzle);
  await page.getByRole("button", { name: "Export as HTML" }).click();
}

const save = (page, name) => downloaded(page, () => page.getByRole("button", { name }).click());

test("the link and the snippet are copied, and the preview follows the choices", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openShare(page, "TO+GO=OUT");
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site}index.html#p=TO%2BGO%3DOUT&lang=en`);

  await page.getByRole("button", { name: "Dark" }).click();
  await expect(page.getByText("Copied")).toHaveCount(0);
  await expect(page.locator("#snippet")).toHaveValue(/theme=dark" title="TO\+GO=OUT · Retenue".* allow="/);
  await expect(page.frameLocator(".preview").locator("html.embed")).toHaveAttribute("data-theme", "dark");
  await page.keyboard.press("Escape");
  await expect(page.locator("#share")).toBeFocused();
});

test("a refused clipboard is not called copied", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("refused"));
  });
  await openShare(page, "TO+GO=OUT");
  await page.getByRole("button", { name: "Copy" }).first().click();
  await expect(page.getByText("The browser refused to copy")).toBeVisible();
  await expect(page.getByText("Copied")).toHaveCount(0);
});

test("a cryptarithm is exported in every format", async ({ page }) => {
  await openExport(page, "AB+CD=EF");
  const puzzle = await save(page, "Puzzle SVG");
  expect(puzzle.name).toBe("ab-cd-ef.svg");
  expect(String(puzzle.bytes)).toMatch(/>A</);
  expect(String(puzzle.bytes)).not.toMatch(/>\d</);
  expect(String((await save(page, "Solution SVG")).bytes)).toMatch(/>\d</);
  const picture = PNG.sync.read((await save(page, "Solution PNG")).bytes);
  expect(picture.data.some((value) => value < 100)).toBe(true);
  for (const format of ["Text", "Markdown", "LaTeX", "HTML"]) {
    expect(String((await save(page, `Reasoning ${format}`)).bytes).length).toBeGreaterThan(100);
  }
  const rows = String((await save(page, "Solutions CSV")).bytes)
    .trim()
    .split("\n");
  expect(rows).toHaveLength(1 + 476);
});

test("a square is exported too", async ({ page }) => {
  await openExport(page, "magic 15 * 35 | 50 * * | 25 * *");
  expect(String((await save(page, "Solution SVG")).bytes)).toContain(">45<");
  expect(String((await save(page, "Solutions CSV")).bytes)).toContain("15,40,35,50,30,10,25,20,45");
});

test("a printed sheet has the sum and every step, and no controls", async ({ page }) => {
  await open(page, "DONALD+GERALD=ROBERT", { theme: "dark" });
  await page.locator("#steps li").first().waitFor();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#steps li:not(:visible)")).toHaveCount(0);
  await expect(page.locator(".figure")).toBeVisible();
  await expect(page.locator("header:visible, footer:visible, .controls:visible, #puzzle:visible")).toHaveCount(0);
  await expect(page.locator("body")).toHaveCSS("color", "rgb(30, 36, 48)");
});
