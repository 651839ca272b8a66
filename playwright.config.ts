import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/checkout/browser.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a browser, a database and both services.
  workers: "50%",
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
      // WebGL without a graphics card.
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    },
  },
});
