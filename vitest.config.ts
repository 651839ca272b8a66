import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const WEB = "apps/web";
const REST = "{apps/cli,apps/realtime,packages,prisma,scripts}";
const EMBEDDED_ONLY = "prisma/src/{embedded,authoring}/**";
const exclude = [...defaultExclude, "**/{.next,dist}/**"];

/** Loading modules costs more than most tests, so only the web app's, which keep state, load anew. */
const projectsOf = (name: string, files: string, settings: object) =>
  [REST, WEB].map((folder) => ({
    extends: true as const,
    test: {
      name: folder === WEB ? `${name}-web` : name,
      include: [`${folder}/**/${files}`],
      isolate: folder === WEB,
      // A test is over before optimising the database's WebAssembly would pay.
      execArgv: ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"],
      ...settings,
    },
  }));

export default defineConfig({
  resolve: { alias: { "@/": fileURLToPath(new URL("apps/web/", import.meta.url)) } },
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    // Each database file runs a PostgreSQL of its own.
    maxWorkers: 2,
    setupFiles: ["scripts/restore-globals.js"],
    projects: [
      ...projectsOf("unit", "*.test.{ts,tsx}", {
        exclude: [...exclude, "**/*.db.test.ts"],
        // No test asserts a speed, so a busy machine must not fail one.
        testTimeout: 60_000,
      }),
      ...projectsOf("database", "*.db.test.ts", {
        exclude: process.env.TEST_DATABASE_URL ? [...exclude, EMBEDDED_ONLY] : exclude,
        testTimeout: 180_000,
        hookTimeout: 180_000,
      }),
    ],
  },
});
