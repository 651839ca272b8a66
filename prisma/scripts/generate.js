import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const prisma = createRequire(import.meta.url).resolve("prisma/build/index.js");

const { status } = spawnSync(
  process.execPath,
  [prisma, "generate", "--schema", "schema.prisma", "--no-hints"],
  {
    cwd: fileURLToPath(new URL("..", import.meta.url)),
    stdio: "inherit",
    env: {
      ...process.env,
      CHECKPOINT_DISABLE: "1",
      PRISMA_HIDE_UPDATE_MESSAGE: "1",
      // Generating never runs the native engine, but Prisma downloads it unless told of a file.
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
    },
  },
);
process.exitCode = status ?? 1;
