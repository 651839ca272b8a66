import { build } from "esbuild";
import { nodeBundle } from "./node-bundle.js";
import { replaceDist } from "./output.js";

const entryPoints = {
  main: "apps/cli/src/main.ts",
  lifeline: "apps/cli/src/start/services/lifeline.ts",
};

await replaceDist("cli", (folder) => build(nodeBundle(entryPoints, folder)));
