// Serves dist/ under a sub-path on a free port, and fails a test on any error in the page.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { serve } from "../../scripts/lib/server.js";

export { expect };

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve({ path: "/maths/retenue/" });
      await use(site.url);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on("pageerror", (error) => errors.push(error.message));
      page.on("console", (message) => {
        // A full Chromium asks for an icon for the text files that stand in for a host.
        if (message.type() === "error" && !message.location().url.endsWith("/favicon.ico")) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** The page's address for a puzzle, with other parameters such as `{ lang: "fr" }`. */
export function link(puzzle, parameters = {}) {
  const pairs = Object.entries({ p: puzzle, ...parameters });
  return `index.html?${pairs.map(([name, value]) => `${name}=${encodeURIComponent(value)}`).join("&")}`;
}

export async function open(page, puzzle, parameters) {
  await page.goto(link(puzzle, parameters));
  await page.locator("#root .app").waitFor();
}

export async function expectState(page, state, count) {
  await expect(page.locator("#status")).toHaveAttribute("data-state", state);
  if (count !== undefined) await expect(page.locator("#status")).toHaveAttribute("data-count", String(count));
}

/** Runs axe on the page and its frames: every rule, or only those named. */
export async function expectAccessible(page, runOnly) {
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !globalThis.axe)) await frame.evaluate(axe.source);
  }
  const options = runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } };
  const faults = await page.evaluate(async (options) => {
    const { violations } = await globalThis.axe.run({ ...options, resultTypes: ["violations"] });
    return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target).join(", ")}`);
  }, options);
  expect(faults).toEqual([]);
}

/** The script that tells, in a page, what is out of sight. */
export const SIGHT = fileURLToPath(new URL("sight.js", import.meta.url));

/** A search that streams solutions and does not end within any test. */
export const ENDLESS = "ABCDEFGH*IJ>KLMNOP*QRST; base 30";

/** The file that an action downloads. */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return {
    name: download.suggestedFilename(),
    path: await download.path(),
    bytes: await readFile(await download.path()),
  };
}
