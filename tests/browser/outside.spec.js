// The page among hosts, blogs, translators, the history and the keyboard.

import { ENDLESS, expect, expectState, open, test } from "./fixtures.js";

test("no puzzle is sent to the host: not by a link, a reload or the preview", async ({ page, context }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url().split("#")[0]));
  await page.goto("index.html#p=SEND%2BMORE%3DMONEY");
  await expectState(page, "done", 1);
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expect(page).toHaveURL(/index\.html#p=TWO%2BTWO%3DFOUR/);
  await page.reload();
  await expectState(page, "done", 7);
  await page.locator("#share").click();
  for (const summary of await page.locator("dialog details:not([open]) > summary").all()) await summary.click();
  await expectState(page.frameLocator("dialog iframe"), "done", 7);
  expect(requests.filter((url) => url.startsWith("http") && /SEND|TWO/.test(url))).toEqual([]);
});

test("an older link loses its query, and a new fragment changes the puzzle in place", async ({ page, site }) => {
  await page.goto("index.html?p=TO+GO=OUT");
  await expect(page).toHaveURL(`${site}index.html#p=TO%2BGO%3DOUT&lang=en`);
  await page.goto("index.html#p=TWO+TWO=FOUR&lang=fr");
  await expectState(page, "done", 7);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("a link that a blog has encoded again opens the same puzzle", async ({ page, site }) => {
  const link = new URL(`${site}?p=TWO%20%2B%20TWO%20%3D%20FOUR%3B%20T%20%3D%207&lang=en`);
  link.searchParams.set("ref", "blog");
  await page.goto(link.href);
  await expectState(page, "done", 2);
  await expect(page.locator("#puzzle")).toHaveValue("TWO + TWO = FOUR; T = 7");
});

test("Back returns to a puzzle left at once, and never to one half typed", async ({ page }) => {
  await page.clock.install();
  await open(page, "TO+GO=OUT");
  const box = page.locator("#puzzle");
  await box.selectText();
  await box.pressSequentially("TWO+TWO=F");
  await page.clock.fastForward(10_000);
  await box.pressSequentially("OUR");
  await box.selectText();
  await box.pressSequentially("SEND+MORE=MONEY");
  for (const text of ["TWO+TWO=FOUR", "TO+GO=OUT"]) {
    await page.goBack();
    await expect(box).toHaveValue(text);
  }
});

/** As Chrome's translator does: each text node gives way to elements of its own. */
function translate() {
  const walker = document.createTreeWalker(document.getElementById("root"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ data }) => data.trim())) {
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: text.data }));
    text.replaceWith(font);
  }
}

test("after a translator has run, the page shows no stale text", async ({ page }) => {
  const settled = async (count) => {
    await expectState(page, "done", count);
    await expect(page.locator("#steps li").first()).toBeVisible();
  };
  await open(page, "TWO+TWO=FOUR");
  await settled(7);
  const expected = await page.locator("main").textContent();
  await open(page, "SEND+MORE=MONEY");
  await settled(1);
  await page.evaluate(translate);
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expect(page.locator("main")).toHaveText(expected);
});

test("the focus stays near an element that goes, and returns from a dialog", async ({ page }) => {
  await open(page, ENDLESS);
  await page.locator("#stop").press("Enter");
  await expectState(page, "stopped");
  await expect(page.locator("main :focus")).toHaveCount(1);

  await page.locator("#about").press("Enter");
  await page.locator("dialog").getByRole("button", { name: "Close" }).press("Enter");
  await expect(page.locator("#about")).toBeFocused();
});
