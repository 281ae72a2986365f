// How to launch the Chromium that is installed: $CHROMIUM, one on the PATH, or else Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

const names = ["chromium", "chromium-browser", "google-chrome"];
const onPath = names.flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)));

export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)) };
export const isInstalled = existsSync(launchOptions.executablePath ?? chromium.executablePath());
