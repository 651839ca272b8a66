import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/checkout/browser.js";

const executablePath = await findBrowser();
const IN_3D = "**/*.3d.spec.ts";

/** WebGL without a graphics card. */
export const SOFTWARE_WEBGL = {
  launchOptions: {
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
  },
};

/** The emulated card draws the canvas alone: putting whole pages together on it is far slower. */
const WEBGL_CANVAS = {
  launchOptions: {
    executablePath,
    args: [...SOFTWARE_WEBGL.launchOptions.args, "--disable-gpu-compositing"],
  },
};

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  forbidOnly: Boolean(process.env.CI),
  // Each worker runs a browser, a database and both services, and often waits on the games' pace.
  workers: 3,
  // A server that cannot start would otherwise time out every test in turn.
  maxFailures: 5,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    locale: "en-GB",
    timezoneId: "Europe/London",
    actionTimeout: 30_000,
    // Recording a trace slows every test. To get one, run the test again with `--trace on`.
    screenshot: "only-on-failure",
    // An emulated graphics card is slower than none, so only the specs that need one have it.
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-3d-apis"] },
  },
  projects: [
    { name: "3d", testMatch: IN_3D, use: WEBGL_CANVAS, workers: 1 },
    {
      name: "flat",
      testIgnore: IN_3D,
      fullyParallel: true,
      // Drawing animations and keeping the offline shell are a quarter of a learner's browser's
      // work, so a spec that is about either turns it back on.
      use: { reducedMotion: "reduce", serviceWorkers: "block" },
    },
  ],
});
