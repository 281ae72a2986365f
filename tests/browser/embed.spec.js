import { readFile, writeFile } from "node:fs/promises";
import { serve } from "../../scripts/lib/server.js";
import { expect, expectState, open, test } from "./fixtures.js";

/** Opens the example host on another origin than the page's. */
async function openHost(page, site, edit = (html) => html) {
  const html = (await readFile("docs/example-host.html", "utf8")).replaceAll("../dist/", site);
  const folder = test.info().outputPath();
  await writeFile(`${folder}/index.html`, edit(html));
  const host = await serve({ folder });
  await page.goto(host.url);
  host.close();
  const frames = ["#first", "#second"].map((id) => page.frameLocator(id));
  for (const frame of frames) await expect(frame.locator("#status")).toHaveAttribute("data-state", "done");
  return frames;
}

test("two embeds start unsolved, solve in workers, and leave the host and each other alone", async ({ page, site }) => {
  const [first, second] = await openHost(page, site, (html) => html.replace("<h1>", '<h1 style="height:600px">'));
  expect(await page.evaluate(() => [scrollY, document.activeElement.tagName])).toEqual([0, "BODY"]);
  const entries = await page.evaluate(() => history.length);
  for (const frame of [first, second]) await expect(frame.locator("#steps li, #solutions li, .deduced")).toHaveCount(0);
  await expect(first.locator("#hint")).toBeVisible();
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(3);

  await page.getByRole("button", { name: "TWO + TWO = FOUR" }).click();
  await expect(page.locator("output")).toHaveText("7");
  await expectState(first, "done", 1);
  await second.getByRole("button", { name: "Next step" }).click();
  const scrolled = await page.evaluate(() => scrollY);
  for (let step = 0; step < 10; step++) await page.keyboard.press("Enter");
  await expect(second.locator("#steps li")).toHaveCount(11);
  expect(await page.evaluate(() => [scrollY, history.length])).toEqual([scrolled, entries]);
});

test("the frame's height follows its content, up and down", async ({ page, site }) => {
  const [, second] = await openHost(page, site);
  const height = async () => Number(await page.locator("#second").getAttribute("height"));
  const content = () => second.locator("body").evaluate((body) => Math.ceil(body.getBoundingClientRect().height));
  await second.getByRole("button", { name: "Show all" }).click();
  await expect.poll(async () => (await height()) - (await content())).toBe(0);
  const tall = await height();
  await page.getByRole("button", { name: "TWO + TWO = FOUR" }).click();
  await page.locator("#second").scrollIntoViewIfNeeded();
  await expect.poll(height).toBeLessThan(tall);
});

test("only well-formed messages from the parent are taken", async ({ page, site }) => {
  const [first, second] = await openHost(page, site);
  await first
    .locator("body")
    .evaluate(() => parent.frames[1].postMessage({ type: "retenue:set", puzzle: "A+A=B" }, "*"));
  await page.evaluate(() => {
    const malformed = [null, "retenue:set", { type: "retenue:set", puzzle: 7 }, { type: "set", puzzle: "A+A=B" }];
    for (const message of malformed) frames[1].postMessage(message, "*");
  });
  await page.waitForTimeout(500);
  await expect(second.locator(".figure")).toHaveAttribute("aria-label", "TO + GO = OUT");
  await page.getByRole("button", { name: "A magic square" }).click();
  await expect(second.locator("#grid")).toBeVisible();
});

test("Tab passes through an embed", async ({ page, site }) => {
  const [first] = await openHost(page, site);
  const stops = await first.locator("button, input, a").count();
  const after = page.getByRole("button", { name: "TWO + TWO = FOUR" });
  for (let press = 0; press < stops + 2; press++) {
    await page.keyboard.press("Tab");
    if (await after.evaluate((button) => button === document.activeElement)) break;
  }
  await expect(after).toBeFocused();
});

test("parameters set the language, the theme and editing, at 320 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 560 });
  await open(page, "DONALD+GERALD=ROBERT", { view: "embed" });
  await expect(page.locator("#puzzle")).toHaveCount(0);
  await open(page, "DONALD+GERALD=ROBERT", { view: "embed", mode: "solve", lang: "fr", theme: "dark", edit: 1 });
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.locator("#puzzle").fill("CROSS+ROADS=DANGER");
  await page.getByRole("button", { name: "Étape suivante" }).and(page.locator(":not([aria-disabled])")).click();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  const link = page.getByRole("link", { name: "Ouvrir dans Retenue" });
  await expect(link).toHaveAttribute("href", /p=CROSS%2BROADS%3DDANGER&lang=fr&mode=solve&step=1/);
});
