// Times the shipped wasm in Chromium's worker. Reads JSON: `sets` of puzzles, for each of which it prints
// a run, and the `largest` inputs, for each of which it prints the longest times without an answer.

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
  const [job, some, none, fast, english] = [1, 1, 0, 0, 0];
  const [solveTask, explainTask, squareTask, squareReasoningTask] = [0, 1, 5, 6];
  const resume = Uint8Array.of(job, none, 1, job);
  /** @type {(puzzle: string, ofSum: number[], ofSquare: number[]) => Uint8Array} */
  const asking = (puzzle, ofSum, ofSquare) => {
    const bytes = new TextEncoder().encode(puzzle);
    const [task = 0, ...fields] = puzzle.startsWith("magic ") ? ofSquare : ofSum;
    return Uint8Array.of(job, some, task, ...written(bytes.length), ...bytes, ...fields, english, 0);
  };
  /** @type {(puzzle: string, listed: number, isDetailed: boolean) => Uint8Array} */
  const request = (puzzle, listed, isDetailed) =>
    asking(
      puzzle,
      [solveTask, fast, ...written(listed), Number(isDetailed), 0, 0],
      [squareTask, 0, ...written(listed), 0],
    );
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
   * Over the first slices of a job.
   * @param {Uint8Array} first
   */
  const longestSlice = (first) => {
    const began = performance.now();
    let longest = 0;
    for (let data = first; data === first || (isWorking() && performance.now() - began < 1000); data = resume) {
      const start = performance.now();
      send(data);
      longest = Math.max(longest, performance.now() - start);
    }
    return longest / 1000;
  };
  /**
   * While the page would solve it, and while it would explain it.
   * @param {string} puzzle
   */
  const pauses = (puzzle) =>
    [request(puzzle, 50, true), asking(puzzle, [explainTask, 0, 0, 0], [squareReasoningTask, 0])].map((first) =>
      Math.min(longestSlice(first), longestSlice(first)),
    );
  // The browser optimises the code as it runs, on the same core.
  sets.forEach(run);
  return { runs: sets.map(run), pauses: largest.map(pauses) };
}

const work = JSON.parse(await text(process.stdin));
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}?p=SEND%2BMORE=MONEY`);
  await page.locator("#steps li").first().waitFor();
  // The second worker has the whole program.
  console.log(JSON.stringify(await page.workers()[1]?.evaluate(measure, work)));
} finally {
  await browser.close();
  site.close();
}
