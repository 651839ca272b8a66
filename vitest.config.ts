import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";
import type { ProjectConfig } from "vitest/node";
import { registerExampleActivity } from "./scripts/example-activity.js";

const WEB = "apps/web/**";
const ALL = "{apps,packages,prisma,scripts}/**";
const DATABASE_TESTS = "**/*.db.test.ts";
const CONFORMANCE = "apps/web/conformance.db.test.ts";
const EMBEDDED_ONLY = "prisma/src/{embedded,authoring}/**";
const RESTORE_GLOBALS = "scripts/restore-globals.js";

const project = (name: string, { exclude = [], execArgv = [], ...settings }: ProjectConfig) => ({
  resolve: { alias: { "@/": fileURLToPath(new URL("apps/web/", import.meta.url)) } },
  oxc: { jsx: { runtime: "automatic" as const } },
  test: {
    name,
    exclude: [...defaultExclude, "**/{.next,dist}/**", ...exclude],
    // Loading modules costs more than most tests, so files share a process.
    isolate: false,
    setupFiles: [RESTORE_GLOBALS],
    // Tests make short-lived objects in bulk, and more room for those means fewer collections.
    execArgv: ["--max-semi-space-size=64", ...execArgv],
    // No test asserts a speed, so a busy machine must not fail one.
    testTimeout: 60_000,
    ...settings,
  },
});

const WITH_DATABASE = {
  setupFiles: [
    RESTORE_GLOBALS,
    "packages/clinic/src/testing/cheap-passwords.ts",
    "prisma/src/testing/cheap-passphrases.ts",
  ],
  globalSetup: "prisma/src/testing/global-setup.ts",
  // A test is over before optimising the database's WebAssembly would pay.
  execArgv: ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"],
  testTimeout: 180_000,
  hookTimeout: 180_000,
};

export default defineConfig({
  test: {
    // Each database file runs a PostgreSQL of its own.
    maxWorkers: 2,
    projects: [
      project("unit", { include: [`${ALL}/*.test.{ts,tsx}`], exclude: [DATABASE_TESTS, WEB] }),
      project("unit-web", {
        include: [`${WEB}/*.test.{ts,tsx}`],
        exclude: [DATABASE_TESTS],
        setupFiles: [RESTORE_GLOBALS, "scripts/reset-modules.js"],
      }),
      project("database", {
        include: [`${ALL}/*.db.test.ts`],
        exclude: [CONFORMANCE, ...(process.env.TEST_DATABASE_URL ? [EMBEDDED_ONLY] : [])],
        ...WITH_DATABASE,
      }),
      {
        ...project("conformance", { include: [CONFORMANCE], ...WITH_DATABASE }),
        plugins: [registerExampleActivity],
      },
    ],
  },
});
