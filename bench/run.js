import { ensureBrowser } from "../scripts/checkout/browser.js";
import { run, script, tool } from "../scripts/checkout/run.js";
import { ensureBuilt, TARGETS } from "../scripts/checkout/tasks.js";

await script(async () => {
  await ensureBuilt(TARGETS.everything);
  await ensureBrowser();
  await run({
    name: "The benchmarks",
    command: [
      ...tool("@playwright/test", "playwright"),
      "test",
      "--config",
      "bench",
      ...process.argv.slice(2),
    ],
    output: "stdout",
  });
});
