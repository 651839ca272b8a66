import { script } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

await script(async () => {
  await ensureBuilt(TARGETS.everything);
  console.error("The build is up to date.");
});
