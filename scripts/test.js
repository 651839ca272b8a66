import { ensureBrowser } from "./checkout/browser.js";
import { run, script, tool } from "./checkout/run.js";
import { ensureBuilt, TARGETS } from "./checkout/tasks.js";

await script(async () => {
  await ensureBuilt(TARGETS.everything);
  await ensureBrowser();
  await run({
    name: "The unit and database tests",
    command: [...tool("vitest"), "run"],
    output: "stdout",
  });
  await run({
    name: "The browser tests",
    command: [...tool("@playwright/test", "playwright"), "test"],
    output: "stdout",
  });
});
