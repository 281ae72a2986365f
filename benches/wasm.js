// Times the shipped wasm in Chromium's worker. Reads lists of puzzles as JSON, and prints a run for each.

import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";

/**
 * Runs inside the worker, and hands it requests directly, so that no trip to the page is timed.
 * Reading each puzzle and building its replies are timed, as they are natively.
 * @param {string[]} puzzles
 */
function solveAll(puzzles) {
  const scope = /** @type {any} */ (globalThis);
  /** @type {[number, any[], any]} */
  let reply = [0, [], {}];
  scope.postMessage = (/** @type {typeof reply} */ slice) => {
    reply = slice;
  };
  /** @param {string} text */
  const solve = (text) => {
    const task = { Solve: { text, method: "Fast", limit: 2 ** 32 - 1, detailed: false, skip: 0, only: [] } };
    scope.dispatchEvent(new MessageEvent("message", { data: [1, [task, "En"], []] }));
    while (reply[2].Ok === "Working") scope.dispatchEvent(new MessageEvent("message", { data: [1, undefined, [1]] }));
    return reply[1].at(-1).Solve.Summary;
  };
  const began = performance.now();
  let seconds = Number.POSITIVE_INFINITY;
  for (let round = 1; ; round++) {
    const start = performance.now();
    const summaries = puzzles.map(solve);
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    if (round === 30 || (round > 1 && performance.now() - began > 2000)) {
      const nodes = summaries.reduce((total, summary) => total + Number(summary.nodes), 0);
      return { seconds, nodes, counts: summaries.map((summary) => Number(summary.count)) };
    }
  }
}

const sets = JSON.parse(await text(process.stdin));
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}?p=SEND%2BMORE=MONEY`);
  await page.locator("#status[data-state=done]").waitFor();
  const runs = [];
  for (const puzzles of sets) runs.push(await page.workers()[0]?.evaluate(solveAll, puzzles));
  console.log(JSON.stringify(runs));
} finally {
  await browser.close();
  site.close();
}
