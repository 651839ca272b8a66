import { fileURLToPath } from "node:url";
import { defaultExclude, defineConfig } from "vitest/config";

const SOURCE = "{apps,packages,prisma,scripts}";
const DATABASE_TESTS = `${SOURCE}/**/*.db.test.ts`;
const EMBEDDED_ONLY = "prisma/src/{embedded,authoring}/**";
const exclude = [...defaultExclude, "**/{.next,dist}/**"];

export default defineConfig({
  resolve: { alias: { "@/": fileURLToPath(new URL("apps/web/", import.meta.url)) } },
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [`${SOURCE}/**/*.test.{ts,tsx}`],
          exclude: [...exclude, DATABASE_TESTS],
          // No test asserts a speed, so a busy machine must not fail one.
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "database",
          include: [DATABASE_TESTS],
          exclude: process.env.TEST_DATABASE_URL ? [...exclude, EMBEDDED_ONLY] : exclude,
          testTimeout: 180_000,
          hookTimeout: 180_000,
          // Each file runs a PostgreSQL of its own, so these go two at a time, after the rest.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
