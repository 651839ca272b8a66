import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

const { projects: _projects, ...shared } = tests;
const { launchOptions } = shared.use ?? {};

export default defineConfig(shared, {
  testDir: ".",
  testMatch: "*.cluster.ts",
  outputDir: "../../test-results/cluster",
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: {
    ignoreHTTPSErrors: true,
    launchOptions: {
      ...launchOptions,
      args: [...(launchOptions?.args ?? []), "--ignore-certificate-errors"],
    },
  },
});
