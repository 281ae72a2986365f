import { defineConfig } from "@playwright/test";
import { lightLaunchOptions as launchOptions } from "../../scripts/lib/chromium.js";

export default defineConfig({
  outputDir: "../../target/browser-tests",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 800 } },
});
