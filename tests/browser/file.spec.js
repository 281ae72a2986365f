import { copyFile, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { downloaded, ENDLESS, expect, expectState, open, test } from "./fixtures.js";

// Only a tripwire: what counts is the time to the first answer, in scripts/bench.
test("the page is at most 1,470 KB gzipped", async () => {
  expect(gzipSync(await readFile("dist/index.html")).length).toBeLessThanOrEqual(1_470_000);
});

test("neither the page nor its wasm names a folder of whoever built it", async () => {
  const html = await readFile("dist/index.html", "utf8");
  const wasm = ["first", "rest"].map((part) => {
    const pieces = [...html.matchAll(new RegExp(`data-part="${part}">([^<]*)`, "g"))];
    return gunzipSync(Buffer.concat(pieces.map(([, text]) => Buffer.from(text, "base64")))).toString("latin1");
  });
  const text = [html, ...wasm].join();
  expect(text.includes("src/web/")).toBe(true);
  const folders = [`${process.cwd()}/`, `${homedir()}/`, ".cargo/", ".rustup/", "registry/src"];
  expect(folders.filter((folder) => text.includes(folder))).toEqual([]);
});

test("it asks for nothing but itself, sets no cookie, and has a strict policy", async ({ page, context, site }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(site);
  await expectState(page, "done", 1);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([site]);
  expect(await context.cookies()).toEqual([]);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toMatch(/^default-src 'none'; script-src 'sha256-[^ ]+' 'wasm-unsafe-eval';/);
  expect(policy).not.toContain("unsafe-inline");
});

test("its download works from disk with no network, in workers, and names its licences", async ({ page, context }) => {
  await open(page, "TO+GO=OUT");
  const copy = test.info().outputPath("retenue.html");
  await copyFile((await downloaded(page, () => page.locator("#download").click())).path, copy);
  await context.setOffline(true);
  await page.goto(`${pathToFileURL(copy)}?p=TWO+TWO=FOUR`);
  await expectState(page, "done", 7);
  expect(page.workers().length).toBeGreaterThan(0);
  await page.locator("#about").click();
  await expect(page.locator("dialog")).toContainText(
    /num-bigint.*qrcodegen.*Permission is hereby granted.*Open Font License/s,
  );
});

test("where the host forbids workers, the page solves in slices and can be stopped", async ({ page, errors }) => {
  await page.route(/index\.html/, async (route) => {
    const body = await readFile("dist/index.html");
    await route.fulfill({
      body,
      contentType: "text/html",
      headers: { "content-security-policy": "worker-src 'none'" },
    });
  });
  await open(page, ENDLESS);
  await expect(page.locator("#solutions li")).toHaveCount(50);
  await page.locator("#stop").click();
  await expectState(page, "stopped");
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expectState(page, "done", 7);
  await expect(page.locator("#steps li").first()).toBeVisible();
  expect(errors.splice(0).filter((error) => !error.includes("worker-src"))).toEqual([]);
});

test("it works without what Safari lacks before 17.4", async ({ page, site }) => {
  await page.addInitScript(() => delete Element.prototype.checkVisibility);
  await page.goto(site);
  await page.locator("#root #puzzle").fill("TO+GO=OUT");
  await expectState(page, "done", 1);
  await page.locator("#present").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#steps [aria-current=step]")).toBeInViewport();
});

test("an older browser is told the versions needed", async ({ page, site, errors }) => {
  await page.addInitScript(() => delete globalThis.DecompressionStream);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText(/too old.*Safari 16\.4/);
  expect(errors.splice(0)).toEqual([expect.stringContaining("DecompressionStream")]);
});

test("without WebAssembly it says so", async ({ page, site, errors }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site);
  await expect(page.getByText("Retenue needs WebAssembly")).toBeVisible();
  expect(errors.splice(0)).toEqual([expect.stringContaining("WebAssembly")]);
});

test("nothing breaks when storage, history and full screen are refused", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.assign(history, { pushState: refuse, replaceState: refuse });
    Element.prototype.requestFullscreen = refuse;
  });
  await open(page, "TO+GO=OUT");
  await page.locator("#puzzle").fill("TWO+TWO=FOUR");
  await expectState(page, "done", 7);
  await page.locator("#present").click();
  await page.keyboard.press("Space");
  await expect(page.locator("#steps li")).toHaveCount(1);
  await page.locator("#play").click();
  await page.locator("#hint").click();
  await expect(page.locator("#said")).not.toBeEmpty();
});
