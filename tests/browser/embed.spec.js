import { readFile, writeFile } from "node:fs/promises";
import { serve } from "../../scripts/lib/server.js";
import { expect, expectState, open, test } from "./fixtures.js";

/** Opens a host on another origin than the page's. */
async function openPage(page, html) {
  const folder = test.info().outputPath();
  await writeFile(`${folder}/index.html`, html);
  const host = await serve({ folder });
  await page.goto(host.url);
  host.close();
}

async function openHost(page, site, edit = (html) => html) {
  const html = (await readFile("docs/example-host.html", "utf8")).replaceAll("../dist/", site);
  await openPage(page, edit(html));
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
  for (let step = 0; step < 2; step++) await page.keyboard.press("Enter");
  await expect(second.locator(".counter")).toHaveText(/^[2-9]/);
  expect(await page.evaluate(() => [scrollY, history.length])).toEqual([scrolled, entries]);
});

test("a frame that is too low asks for room, in both dialects, and then stays as it is", async ({ page, site }) => {
  await page.addInitScript(() => {
    addEventListener("message", ({ data, source }) => {
      if (data.subject && source === frames[1]) globalThis.lti = data;
    });
  });
  const [, second] = await openHost(page, site, (html) => html.replaceAll('height="560"', 'height="150"'));
  await page.locator("#second").scrollIntoViewIfNeeded();
  const height = async () => Number(await page.locator("#second").getAttribute("height"));
  await expect.poll(height).toBeGreaterThan(540);
  const asked = await height();
  await second.getByRole("button", { name: "Show all" }).click();
  expect(await second.locator("html").evaluate((root) => root.scrollHeight)).toBe(asked);
  expect(await page.evaluate(() => globalThis.lti)).toEqual({ subject: "lti.frameResize", height: asked });
});

test("the height follows an edit", async ({ page, site }) => {
  const [, second] = await openHost(page, site, (html) => html.replaceAll("view=embed", "view=embed&amp;edit=1"));
  await page.locator("#second").scrollIntoViewIfNeeded();
  const height = async () => Number(await page.locator("#second").getAttribute("height"));
  await expect.poll(height).toBeGreaterThan(560);
  const before = await height();
  await second.locator("#puzzle").fill("FORTY\n+ TEN\n+ TEN\n-----\nSIXTY");
  await expect.poll(height).toBeGreaterThan(before + 50);
  await second.locator("#puzzle").fill("TO+GO=OUT");
  await expect.poll(height).toBe(before);
});

test("Share's snippet works unchanged in a host with no script, from 320 to 700 pixels", async ({ page }) => {
  await open(page, "DONALD+GERALD=ROBERT", { lang: "fr" });
  await page.locator("#share").click();
  const snippet = await page.locator("dialog :is(textarea, input)").evaluateAll((fields) => {
    return fields.map((field) => field.value).find((text) => text.startsWith("<iframe"));
  });
  for (const width of [320, 700]) {
    await openPage(page, `<link rel="icon" href="data:,"><div style="width:${width}px">${snippet}</div>`);
    const frame = page.frameLocator("iframe");
    for (let press = 0; press < 3; press++) {
      await frame.locator("#hint").click();
      await expect(frame.locator("#said .note")).toBeVisible();
    }
    // A hint with a table is longer than the frame: it scrolls down, and never sideways.
    await frame.locator("#said p").last().scrollIntoViewIfNeeded();
    await expect(frame.locator("#said p").last()).toBeInViewport({ ratio: 0.99 });
    expect(await frame.locator("#said").evaluate((said) => said.scrollWidth - said.clientWidth)).toBe(0);
    await expect(frame.locator("#board")).toBeInViewport({ ratio: 0.99 });
    const size = await frame.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
    expect(size).toEqual([width, 560]);
  }
});

test("where a sandbox blocks the link to the full page, it can be copied", async ({ page, site, errors }) => {
  const [, second] = await openHost(page, site);
  await second.locator(".controls .primary:not([aria-disabled])").click();
  await second.getByRole("link").click();
  const link = await second.locator("#full-link").inputValue();
  await expect.poll(() => errors.join()).toContain("allow-popups");
  errors.length = 0;
  await page.goto(link);
  await expect(page.locator(".counter")).toHaveText(/^1 \//);
  await expect(page.locator("#puzzle")).toHaveValue("TO+GO=OUT");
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
