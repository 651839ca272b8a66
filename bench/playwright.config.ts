import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

process.env.BENCHMARK = "1";

const { projects: _projects, ...shared } = tests;

export default defineConfig(shared, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 600_000,
  // Tracing takes screenshots, which would be measured too.
  use: { trace: "off" },
});
