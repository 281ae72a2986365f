// How to launch the Chromium that is installed: $CHROMIUM, one on the PATH, or else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const BROWSERS = ["chromium", "chromium-browser", "google-chrome"];
const SHELL = "chromium-headless-shell";

/** @param {string[]} names in order of preference */
function find(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
}

/** For measuring: the whole browser, as a visitor has it. */
export const launchOptions = { executablePath: find([...BROWSERS, SHELL]) };
/** For the tests: the same engine without a window around it, which opens a page in half the time. */
export const lightLaunchOptions = { executablePath: find([SHELL, ...BROWSERS]), args: ["--disable-gpu"] };
export const isInstalled = existsSync(launchOptions.executablePath ?? chromium.executablePath());
