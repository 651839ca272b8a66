import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/checkout/browser.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a browser, a database and both services, but mostly waits on the games' pace.
  workers: 2,
  // A server that cannot start would otherwise time out every test in turn.
  maxFailures: 5,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    timezoneId: "Europe/London",
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    trace: "retain-on-failure",
    launchOptions: {
      executablePath: await findBrowser(),
      // No page draws in 3D, and an emulated graphics card is slower than none.
      args: ["--disable-gpu"],
    },
  },
});
