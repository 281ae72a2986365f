// Times the shipped wasm in Chromium's worker. Reads JSON: `sets` of puzzles, for each of which it prints
// a run, and the `largest` inputs, for each of which it prints the longest time without an answer.

import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";

/**
 * Runs inside the worker, and hands it requests directly, so that no trip to the page is timed.
 * Reading each puzzle and building its replies are timed, as they are natively.
 * @param {{ sets: string[][], largest: string[] }} work
 */
function measure({ sets, largest }) {
  const scope = /** @type {any} */ (globalThis);
  let reply = new Uint8Array();
  scope.postMessage = (/** @type {typeof reply} */ bytes) => {
    reply = bytes;
  };
  // The messages are those of src/web/browser/worker.rs, in postcard: whole numbers in LEB128.
  /** @type {(number: number) => number[]} */
  const written = (number) => (number < 128 ? [number] : [128 + (number % 128), ...written(number >> 7)]);
  const [job, some, none, solveTask, squareTask, fast, english] = [1, 1, 0, 0, 5, 0, 0];
  const resume = Uint8Array.of(job, none, 1, job);
  /** @type {(puzzle: string, listed: number, isDetailed: boolean) => Uint8Array} */
  const request = (puzzle, listed, isDetailed) => {
    const bytes = new TextEncoder().encode(puzzle);
    const text = [...written(bytes.length), ...bytes];
    const task = puzzle.startsWith("magic ")
      ? [squareTask, ...text, 0, ...written(listed), 0]
      : [solveTask, ...text, fast, ...written(listed), Number(isDetailed), 0, 0];
    return Uint8Array.of(job, some, ...task, english, 0);
  };
  /** @param {Uint8Array} data */
  const send = (data) => scope.dispatchEvent(new MessageEvent("message", { data }));
  const isWorking = () => reply.at(-1) === 0;
  /** @param {Uint8Array} first */
  const solve = (first) => {
    for (send(first); isWorking(); ) send(resume);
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
  /** @param {string[]} puzzles */
  const run = (puzzles) => {
    const [requests, began] = [puzzles.map((puzzle) => request(puzzle, 2 ** 30, false)), performance.now()];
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
  };
  /**
   * Over the first slices, asked for as the page would.
   * @param {string} puzzle
   */
  const longestSlice = (puzzle) => {
    const [first, began] = [request(puzzle, 50, true), performance.now()];
    let longest = 0;
    for (let data = first; data === first || (isWorking() && performance.now() - began < 500); data = resume) {
      const start = performance.now();
      send(data);
      longest = Math.max(longest, performance.now() - start);
    }
    return longest / 1000;
  };
  // The browser optimises the code as it runs, on the same core.
  sets.forEach(run);
  return { runs: sets.map(run), pauses: largest.map((puzzle) => Math.min(longestSlice(puzzle), longestSlice(puzzle))) };
}

const work = JSON.parse(await text(process.stdin));
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}?p=SEND%2BMORE=MONEY`);
  await page.locator("#steps li").first().waitFor();
  console.log(JSON.stringify(await page.workers()[0]?.evaluate(measure, work)));
} finally {
  await browser.close();
  site.close();
}
