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
  let reply = new Uint8Array();
  scope.postMessage = (/** @type {typeof reply} */ bytes) => {
    reply = bytes;
  };
  // The messages are those of src/web/browser/worker.rs, in postcard: whole numbers in LEB128.
  /** @type {(number: number) => number[]} */
  const written = (number) => (number < 128 ? [number] : [128 + (number % 128), ...written(number >> 7)]);
  const [job, some, none, solveTask, fast, english] = [1, 1, 0, 0, 0, 0];
  const resume = Uint8Array.of(job, none, 1, job);
  const requests = puzzles.map((puzzle) => {
    const bytes = new TextEncoder().encode(puzzle);
    const task = [solveTask, ...written(bytes.length), ...bytes, fast, ...written(2 ** 30), 0, 0, 0];
    return Uint8Array.of(job, some, ...task, english, 0);
  });
  /** @param {Uint8Array} request */
  const solve = (request) => {
    scope.dispatchEvent(new MessageEvent("message", { data: request }));
    while (reply.at(-1) === 0) scope.dispatchEvent(new MessageEvent("message", { data: resume }));
    return reply;
  };
  /**
   * The count and the nodes of the first summary, which follows any lists of solutions.
   * @param {Uint8Array} bytes
   */
  const totals = (bytes) => {
    let at = 2;
    /** @type {() => number} */
    const read = () => {
      const byte = bytes[at++] ?? 0;
      return byte < 128 ? byte : byte - 128 + 128 * read();
    };
    const summary = 2;
    for (read(); read() && read() !== summary; ) {
      for (let solutions = read(); solutions > 0; solutions--) {
        const digits = read();
        at += digits;
      }
    }
    const [, count, nodes] = [read(), read(), read()];
    return { count, nodes };
  };
  const began = performance.now();
  let seconds = Number.POSITIVE_INFINITY;
  for (let round = 1; ; round++) {
    const start = performance.now();
    const replies = requests.map(solve);
    seconds = Math.min(seconds, (performance.now() - start) / 1000);
    if (round === 30 || (round > 1 && performance.now() - began > 2000)) {
      const summaries = replies.map(totals);
      const nodes = summaries.reduce((total, summary) => total + summary.nodes, 0);
      return { seconds, nodes, counts: summaries.map((summary) => summary.count) };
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
