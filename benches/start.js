// Times a first visit to dist/ beside one to the released page, turn about, and fails if a goal is missed.
//   node benches/start.js FOLDER_OF_THE_RELEASED_PAGE

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/lib/chromium.js";
import { serve } from "../scripts/lib/server.js";

/** Lighthouse's profile of a phone: slow 4G, and a processor four times slower. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const PHONE_SLOWDOWN = 4;
/** `share` is the most of the released page's time that the first answer may take. */
const DEVICES = [
  { name: "unthrottled", isPhone: false, rounds: 7, share: 0.45 },
  { name: "throttled phone", isPhone: true, rounds: 3, share: 0.6 },
];
const MOST_MILLISECONDS_TO_BOX = 1000;

/** In the page, from its start: when each thing first appears. */
function watch() {
  const selectors = { box: "#puzzle", answer: "#solutions li", reasoning: "#steps li" };
  /** @type {(selector: string) => Promise<number>} */
  const painted = (selector) =>
    new Promise((resolve) => {
      // A timer set in an animation frame fires once that frame is painted.
      const look = () =>
        document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  const entries = Object.entries(selectors).map(async ([name, selector]) => [name, await painted(selector)]);
  Object.assign(globalThis, { appearances: Promise.all(entries).then(Object.fromEntries) });
}

const folders = [process.argv[2], "dist"];
const sites = await Promise.all(folders.map((folder) => serve({ folder })));
const browser = await chromium.launch(launchOptions);

/**
 * In a context of its own, so that nothing is cached.
 * @param {string} url
 * @param {boolean} isPhone
 * @returns {Promise<Record<string, number>>}
 */
async function visit(url, isPhone) {
  const page = await browser.newPage({ locale: "en-GB" });
  if (isPhone) {
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_4G);
    await session.send("Emulation.setCPUThrottlingRate", { rate: PHONE_SLOWDOWN });
  }
  await page.addInitScript(watch);
  await page.goto(url, { waitUntil: "commit" });
  const times = await page.evaluate("appearances");
  await page.close();
  return /** @type {Record<string, number>} */ (times);
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];
/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * @param {string} limit
 * @param {boolean} isMet
 */
function goal(limit, isMet) {
  if (!isMet) process.exitCode = 1;
  return `at most ${limit}: ${isMet ? "met" : "MISSED"}`;
}

try {
  row("First visit", "Released", "Now", "Ratio", "Goal");
  row("---", "--:", "--:", "--:", "---");
  const sizes = folders.map((folder) => gzipSync(readFileSync(`${folder}/index.html`)).length / 1000);
  row("Size, gzipped", ...sizes.map((size) => `${Math.round(size)} KB`), (sizes[1] / sizes[0]).toFixed(2), "");
  // The browser's own first page, and each server's first answer, are slower than the others.
  for (const site of sites) await visit(site.url, false);
  for (const { name, isPhone, rounds, share } of DEVICES) {
    /** @type {Record<string, number>[][]} */
    const visits = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [index, site] of sites.entries()) visits[index].push(await visit(site.url, isPhone));
    }
    for (const thing of ["box", "answer", "reasoning"]) {
      const [released, now] = visits.map((some) => Math.round(median(some.map((times) => times[thing]))));
      let verdict = "";
      if (thing === "answer") verdict = goal(String(share), now <= share * released);
      if (thing === "box" && isPhone) verdict = goal(`${MOST_MILLISECONDS_TO_BOX} ms`, now <= MOST_MILLISECONDS_TO_BOX);
      row(`The ${thing}, ${name}`, `${released} ms`, `${now} ms`, (now / released).toFixed(2), verdict);
    }
  }
} finally {
  await browser.close();
  for (const site of sites) site.close();
}
