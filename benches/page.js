// Watches the page in dist/ while solutions stream, in Chromium, and prints a Markdown table.
// An argument gives the seconds of streaming (10 unless told).

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { memoryOf, watchMemory } from "../scripts/lib/memory.js";
import { serve } from "../scripts/lib/server.js";

const ENDLESS = "ABCDEFGH*IJ>KLMNOP*QRST; base 30";
const seconds = Number(process.argv[2] ?? 10);

/** @param {(string | number)[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * In the page: the longest gap between two turns of a timer, which no task can have outlasted.
 * @param {number} milliseconds
 * @returns {Promise<number>}
 */
function longestTask(milliseconds) {
  const end = performance.now() + milliseconds;
  return new Promise((resolve) => {
    let [last, longest] = [performance.now(), 0];
    const turn = () => {
      const now = performance.now();
      [last, longest] = [now, Math.max(longest, now - last)];
      now < end ? setTimeout(turn) : resolve(longest);
    };
    turn();
  });
}

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);

try {
  row("On the page", "Measured");
  row("---", "---");
  const page = await browser.newPage();
  await watchMemory(page);
  await page.goto(site.url);
  await page.locator("#steps li").first().waitFor();
  await page.locator("#puzzle").fill(ENDLESS);
  await page.waitForTimeout(2_000);
  const before = await memoryOf(page);
  const longest = Math.round(await page.evaluate(longestTask, seconds * 1000));
  const after = await memoryOf(page);
  const count = Number(await page.locator("#status").getAttribute("data-count")).toLocaleString("en");
  row(`Longest main-thread pause while ${count} solutions stream`, `${longest} ms`);
  const [start, end] = [before, after].map(({ wasm, heap }) => ((wasm + heap) / 1e6).toFixed(1));
  row(`Main-thread memory over ${seconds} s of streaming`, `${start} MB, then ${end} MB`);
} finally {
  await browser.close();
  site.close();
}
