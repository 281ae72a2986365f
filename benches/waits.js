// Times what a user waits for in Chromium, on the page in dist/ and on that of the folder given,
// turn about, and prints a Markdown table.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";

const CLASSICS = [
  "SEND+MORE=MONEY",
  "HOMME+FEMME=PARITE",
  "FORTY+TEN+TEN=SIXTY",
  "CROSS+ROADS=DANGER",
  "DONALD+GERALD=ROBERT",
  "AMOUR+HAINE=NÉANT",
];
const ROUNDS = 5;

/** @typedef {import("@playwright/test").Page} Page */

/**
 * In the page: the milliseconds from an edit until a solution, and until the steps, are painted.
 * @param {string} text
 */
function timeEdit(text) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("puzzle"));
  const start = performance.now();
  box.value = text;
  box.dispatchEvent(new Event("input"));
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise((resolve) => {
      // A timer set in an animation frame fires once that frame is painted.
      const look = () =>
        document.querySelector(selector)
          ? setTimeout(() => resolve(performance.now() - start))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  return Promise.all([painted("#solutions li"), painted("#steps li")]);
}

/**
 * In the page: the milliseconds from pasting a list of words until its first puzzle, until the ten
 * easiest are on top for good, and until all are graded.
 * @param {string} words
 * @returns {Promise<number[]>}
 */
function timeMaking(words) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById("make-words"));
  const start = performance.now();
  box.value = words;
  box.dispatchEvent(new Event("input"));
  let [first, settled, top] = [0, 0, ""];
  return new Promise((resolve) => {
    const look = () => {
      const rows = [...document.querySelectorAll("#made li")].slice(0, 10);
      const [now, shown] = [performance.now() - start, rows.map((row) => row.textContent).join()];
      if (rows.length > 1 && !first) {
        first = now;
        [...document.querySelectorAll("button")].find((it) => it.textContent === "Easiest first")?.click();
      }
      if (shown !== top) [settled, top] = [now, shown];
      if (first && document.querySelector("#make-count[data-state=done]")) resolve([first, settled, now]);
      else setTimeout(look, 20);
    };
    look();
  });
}

const sites = await Promise.all([process.argv[2], "dist"].map((folder) => serve({ folder })));
const browser = await chromium.launch(launchOptions);

/**
 * The median of each time, on each site. Each is taken on a fresh visit, where little code is warm.
 * @param {string} query
 * @param {(page: Page) => Promise<number[]>} measure
 */
async function medians(query, measure) {
  const times = sites.map(() => /** @type {number[][]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) {
      const page = await browser.newPage();
      await page.goto(`${site.url}?lang=en&${query}`);
      times[index]?.push(await measure(page));
      await page.close();
    }
  }
  /** @type {(all: number[][], part: number) => number} */
  const median = (all, part) => all.map((each) => each[part] ?? 0).sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  return (/** @type {number} */ part) => times.map((all) => median(all, part));
}

/** @type {(name: string, times: number[]) => void} */
const row = (name, [before = 0, now = 0]) => {
  const times = [before, now].map((time) => `${Math.round(time).toLocaleString("en")} ms`);
  console.log(`| ${name} | ${times.join(" | ")} | ${(before / now).toFixed(1)} × |`);
};

try {
  console.log("| Until it is painted | Released | Now | Ratio |\n|---|--:|--:|--:|");
  for (const puzzle of CLASSICS) {
    const times = await medians("", async (page) => {
      await page.locator("#steps li").first().waitFor();
      await page.waitForTimeout(1_000);
      return page.evaluate(timeEdit, puzzle);
    });
    if (puzzle === CLASSICS[0]) row(`\`${puzzle}\`, the solution`, times(0));
    row(`\`${puzzle}\`, the whole reasoning`, times(1));
  }
  const names = await readFile(new URL("names.txt", import.meta.url), "utf8");
  const times = await medians("mode=make", async (page) => {
    await page.locator("#make-words").waitFor();
    await page.waitForTimeout(500);
    return page.evaluate(timeMaking, names);
  });
  ["the first puzzles", "the ten easiest, graded", "every grade"].forEach((what, part) => {
    row(`From 28 names, ${what}`, times(part));
  });
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
