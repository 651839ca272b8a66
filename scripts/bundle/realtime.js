import { build } from "esbuild";
import { nodeBundle, REALTIME_ENTRY } from "./node-bundle.js";
import { replaceDist } from "./output.js";

await replaceDist("realtime", (folder) => build(nodeBundle(REALTIME_ENTRY, folder)));
