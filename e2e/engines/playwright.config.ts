import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

const { projects: _projects, ...shared } = tests;

// Playwright only runs these tests: it cannot drive the system's WebKit or Firefox.
export default defineConfig(shared, {
  testDir: ".",
  testMatch: "*.engine.ts",
  outputDir: "../../test-results/engines",
  workers: 1,
  timeout: 240_000,
});
