import { copyFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "../checkout/root.js";
import { nodeBundle } from "./node-bundle.js";
import { writeNotices } from "./notices.js";
import { replaceDist } from "./output.js";

const entryPoints = {
  main: "apps/cli/src/main.ts",
  lifeline: "apps/cli/src/start/services/lifeline.ts",
  "database-thread": "prisma/src/embedded/thread-main.ts",
};

const WORKBOOK_READER = join(root, "packages/clinic/src/files/tables/workbook-cells.mjs");

await replaceDist("cli", async (folder) => {
  await build(nodeBundle(entryPoints, folder));
  await copyFile(WORKBOOK_READER, join(folder, basename(WORKBOOK_READER)));
  writeNotices("cli", folder);
});
