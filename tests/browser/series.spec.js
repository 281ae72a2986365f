import { readFile } from "node:fs/promises";
import { expect, expectAccessible, open, test } from "./fixtures.js";

const pagesIn = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
const SHEET = "3-key\u001eWeek 1\u001f6B\u001eA+A=B; A=2\u001fNo calculator\u001emagic 2 7 6 | 9 5 1 | 4 3 *";

test("twelve compact squares take a page for each version, and for each key", async ({ page }) => {
  await open(page, "", { mode: "worksheet", lang: "fr" });
  await page.locator("#sheet-kind").selectOption({ label: "Carrés\u00a0: fractions" });
  await page.locator("#sheet-count").selectOption({ label: "12" });
  await page.locator("#sheet-make").click();
  await page.locator("#sheet-compact").check();
  await page.locator("#sheet-versions").selectOption({ label: "Versions A et B" });
  await expect(page.locator(".answer-key .square")).toHaveCount(24);
  await expect(page.locator("#print")).toBeEnabled();
  for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(4);
});

test("homework is played on a phone, and comes back marked", async ({ page, browser }) => {
  await open(page, "", { mode: "worksheet", sheet: SHEET });
  await page.locator("#give").click();
  const phone = await (await browser.newContext({ viewport: { width: 360, height: 640 } })).newPage();
  await phone.goto(await page.locator("#pupils").inputValue());
  await page.keyboard.press("Escape");
  await phone.locator("#pupil-name").fill("Léa");
  await phone.locator("#start").click();
  await phone.locator(".play-pad").getByRole("button", { name: "4" }).click();
  await expectAccessible(phone);
  await phone.locator("#next-puzzle").click();
  await phone.locator("#cell-8").fill("9");
  await phone.locator("#to-series").click();
  await expectAccessible(phone);
  const code = await phone.locator("#code").textContent();
  await phone.context().close();

  await page.locator("#results").click();
  await page.locator("#answer").fill(`Hello,\n${code}\nLéa`);
  await expect(page.locator("#marks tbody td")).toHaveText(["✓", "✗", "1/2", "0"]);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#marks-csv").click()]);
  expect(await readFile(await download.path(), "utf8")).toContain("Léa,right,wrong,1,2,0,0");
});

test("a series saved to a file opens on another device", async ({ page }) => {
  await open(page, "", { mode: "worksheet", sheet: SHEET });
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#save-series").click()]);
  await open(page, "", { mode: "worksheet" });
  await page.locator("#series-file").setInputFiles(await download.path());
  await expect(page.locator("#sheet-title")).toHaveValue("Week 1");
  await expect(page.locator("#sheet .sheet-instruction input").first()).toHaveValue("No calculator");
});
