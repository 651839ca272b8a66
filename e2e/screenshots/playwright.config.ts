import { defineConfig } from "@playwright/test";
import tests, { SOFTWARE_WEBGL } from "../../playwright.config";

const { projects: _projects, ...shared } = tests;
const sized = (name: string, width: number, height: number) => ({
  name,
  use: { viewport: { width, height } },
});

export default defineConfig(shared, {
  testDir: ".",
  testMatch: "tour.ts",
  outputDir: "../../test-results/screenshots",
  workers: 1,
  timeout: 300_000,
  use: { ...SOFTWARE_WEBGL, trace: "off" },
  projects: [
    sized("manual", 1280, 800),
    sized("tablet", 820, 1180),
    sized("phone", 390, 844),
    sized("deuteranopia", 1280, 800),
    sized("achromatopsia", 1280, 800),
  ],
});
