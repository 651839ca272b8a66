import { build } from "esbuild";
import { nodeBundle, REALTIME_ENTRY } from "./node-bundle.js";
import { writeNotices } from "./notices.js";
import { replaceDist } from "./output.js";

await replaceDist("realtime", async (folder) => {
  await build(nodeBundle(REALTIME_ENTRY, folder));
  writeNotices("realtime", folder);
});
